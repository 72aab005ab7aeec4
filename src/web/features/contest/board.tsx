import type { JSX } from 'preact';
import { contestWords } from '../../../i18n/contest.ts';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import type { HallAnswer, HallRow } from '../../../net/hall-calls.ts';
import { entryFigure, entryName } from '../../../present/hall.ts';
import { hostedId } from '../../services/replays.ts';
import { CLOSE, Icon, PLAY } from '../../ui/icon.tsx';
import { language, say } from '../../ui/language.ts';
import styles from './board.module.css';

/** The rows that a projector shows at once. */
export const SCREENFUL = 60;

interface Props {
  readonly standings: HallAnswer<'standings'>;
  /** Whether only the player's own game can be watched. */
  readonly isWithheld: boolean;
  /** If given, pressing a row removes it. Otherwise that shows its game. */
  readonly onRemove?: (row: HallRow) => void;
}

/** Place, name and result, as large as their number allows. The player's own row is there however far down. */
export function Board({ standings: { rows, around, you }, isWithheld, onRemove }: Props): JSX.Element {
  const shown = [...rows, ...around.filter(({ position }) => position > rows.length)];
  const columns = shown.length <= 12 ? 1 : shown.length <= 30 ? 2 : 3;
  const perColumn = Math.max(10, Math.ceil(shown.length / columns));
  return (
    <ol class={styles.board} style={{ '--columns': columns, '--rows': perColumn }}>
      {shown.map((row) => (
        <li key={row.id} aria-current={row.player === you}>
          <Row row={row} isWithheld={row.isRemoved || (isWithheld && row.player !== you)} onRemove={onRemove} />
        </li>
      ))}
    </ol>
  );
}

function Row({ row, isWithheld, onRemove }: Omit<Props, 'standings'> & { readonly row: HallRow }): JSX.Element {
  const name = entryName(row, language.value);
  const cells = (
    <>
      <span class={styles.place}>{row.place}</span>
      <bdi>{name}</bdi>
      <b>{entryFigure(row)}</b>
      <Icon path={onRemove ? CLOSE : isWithheld ? '' : PLAY} />
    </>
  );
  if (isWithheld) return <div>{cells}</div>;
  return onRemove ? (
    <button type="button" aria-label={say(contestWords).removeOne(name)} onClick={() => onRemove(row)}>
      {cells}
    </button>
  ) : (
    <a href={`#/replay/${hostedId(row)}`} title={say(hallPageWords).watchGame(name)}>
      {cells}
    </a>
  );
}
