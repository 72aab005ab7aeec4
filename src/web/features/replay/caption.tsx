import type { JSX } from 'preact';
import { gameWords } from '../../../i18n/game.ts';
import { hallWords } from '../../../i18n/hall.ts';
import { isFinal } from '../../../match/result.ts';
import { isSolo } from '../../../modes/setup.ts';
import { formatNumber, formatTime } from '../../../present/figures.ts';
import { entryName, formatMoment } from '../../../present/hall.ts';
import { matchSummary } from '../../../present/match-figures.ts';
import type { Entry } from '../../../records/entry.ts';
import type { Replay } from '../../../replay/replay.ts';
import { language, say } from '../../ui/language.ts';
import styles from './replay.module.css';

function soloSummary({ result }: Replay): string {
  const { figures } = say(gameWords);
  const parts = [
    !isFinal(result) && say(hallWords).notFinished,
    result.grade && `${figures.grade} ${result.grade}`,
    `${figures.time} ${formatTime(result.time)}`,
    `${figures.score} ${formatNumber(result.score)}`,
    `${figures.lines} ${result.lines}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

/** A replay's exact result and, if that is known, who played it and when. */
export function Caption({
  entry,
  replay,
}: {
  readonly entry?: Pick<Entry, 'name' | 'date'> | null;
  readonly replay: Replay;
}): JSX.Element {
  return (
    <p class={`${styles.viewerCaption} quiet`} role="note">
      {isSolo(replay.setup) ? soloSummary(replay) : matchSummary(replay, language.value)}
      {entry && (
        <>
          {' · '}
          <bdi>{entryName(entry, language.value)}</bdi> · {formatMoment(entry.date, language.value)}
        </>
      )}
    </p>
  );
}
