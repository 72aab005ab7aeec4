import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { contestWords } from '../../../i18n/contest.ts';
import { gameWords } from '../../../i18n/game.ts';
import { playerWords } from '../../../i18n/players.ts';
import type { Contest } from '../../../net/hall-calls.ts';
import { ScreenLink } from '../../game/feature.tsx';
import { useAllServices } from '../../services/context.ts';
import { Fold } from '../../ui/fold.tsx';
import { say } from '../../ui/language.ts';
import { Offer } from '../../ui/offer.tsx';
import styles from './list.module.css';
import { timeLeftText } from './time-left.ts';

/** The way to a new contest and, on a host, to those that the player has made or played in. */
export default function Contests({ hasHost }: { readonly hasHost: boolean }): JSX.Element {
  const { host, players } = useAllServices();
  const words = say(contestWords);
  const { data: contests = [] } = useQuery({
    queryKey: ['host', 'my contests', players.current.value.id],
    enabled: hasHost,
    queryFn: () => host.ask('myContests', { secret: host.caller().secret }),
  });
  return (
    <Offer
      title={words.many}
      pitch={words.pitch}
      link={<ScreenLink to="contest">{words.make}</ScreenLink>}
      isNarrow={!hasHost}
    >
      {contests.map((contest) => (
        <Listed key={contest.id} contest={contest} />
      ))}
      {hasHost && (
        <Fold name="school" title={words.forSchools}>
          <p class={styles.more}>
            <ScreenLink class="" to="tournament">
              {words.tournaments}
            </ScreenLink>
            <ScreenLink class="" to="class">
              {words.classes}
            </ScreenLink>
            <ScreenLink class="" to="hall/claim">
              {say(playerWords).signIn}
            </ScreenLink>
          </p>
        </Fold>
      )}
    </Offer>
  );
}

function Listed({ contest: { id, title, mode, closesIn } }: { readonly contest: Contest }): JSX.Element {
  const words = say(contestWords);
  return (
    <a class={styles.listedContest} href={`#/contest/${id}`}>
      <strong>{title || words.one}</strong>
      <small class="quiet">
        {say(gameWords).modes[mode]} · {closesIn > 0 && words.timeLeft} {timeLeftText(closesIn)}
      </small>
    </a>
  );
}
