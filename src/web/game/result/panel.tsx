import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { resultOf } from '../../../engine/result.ts';
import { gameWords } from '../../../i18n/game.ts';
import { webWords } from '../../../i18n/web.ts';
import type { Figure } from '../../../present/figures.ts';
import { achievedFigures, progressOf, revealMs } from '../../../present/result.ts';
import { clearCounts } from '../../../present/result-figures.ts';
import { exitPath } from '../../../session/purpose.ts';
import type { ActiveGame } from '../../services/games.ts';
import { say } from '../../ui/language.ts';
import type { ResultProps } from '../feature.tsx';
import { useFeatures } from '../feature.tsx';
import { CommandButton, Panel } from '../panels.tsx';
import { FigureList, useSuitsDevice } from '../stage/readouts.tsx';
import type { SessionCommands } from '../use-commands.ts';
import styles from './result.module.css';
import { SoloResult } from './solo-result.tsx';

interface Props {
  readonly game: ActiveGame;
  readonly commands: SessionCommands;
  readonly finesse: readonly Figure[];
}

export default function ResultPanel(props: Props): JSX.Element {
  const { session, purpose } = props.game;
  const words = say(gameWords);
  const Result = useFeatures().purposes[purpose.kind]?.Result ?? SoloResult;
  const commands: ResultProps['commands'] = (
    again = words.again,
    quit = say(webWords)[exitPath(purpose) ? 'back' : 'home'],
  ) => (
    <div class="row">
      <CommandButton {...props} command="retry" text={again} isPrimary />
      <CommandButton {...props} command="quit" text={quit} />
    </div>
  );
  // The panel is there from the start, since it records the game and takes the keys.
  const [isWaiting, setWaiting] = useState(revealMs(session.game) > 0);
  useEffect(() => {
    const timer = setTimeout(() => setWaiting(false), revealMs(session.game));
    return () => clearTimeout(timer);
  }, []);
  return (
    <div style={isWaiting ? { opacity: 0, pointerEvents: 'none' } : { display: 'contents' }}>
      <Panel title={words.endings[resultOf(session.game).ending ?? 'finished']}>
        <Result game={props.game} figures={<Figures {...props} />} commands={commands} />
      </Panel>
    </div>
  );
}

function Figures({ game: { session }, finesse }: Props): JSX.Element {
  const suitsDevice = useSuitsDevice();
  const { game } = session;
  const progress = progressOf(session);
  const counts = clearCounts(game.stats, say(gameWords));
  return (
    <>
      {progress && <div class={styles.bar} style={{ '--done': `${(100 * progress.done) / progress.all}%` }} />}
      <FigureList figures={[...achievedFigures(game), ...finesse].filter(suitsDevice)} />
      {counts.length > 0 && (
        <ul class={styles.clearCounts}>
          {counts.map(([name, count]) => (
            <li>
              {name} <b>{count}</b>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
