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

interface Props {
  readonly name: string;
  readonly onAnswer: (isListed: boolean) => void;
}

export function ConsentQuestion({ name, onAnswer }: Props): JSX.Element {
  const { listing } = useAllServices();
  const words = say(everyoneWords);
  const answer = (isListed: boolean): void => {
    listing.setConsent(name, isListed);
    onAnswer(isListed);
  };
  return (
    <div class={styles.consent}>
      <span class="quiet">{words.ask}</span>
      <Button onClick={() => answer(true)}>{words.yes}</Button>
      <Button onClick={() => answer(false)}>{words.no}</Button>
    </div>
  );
}

interface BestsProps {
  readonly name: string;
  /** Games that the host has, or is about to get. */
  readonly listed?: readonly Entry[];
}

/** Offers to send the bests from before the player agreed. */
export function SendBests({ name, listed = [] }: BestsProps): JSX.Element | null {
  const { listing, outbox } = useAllServices();
  const { data: bests = [] } = useQuery({ queryKey: ['records', 'bests', name], queryFn: () => listing.bests(name) });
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
