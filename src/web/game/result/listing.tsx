import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { everyoneWords } from '../../../i18n/everyone.ts';
import type { Entry } from '../../../records/entry.ts';
import type { Purpose } from '../../../records/purpose.ts';
import { useAllServices } from '../../services/context.ts';
import { say } from '../../ui/language.ts';
import { ConsentQuestion, SendBests } from '../players/consent.tsx';
import styles from './result.module.css';

interface Props {
  readonly entry: Entry;
  readonly purpose: Purpose;
  /** The game's name changes because its player is typing one, and not because another takes over. */
  readonly isNaming: boolean;
}

/** The result panel's part about the host's hall of fame. */
export function HostListing({ entry, purpose, isNaming }: Props): JSX.Element {
  const { host, listing } = useAllServices();
  const { name } = entry;
  const box = useRef<HTMLDivElement>(null);
  const [answer, setAnswer] = useState<boolean | null>(null);
  const consent = listing.consentOf(name);
  useEffect(() => host.recheck(), []);
  useEffect(() => {
    if (!isNaming || answer === null || consent !== null) return;
    listing.setConsent(name, answer);
    listing.list(entry, purpose);
  }, [name]);
  const onAnswer = (isListed: boolean): void => {
    setAnswer(isListed);
    listing.list(entry, purpose);
    box.current?.closest<HTMLElement>('[role=dialog]')?.focus();
  };
  return (
    <div ref={box} class={styles.listing} data-part="listing">
      {consent === null && <ConsentQuestion name={name} onAnswer={onAnswer} />}
      {consent && <PlaceOnHost entry={entry} />}
      {consent && answer && <SendBests name={name} listed={[entry]} />}
    </div>
  );
}

function PlaceOnHost({ entry: { id, name, table } }: { readonly entry: Entry }): JSX.Element {
  const { host, outbox } = useAllServices();
  const words = say(everyoneWords);
  const isOnItsWay = outbox.has(id);
  const { data } = useQuery({
    queryKey: ['host', 'place', id, name],
    enabled: !isOnItsWay,
    queryFn: () =>
      host
        .find()
        .then(() => host.ask('standings', { ranking: { table, period: 'all' }, rows: 1, caller: host.caller(name) })),
  });
  const own = data?.around.find(({ player }) => player === data.you);
  return (
    <p aria-live="polite">
      {isOnItsWay && <span class="quiet">{outbox.isHeldUp.value ? words.waiting(1) : words.sending}</span>}
      {!isOnItsWay && data && own && <a href="#/hall/everyone">{words.place(own.place, data.players)}</a>}
    </p>
  );
}
