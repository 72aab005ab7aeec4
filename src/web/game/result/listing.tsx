import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { everyoneWords } from '../../../i18n/everyone.ts';
import type { Entry } from '../../../records/entry.ts';
import type { Purpose } from '../../../records/purpose.ts';
import { useAllServices } from '../../services/context.ts';
import { say } from '../../ui/language.ts';
import { ScreenLink } from '../feature.tsx';
import { ConsentQuestion, SendBests } from '../players/consent.tsx';
import { useAskOnce } from '../players/use-ask-once.ts';
import styles from './result.module.css';

interface Props {
  readonly entry: Entry;
  readonly purpose: Purpose;
}

/** A result's part about the host's hall of fame. */
export function HostListing({ entry, purpose }: Props): JSX.Element {
  const { host, listing } = useAllServices();
  const { player = '' } = entry;
  const box = useRef<HTMLDivElement>(null);
  const [answer, setAnswer] = useState<boolean | null>(null);
  const consent = listing.consentOf(player);
  const asks = useAskOnce(player, 'listing');
  useEffect(() => host.recheck(), []);
  const onAnswer = (isListed: boolean): void => {
    setAnswer(isListed);
    listing.list(entry, purpose);
    box.current?.closest<HTMLElement>('[role=dialog]')?.focus();
  };
  return (
    <div ref={box} class={styles.listing} data-part="listing">
      {asks && consent === null && <ConsentQuestion player={player} onAnswer={onAnswer} />}
      {consent && <PlaceOnHost entry={entry} />}
      {consent && answer && <SendBests player={player} listed={[entry]} />}
    </div>
  );
}

function PlaceOnHost({ entry: { id, player, table } }: { readonly entry: Entry }): JSX.Element {
  const { host, outbox } = useAllServices();
  const words = say(everyoneWords);
  const isOnItsWay = outbox.has(id);
  const { data } = useQuery({
    queryKey: ['host', 'place', id],
    enabled: !isOnItsWay,
    queryFn: () =>
      host
        .find()
        .then(() => host.ask('standings', { ranking: { table, period: 'all' }, rows: 1, caller: host.caller(player) })),
  });
  const own = data?.around.find(({ player }) => player === data.you);
  return (
    <p aria-live="polite">
      {isOnItsWay && <span class="quiet">{outbox.isHeldUp.value ? words.waiting(1) : words.sending}</span>}
      {!isOnItsWay && data && own && (
        <ScreenLink to="hall/everyone" class="">
          {words.place(own.place, data.players)}
        </ScreenLink>
      )}
    </p>
  );
}
