import type { ComponentChildren, JSX } from 'preact';
import { type VersusWords, versusWords } from '../../../i18n/versus.ts';
import type { MatchFeed } from '../../../match/feed.ts';
import { winsOf } from '../../../match/result.ts';
import { teamName, teamsOf, winnerText } from '../../../present/match-figures.ts';
import { handicapText } from '../../../present/match-options.ts';
import { language, say } from '../../ui/language.ts';
import styles from './boards.module.css';
import { hasTeams, type SeatView, teamColour } from './round-view.ts';

const LEADERS = 5;

interface Props {
  readonly feed: MatchFeed;
  readonly views: readonly SeatView[];
  readonly words: VersusWords;
  readonly names: readonly string[];
  /** The seat that the match is seen from. */
  readonly own: number | null;
  readonly isReplay: boolean;
  readonly noteOf?: (seat: number) => string;
  readonly children?: ComponentChildren;
}

/** The one score of a match: side against side, or who leads a larger field. */
export function Scoreboard(props: Props): JSX.Element {
  return (
    <div class={styles.scoreboard} data-part="scoreboard">
      {teamsOf(props.feed.setup).length === 2 ? <TwoTeams {...props} /> : <Field {...props} />}
      {props.children}
    </div>
  );
}

function roundLine({ setup, results, roundResult }: MatchFeed): string {
  const words = say(versusWords);
  return `${words.round(results.length + (roundResult ? 0 : 1))} · ${words.firstTo(setup.firstTo)}`;
}

function TwoTeams({ feed, views, own, isReplay, noteOf }: Props): JSX.Element {
  const { setup, results } = feed;
  const teams = [...new Set([setup.seats[own ?? 0].team, ...teamsOf(setup)])];
  const [left, right] = teams.map((team) => {
    const seats = [...setup.seats.keys()].filter((seat) => setup.seats[seat].team === team);
    const [first] = seats;
    const notes =
      seats.length > 1
        ? [say(versusWords).standing(seats.filter((seat) => !views[seat].isOut).length, seats.length)]
        : [handicapText(setup.seats[first].handicap, language.value), noteOf?.(first)];
    return (
      <p class={styles.side} style={hasTeams(setup) ? { '--team': teamColour(team) } : undefined}>
        <strong>
          <bdi>{teamName(setup, team, say(versusWords), isReplay)}</bdi>
        </strong>
        <small>{[views[first].figure, ...notes].filter(Boolean).join(' · ')}</small>
      </p>
    );
  });
  return (
    <div class={styles.duel}>
      {left}
      <p class={styles.score}>
        <strong>{teams.map((team) => winsOf(results, team)).join(' : ')}</strong>
        <small>{roundLine(feed)}</small>
      </p>
      {right}
    </div>
  );
}

function Field({ feed, views, names, own, noteOf, words }: Props): JSX.Element {
  const { setup, results, roundResult } = feed;
  const isBattle = setup.mode.kind === 'versus';
  const winsAt = (seat: number): number => winsOf(results, setup.seats[seat].team);
  const leaders = isBattle
    ? [...views.keys()].filter((seat) => winsAt(seat) > 0).sort((a, b) => winsAt(b) - winsAt(a))
    : [...views.keys()].sort((a, b) => views[a].place - views[b].place);
  const headline = (): string => {
    if (roundResult) return winnerText(setup, roundResult.winner, words, null);
    if (!isBattle)
      return own === null ? words.playerCount(views.length) : words.placeOf(views[own].place, views.length);
    return words.standing(views.filter(({ isOut }) => !isOut).length, views.length);
  };
  return (
    <div class={styles.many}>
      <p>
        <strong>{headline()}</strong>
        <small>{[own !== null && noteOf?.(own), roundLine(feed)].filter(Boolean).join(' · ')}</small>
      </p>
      <ol class={styles.leaders}>
        {leaders.slice(0, LEADERS).map((seat) => (
          <li key={seat} aria-current={seat === own}>
            {!isBattle && <b>{views[seat].place}</b>}
            <bdi>{names[seat]}</bdi>
            <span>{isBattle ? `${winsAt(seat)}/${setup.firstTo}` : views[seat].figure}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
