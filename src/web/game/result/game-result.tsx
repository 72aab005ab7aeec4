import type { ComponentChildren, JSX } from 'preact';
import { resultOf } from '../../../engine/result.ts';
import { featWords } from '../../../i18n/feats.ts';
import { gameWords } from '../../../i18n/game.ts';
import { resultWords } from '../../../i18n/result.ts';
import { webWords } from '../../../i18n/web.ts';
import { isSprint } from '../../../present/figures.ts';
import { achievedFigures, gameTitle, progressOf, revealMs } from '../../../present/result.ts';
import { clearCounts } from '../../../present/result-figures.ts';
import { finesseText } from '../../../present/result-pace.ts';
import { keysFor } from '../../../session/keys.ts';
import { exitPath } from '../../../session/purpose.ts';
import { useServices } from '../../services/context.ts';
import { language, say } from '../../ui/language.ts';
import { BoardPicture } from '../board/picture.tsx';
import type { ResultProps } from '../feature.tsx';
import { CommandButton } from '../panels.tsx';
import { useSuitsDevice } from '../stage/readouts.tsx';
import { Pace, type Pacemaker } from './charts.tsx';
import styles from './result.module.css';
import { Aside, Card, type Mood, ResultScreen } from './screen.tsx';

/** The room for the last board, in CSS pixels. */
const PICTURE = { width: 150, height: 200 };

interface Props extends ResultProps {
  /** In place of the rule set and the mode. */
  readonly name?: string;
  readonly mood: Mood;
  readonly seal?: string;
  /** Where the game stands. */
  readonly status: ComponentChildren;
  readonly target?: { readonly text: string; readonly note: string } | null;
  readonly against?: Pacemaker | null;
  readonly more?: ComponentChildren;
  /** A purpose may word the two buttons in its own way. */
  readonly again?: string;
  readonly quit?: string;
  /** What there is to ask or say, over the figures. */
  readonly children?: ComponentChildren;
}

/** The result of a game on one board, whatever it was played for. */
export function GameResult(props: Props): JSX.Element {
  const { settings } = useServices();
  const suitsDevice = useSuitsDevice();
  const { commands, finesse, mood, seal, status, target, against, more, children } = props;
  const { session, purpose } = props.game;
  const { game, setup } = session;
  const { field } = setup.rules;
  const [words, own] = [say(gameWords), say(resultWords)];
  const { again = words.again, quit = say(webWords)[exitPath(purpose) ? 'back' : 'home'] } = props;
  const title = say(featWords).endings[resultOf(game).ending ?? 'finished'];
  const progress = progressOf(session);
  const figures = achievedFigures(game).filter(suitsDevice);
  const hero = progress ? undefined : figures.shift();
  const counts = clearCounts(game.stats, language.value);
  if (finesse) figures.unshift(['finesse', String(finesse.update(session))]);

  const banner = (
    <>
      <div class={styles.headline}>
        <div class={styles.caption}>
          <h2>{title}</h2> · {props.name ?? gameTitle(setup, language.value)}
        </div>
        {hero && (
          <dl class={styles.hero}>
            <dt class="unseen">{words.figures[hero[0]]}</dt>
            <dd data-figure={hero[0]}>{hero[1]}</dd>
          </dl>
        )}
        <div role="status">{status}</div>
        {progress && <div class={styles.bar} style={{ '--done': `${(100 * progress.done) / progress.all}%` }} />}
      </div>
      {target && <Aside part="target" label={own.nextTarget} {...target} />}
    </>
  );
  const actions = (
    <>
      <CommandButton commands={commands} command="quit" text={quit} />
      <CommandButton commands={commands} command="retry" text={again} isPrimary />
    </>
  );
  return (
    <ResultScreen
      {...{ title, mood, seal, banner, actions, more }}
      keys={keysFor(setup.rules, settings.value)}
      revealMs={revealMs(game)}
    >
      <div class={styles.asks}>{children}</div>
      {isSprint(game) && <Pace splits={game.stats.splits} against={against} />}
      <Card title={own.thisGame}>
        <dl class={styles.figures}>
          {finesse && (
            <div>
              <dt>{own.finesse}</dt>
              <dd>{finesseText(finesse)}</dd>
            </div>
          )}
          {figures.map(([name, text]) => (
            <div>
              <dt>{words.figures[name]}</dt>
              <dd data-figure={name}>{text}</dd>
            </div>
          ))}
        </dl>
        {counts.length > 0 && (
          <ul class={styles.clearCounts}>
            {counts.map(([name, count]) => (
              <li>
                {name} <b>{count}</b>
              </li>
            ))}
          </ul>
        )}
      </Card>
      <div class={styles.lastBoard}>
        <BoardPicture
          rules={setup.rules}
          board={game.board}
          cell={Math.min(PICTURE.width / field.width, PICTURE.height / field.height)}
        />
      </div>
    </ResultScreen>
  );
}

export function LeadLines({
  headline,
  details,
}: {
  readonly headline: string;
  readonly details: readonly string[];
}): JSX.Element {
  return (
    <p class={styles.standing}>
      <strong>{headline}</strong>
      {details.map((detail) => (
        <span class="quiet">{detail}</span>
      ))}
    </p>
  );
}
