import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { webWords } from '../../../i18n/web.ts';
import { parseOptions } from '../../../net/options.ts';
import type { TournamentMatch, TournamentView } from '../../../net/tournament-calls.ts';
import { entryName } from '../../../present/hall.ts';
import { withTags } from '../../../records/name.ts';
import { ScreenLink } from '../../game/feature.tsx';
import { useAllServices, useServices } from '../../services/context.ts';
import { hostedId } from '../../services/replays.ts';
import { Button } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { CLOSE, IconButton } from '../../ui/icon.tsx';
import { language, say } from '../../ui/language.ts';
import { Section } from '../../ui/page.tsx';
import styles from './tournament.module.css';
import { tournamentWords } from './words.ts';

/** The matches that a projector shows in one column. A larger round takes several. */
const MOST_ROWS = 16;

export interface TournamentProps {
  readonly id: string;
  readonly view: TournamentView;
  /** Shows what a request to the host has changed, or why it failed. */
  change(asked: Promise<unknown>): void;
}

export function entrantName({ entrants }: TournamentView, id: string | null): string {
  const entrant = entrants.find(({ player }) => player === id);
  if (!entrant) return '…';
  const [tagged] = withTags([entrant, ...entrants.filter(({ name }) => name === entrant.name)]);
  return entryName({ ...tagged, isRemoved: entrant.name === '' }, language.value);
}

function watchPath({ room, replay }: TournamentMatch): string | undefined {
  return room ? `room/${room}/watch` : replay && `replay/${hostedId({ id: replay })}`;
}

/** A column for each round that is shown. Pressing a match watches it or, for the organiser, opens its dialog. */
export function Bracket(props: TournamentProps): JSX.Element {
  const { router } = useServices();
  const { view } = props;
  const words = say(tournamentWords);
  const [opened, setOpened] = useState<TournamentMatch | null>(null);
  const isKnockout = view.format === 'knockout';
  const rounds = [...new Set(view.matches.map(({ round }) => round))].map((round) =>
    view.matches.filter((match) => match.round === round),
  );
  const pressOf = (match: TournamentMatch): (() => void) | undefined => {
    const path = watchPath(match);
    if (view.isYours && !match.players.includes(null)) return () => setOpened(match);
    return path ? () => router.go(path) : undefined;
  };
  return (
    <div class={classes(styles.bracket, view.entrants.length > 32 && styles.crowded)}>
      {rounds.map((matches) => {
        const [{ round }] = matches;
        const rows = Math.min(matches.length, isKnockout ? MOST_ROWS : Math.ceil(matches.length / 8));
        return (
          <section key={round} style={{ '--rows': rows, flexGrow: Math.ceil(matches.length / rows) }}>
            <h2>{isKnockout && round === view.rounds - 1 ? words.final : words.round(round + 1)}</h2>
            <ol>
              {matches.map((match) => (
                <li key={match.index}>
                  <MatchCard view={view} match={match} onPress={pressOf(match)} />
                </li>
              ))}
            </ol>
          </section>
        );
      })}
      {opened && <MatchDialog {...props} match={opened} onClose={() => setOpened(null)} />}
    </div>
  );
}

function MatchCard({
  view,
  match,
  onPress,
}: {
  readonly view: TournamentView;
  readonly match: TournamentMatch;
  onPress?(): void;
}): JSX.Element {
  const words = say(tournamentWords);
  const { players, isBye, result, winner, room } = match;
  return (
    <button
      type="button"
      class={styles.match}
      disabled={!onPress}
      data-live={room && true}
      aria-current={view.you !== null && players.includes(view.you)}
      onClick={onPress}
    >
      {players.map((player, side) => (
        <span data-won={player !== null && player === winner}>
          <bdi>{isBye && side === 1 ? words.bye : entrantName(view, player)}</bdi>
          <b>{result?.forfeits?.[side] ? words.forfeit : (result?.wins[side] ?? (room && side === 0 && words.live))}</b>
        </span>
      ))}
    </button>
  );
}

function MatchDialog({
  id,
  view,
  change,
  match,
  onClose,
}: TournamentProps & { readonly match: TournamentMatch; onClose(): void }): JSX.Element {
  const { host } = useAllServices();
  const words = say(tournamentWords);
  const { round, index, players } = match;
  const [first, second] = players.map((player) => entrantName(view, player));
  const { firstTo } = parseOptions(view.options);
  const path = watchPath(match);
  const decide = (result: TournamentMatch['result']) => (): void => {
    change(host.ask('setResult', { ...host.caller(), id, round, index, players, result }));
    onClose();
  };
  return (
    <Dialog title={words.versus(first, second)} onClose={onClose}>
      <div class={styles.form}>
        <Button onClick={onClose}>{say(webWords).back}</Button>
        {path && (
          <ScreenLink to={path} isPrimary>
            {words.watch}
          </ScreenLink>
        )}
        <p class="quiet">{words.correctionHelp}</p>
        <Button onClick={decide({ wins: [firstTo, 0] })}>{words.wins(first)}</Button>
        <Button onClick={decide({ wins: [0, firstTo] })}>{words.wins(second)}</Button>
        {match.result ? (
          <Button onClick={decide(null)}>{words.playAgain}</Button>
        ) : (
          <Button onClick={decide({ wins: [0, 0], forfeits: [true, true] })}>{words.neitherCame}</Button>
        )}
      </div>
    </Dialog>
  );
}

/** Everyone, best first. Players can withdraw themselves, and the organiser anyone. */
export function Standings({ id, view, change }: TournamentProps): JSX.Element | null {
  const { host } = useAllServices();
  const words = say(tournamentWords);
  const [asked, setAsked] = useState<string | null>(null);
  const isOpen = view.status === 'open';
  const answer = (isSure: boolean): void => {
    if (isSure && asked) change(host.ask('withdrawEntrant', { ...host.caller(), id, player: asked }));
    setAsked(null);
  };
  if (view.entrants.length === 0) return null;
  return (
    <Section title={isOpen ? words.players(view.entrants.length) : words.standings}>
      <ol class={styles.standings}>
        {view.entrants.map(({ player, place, points, isWithdrawn }) => (
          <li key={player} aria-current={player === view.you}>
            {!isOpen && <span class="quiet">{place}</span>}
            <bdi>{entrantName(view, player)}</bdi>
            {isWithdrawn && <small class="quiet">{words.withdrawn}</small>}
            {!isOpen && view.format !== 'knockout' && <b>{points}</b>}
            {view.status !== 'finished' && !isWithdrawn && (view.isYours || player === view.you) && (
              <IconButton
                path={CLOSE}
                label={`${words.withdraw}: ${entrantName(view, player)}`}
                onClick={() => setAsked(player)}
              />
            )}
          </li>
        ))}
      </ol>
      {asked && (
        <Confirm question={words.sureToWithdraw(entrantName(view, asked))} action={words.withdraw} onAnswer={answer} />
      )}
    </Section>
  );
}
