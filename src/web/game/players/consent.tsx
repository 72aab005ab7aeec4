import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { everyoneWords } from '../../../i18n/everyone.ts';
import type { Entry } from '../../../records/entry.ts';
import { ranksAbove } from '../../../records/standing.ts';
import { tableKey } from '../../../records/table.ts';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { say } from '../../ui/language.ts';
import styles from './consent.module.css';
import { PlayerDialog } from './player-button.tsx';

interface Props {
  readonly player: string;
  readonly onAnswer: (isListed: boolean) => void;
}

/** A player with no name is asked for one before they are listed. */
export function ConsentQuestion({ player, onAnswer }: Props): JSX.Element {
  const { listing, players } = useAllServices();
  const words = say(everyoneWords);
  const [isNaming, setNaming] = useState(false);
  const answer = (isListed: boolean): void => {
    setNaming(false);
    listing.setConsent(player, isListed);
    onAnswer(isListed);
  };
  const hasName = (): boolean => Boolean(players.find(player)?.name);
  return (
    <div class={styles.consent}>
      <span class="quiet">{words.ask}</span>
      <Button onClick={() => (hasName() ? answer(true) : setNaming(true))}>{words.yes}</Button>
      <Button onClick={() => answer(false)}>{words.no}</Button>
      {isNaming && (
        <PlayerDialog onClose={() => setNaming(false)} onName={() => (hasName() ? answer(true) : setNaming(false))} />
      )}
    </div>
  );
}

interface BestsProps {
  readonly player: string;
  /** Games that the host has, or is about to get. */
  readonly listed?: readonly Entry[];
}

/** Offers to send the bests from before the player agreed. */
export function SendBests({ player, listed = [] }: BestsProps): JSX.Element | null {
  const { listing, outbox } = useAllServices();
  const { data: bests = [] } = useQuery({
    queryKey: ['records', 'bests', player],
    queryFn: () => listing.bests(player),
  });
  const [isSent, setSent] = useState(false);
  const isNews = (best: Entry): boolean =>
    listed.every(
      (other) =>
        tableKey(other.table) !== tableKey(best.table) || ranksAbove(best, { ...best, rankValues: other.rankValues }),
    );
  const games = bests.filter(isNews).map(({ id }) => ({ id }));
  if (isSent || games.length === 0) return null;
  const send = (): void => {
    setSent(true);
    void outbox.addGames(games);
  };
  return <Button onClick={send}>{say(everyoneWords).sendBests(games.length)}</Button>;
}
