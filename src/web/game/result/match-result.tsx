import type { ComponentChildren, JSX } from 'preact';
import { hallWords } from '../../../i18n/hall.ts';
import { resultWords } from '../../../i18n/result.ts';
import { versusWords } from '../../../i18n/versus.ts';
import type { EndedMatch } from '../../../match/feed.ts';
import { standingsOf } from '../../../match/standings.ts';
import { LADDER, rungAtStake } from '../../../modes/ladder.ts';
import { roundScore, teamName, teamsOf, winnerText } from '../../../present/match-figures.ts';
import { localRating, type MatchRating, ratingText } from '../../../present/rating.ts';
import { gameTitle } from '../../../present/result.ts';
import { rungStrength } from '../../../present/tuning.ts';
import { keysFor } from '../../../session/keys.ts';
import { useServices } from '../../services/context.ts';
import type { ActiveGame } from '../../services/games.ts';
import { language, say } from '../../ui/language.ts';
import { ScreenLink } from '../feature.tsx';
import { Totals } from '../match/totals.tsx';
import { Rounds } from './charts.tsx';
import { NotRecorded, ReplayLinks, useRecordedGame } from './recorded-game.tsx';
import styles from './result.module.css';
import { Aside, Card, ResultScreen, SEALS } from './screen.tsx';
import { useFanfare } from './use-fanfare.ts';

/** More lines than this cannot be told apart. */
const MOST_CURVES = 4;

interface Props {
  readonly feed: EndedMatch;
  readonly title: string;
  readonly winner: number | null;
  /** The seat that the match is told to, or `null` for an onlooker or a shared keyboard. */
  readonly own: number | null;
  /** What was at stake. Left out for an onlooker. */
  readonly stake?: ComponentChildren;
  /** Lines under the title. */
  readonly details?: ComponentChildren;
  readonly actions: ComponentChildren;
  readonly more: ComponentChildren;
  readonly note?: ComponentChildren;
}

/** The result of a match, on this device or in a room. */
export function MatchResult({ feed, title, winner, own, stake, details, ...rest }: Props): JSX.Element {
  const { settings } = useServices();
  const words = say(versusWords);
  const { setup, results } = feed;
  const mood = winner === null ? 'plain' : own === null || setup.seats[own].team === winner ? 'won' : 'lost';
  useFanfare(setup, mood !== 'plain' && (mood === 'won' ? 'victory' : 'defeat'));
  const standings = standingsOf(setup, results, winner);
  const teams = [...new Set([setup.seats[own ?? 0].team, ...teamsOf(setup)])];
  const order = teams.length === 2 ? [own ?? 0, ...setup.seats.keys()] : [own, ...standings.map(({ seat }) => seat)];
  const seats = [...new Set(order)].filter((seat) => seat !== null).slice(0, MOST_CURVES);
  const [left, right] = teams.map((team) => <bdi>{teamName(setup, team, words)}</bdi>);
  const place = standings.find(({ seat }) => seat === own)?.place;

  const banner = (
    <>
      <div class={styles.headline}>
        <p class={styles.caption}>{gameTitle(setup, language.value)}</p>
        <h2 class={title.length > 12 ? styles.longTitle : styles.hero}>{title}</h2>
        <p class={styles.score}>
          {teams.length === 2 ? (
            <>
              {left} <b>{roundScore(setup, results, own ?? 0).join('–')}</b> {right}
            </>
          ) : place && winner !== null ? (
            words.placeOf(place, teams.length)
          ) : (
            words.playerCount(setup.seats.length)
          )}
        </p>
        {details}
      </div>
      {stake}
    </>
  );
  return (
    <ResultScreen
      {...{ ...rest, title, mood, banner }}
      seal={mood === 'plain' ? undefined : SEALS[mood]}
      keys={keysFor(setup.rules, settings.value)}
    >
      <Rounds {...{ feed, own, seats }} />
      <Card title={words.totals}>
        <Totals {...{ feed, winner, own }} />
      </Card>
    </ResultScreen>
  );
}

export function Rating({ rating }: { readonly rating: MatchRating }): JSX.Element {
  const { text, change, note } = ratingText(rating, language.value);
  return change ? (
    <Aside part="rating" label={say(resultWords).rating} text={text} badge={change} note={note} />
  ) : (
    <Aside part="rating" label={text} />
  );
}

function Rung({ rung, isBeaten }: { readonly rung: number; readonly isBeaten: boolean }): JSX.Element {
  const words = say(versusWords).ladder;
  return (
    <Aside
      part="rung"
      label={words.title}
      text={words.rung(rung, LADDER.length)}
      badge={isBeaten ? words.beaten : undefined}
      note={rungStrength(rung, language.value)}
    />
  );
}

/** The result of a match on this device. Showing it puts the match in the records. */
export function LocalMatchResult({
  game,
  ...rest
}: Pick<Props, 'actions' | 'note'> & { readonly game: ActiveGame }): JSX.Element {
  const recorded = useRecordedGame(game);
  const { session } = game;
  const { setup } = session;
  const winner = session.result.winner ?? null;
  const own = setup.seats.filter(({ bot }) => bot === null).length > 1 ? null : 0;
  const rung = rungAtStake(setup);
  const more = (
    <>
      <ReplayLinks id={recorded.id} />
      <ScreenLink to="hall">{say(hallWords).title}</ScreenLink>
    </>
  );
  return (
    <MatchResult
      {...{ ...rest, winner, own, more }}
      feed={session}
      title={winnerText(setup, winner, say(versusWords))}
      stake={
        rung ? <Rung rung={rung} isBeaten={winner === setup.seats[0].team} /> : <Rating rating={localRating(setup)} />
      }
      details={
        <div role="status">
          <NotRecorded {...recorded} />
        </div>
      }
    />
  );
}
