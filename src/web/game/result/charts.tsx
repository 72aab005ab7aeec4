import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { gameWords } from '../../../i18n/game.ts';
import { raceWords } from '../../../i18n/race.ts';
import { resultWords } from '../../../i18n/result.ts';
import { versusWords } from '../../../i18n/versus.ts';
import { webWords } from '../../../i18n/web.ts';
import type { EndedMatch } from '../../../match/feed.ts';
import { seatNames } from '../../../present/match-figures.ts';
import { legsOf } from '../../../present/result-pace.ts';
import { type AttackCurve, attackCurves, roundSummaries } from '../../../present/result-rounds.ts';
import { runWithoutBlocking } from '../../../replay/steps.ts';
import { say } from '../../ui/language.ts';
import styles from './charts.module.css';
import { Card } from './screen.tsx';

function Legend({ names }: { readonly names: readonly string[] }): JSX.Element {
  return (
    <ul class={styles.legend}>
      {names.map((name) => (
        <li>
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  );
}

/** The game that a sprint is measured against. */
export interface Pacemaker {
  readonly name: string;
  readonly splits: readonly number[];
}

/** How long each ten lines took, beside the other game's, with the gap so far. */
export function Pace({
  splits,
  against,
}: {
  readonly splits: readonly number[];
  readonly against?: Pacemaker | null;
}): JSX.Element | null {
  const words = say(resultWords);
  const legs = legsOf(splits, against?.splits ?? []);
  const longest = Math.max(...legs.flatMap(({ time, otherTime }) => [time, otherTime ?? 0]));
  if (legs.length === 0) return null;
  return (
    <Card title={words.pace}>
      <ol class={styles.legs}>
        {legs.map(({ lines, time, otherTime, gap }) => (
          <li>
            <small>{say(webWords).lines(lines)}</small>
            <span class={styles.bars}>
              {[time, otherTime].map((ms) => ms !== null && <i style={{ width: `${(100 * ms) / longest}%` }} />)}
            </span>
            <span>{say(raceWords).seconds((time / 1000).toFixed(2))}</span>
            {gap && <b class={gap.gap < 0 ? styles.ahead : undefined}>{gap.text}</b>}
          </li>
        ))}
      </ol>
      {against && <Legend names={[words.thisGame, against.name]} />}
    </Card>
  );
}

function stairs(curve: AttackCurve): string {
  return `M0 0${curve.map(([time, attack]) => `H${time}V${-attack}`).join('')}`;
}

interface RoundsProps {
  readonly feed: EndedMatch;
  readonly own: number | null;
  /** The seats whose attack is drawn, the boldest first. */
  readonly seats: readonly number[];
}

/** Each round of a match and, in a battle, how the attack grew in it. All rounds share one scale of attack. */
export function Rounds({ feed, own, seats }: RoundsProps): JSX.Element | null {
  const words = say(resultWords);
  const { setup, results } = feed;
  const isBattle = setup.mode.kind === 'versus';
  const { data: curves } = useQuery({
    queryKey: ['attack', setup.seed, seats],
    enabled: isBattle,
    queryFn: () => runWithoutBlocking(attackCurves(feed, seats)),
  });
  if (results.length === 0) return null;
  const names = seatNames(setup, say(versusWords));
  const most = Math.max(4, ...results.flatMap(({ attack }) => seats.map((seat) => attack[seat])));
  return (
    <Card title={isBattle ? words.attackOverTime : words.rounds}>
      <ol class={styles.rounds} aria-label={words.rounds}>
        {roundSummaries(feed, own, say(versusWords)).map(({ title, verdict, isWon, time }, round) => {
          const attack = seats.map((seat) => results[round].attack[seat]).join(' : ');
          return (
            <li>
              {isBattle && (
                <svg
                  class={styles.curves}
                  viewBox={`0 ${-most} ${results[round].time} ${most}`}
                  preserveAspectRatio="none"
                  role="img"
                  aria-label={words.attackIn(title, attack)}
                >
                  {curves?.[round]?.toReversed().map((curve) => (
                    <path d={stairs(curve)} />
                  ))}
                </svg>
              )}
              <span class="quiet">{`${title} · ${time}`}</span>
              <strong class={isWon ? styles.won : undefined}>{verdict}</strong>
              {isBattle && <span class="quiet">{`${say(gameWords).figures.attack} ${attack}`}</span>}
            </li>
          );
        })}
      </ol>
      {isBattle && <Legend names={seats.map((seat) => names[seat])} />}
    </Card>
  );
}
