import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { everyoneWords } from '../../../i18n/everyone.ts';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import { recordsProblem } from '../../../i18n/problems/records.ts';
import { versusWords } from '../../../i18n/versus.ts';
import { webWords } from '../../../i18n/web.ts';
import { isFinal } from '../../../match/result.ts';
import { LADDER } from '../../../modes/ladder.ts';
import { formatNumber } from '../../../present/figures.ts';
import { entryName, formatDay } from '../../../present/hall.ts';
import { provisionalText } from '../../../present/rating.ts';
import type { Entry } from '../../../records/entry.ts';
import { highestBeaten, ladderStore } from '../../../records/ladder.ts';
import { ratingsStore } from '../../../records/ratings.ts';
import { ScreenLink } from '../../game/feature.tsx';
import { PlayerButton } from '../../game/players/player-button.tsx';
import { useAllServices, useStored } from '../../services/context.ts';
import { useScrollRestore } from '../../ui/hooks.ts';
import { language, say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import { Problem } from '../../ui/problem.tsx';
import { Bests, Opponents } from './lists.tsx';
import { OnHost } from './on-host.tsx';
import styles from './player.module.css';
import { Weeks } from './weeks.tsx';
import { playerPageWords } from './words.ts';

/** The current player's page. All of it but what they can change on the host comes from this device. */
export default function PlayerPage(): JSX.Element {
  const { players } = useAllServices();
  const { id, name } = players.current.value;
  return (
    <Page
      title={name ? entryName(players.ownerOf(), language.value) : say(webWords).places.player}
      actions={<PlayerButton />}
    >
      <Body key={id} player={id} />
    </Page>
  );
}

function Body({ player }: { readonly player: string }): JSX.Element {
  const { host, matches, outbox, records } = useAllServices();
  const games = useQuery({ queryKey: ['records', 'of player', player], queryFn: () => records.ofPlayer(player) });
  const hosted = useQuery({
    queryKey: ['host', 'me', player],
    enabled: host.isPresent.value,
    async queryFn() {
      await host.find();
      const { page } = await host.ask('me', host.caller(player));
      matches.noteRating(player, page);
      return page;
    },
  });
  useEffect(() => {
    host.recheck();
    void outbox.sync();
  }, []);
  const entries = games.data;
  useScrollRestore(entries !== undefined);
  return (
    <>
      <Problem error={games.error && recordsProblem.notSaving(games.error)} />
      <Summary player={player} entries={entries} isStale={hosted.isError || !host.isPresent.value} />
      {entries?.length === 0 && (
        <div class="empty">
          <p>{say(playerPageWords).empty}</p>
          <ScreenLink to="" isPrimary>
            {say(hallPageWords).play}
          </ScreenLink>
        </div>
      )}
      {!!entries?.length && (
        <>
          <Weeks entries={entries} />
          <div class={styles.lists}>
            <Bests entries={entries} />
            <Opponents entries={entries} />
          </div>
        </>
      )}
      {host.isPresent.value && !games.isPending && <OnHost page={hosted.data ?? null} />}
    </>
  );
}

interface SummaryProps {
  readonly player: string;
  readonly entries?: readonly Entry[];
  /** Whether the host cannot be asked for the rating. */
  readonly isStale: boolean;
}

function Summary({ player, entries = [], isStale }: SummaryProps): JSX.Element {
  const { host } = useAllServices();
  const known = useStored(ratingsStore).current.value[player];
  const beaten = highestBeaten(useStored(ladderStore).current.value, player);
  const [words, hosted] = [say(playerPageWords), say(everyoneWords)];
  const matches = entries.filter(({ result }) => result.rounds && isFinal(result));
  const won = matches.filter(({ result: { rounds, winner } }) => {
    const last = rounds?.at(-1);
    return last?.winner === winner && last?.places[0] === 1;
  });
  const notes = known
    ? [
        provisionalText(known.battles, language.value) || hosted.battles(known.battles),
        isStale && words.asOf(formatDay(known.date)),
      ]
    : [hosted.noRating];
  return (
    <dl class={styles.summary}>
      {(known || host.isPresent.value) && (
        <div class={styles.rating} data-part="rating">
          <dt>{hosted.rating}</dt>
          <dd>
            {known ? formatNumber(known.rating) : '–'} <small>{notes.filter(Boolean).join(' · ')}</small>
          </dd>
        </div>
      )}
      {beaten > 0 && (
        <div data-part="ladder">
          <dt>{say(versusWords).ladder.title}</dt>
          <dd>{`${beaten}/${LADDER.length}`}</dd>
        </div>
      )}
      <div>
        <dt>{words.games}</dt>
        <dd>{formatNumber(entries.length)}</dd>
      </div>
      <div>
        <dt>{words.matches}</dt>
        <dd>{`${formatNumber(won.length)}/${formatNumber(matches.length)}`}</dd>
      </div>
    </dl>
  );
}
