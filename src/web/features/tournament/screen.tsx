import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { ID } from '../../../data/id.ts';
import { contestWords } from '../../../i18n/contest.ts';
import { netProblem } from '../../../i18n/problems/net.ts';
import { roomWords } from '../../../i18n/room.ts';
import { parseOptions } from '../../../net/options.ts';
import type { TournamentView } from '../../../net/tournament-calls.ts';
import { optionsSummary } from '../../../present/match-options.ts';
import { HostProblem } from '../../game/host-problem.tsx';
import { useNameField } from '../../game/players/name-field.tsx';
import { TAKEN_KEY } from '../../game/tournament-tab.ts';
import type { ScreenProps } from '../../platform/router.ts';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { useCopy } from '../../ui/clipboard.tsx';
import { SelectRow } from '../../ui/fields.tsx';
import { useScreenState } from '../../ui/hooks.ts';
import { language, say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import type { TournamentProps } from './bracket.tsx';
import { Bracket, entrantName, Standings } from './bracket.tsx';
import { TournamentForm } from './form.tsx';
import styles from './tournament.module.css';
import { tournamentWords } from './words.ts';

const POLL_MS = 2000;

/** `#/tournament` makes one, and `#/tournament/<id>` is the page of its players, its organiser and its projector. */
export default function TournamentScreen({ arg }: ScreenProps): JSX.Element {
  const { players } = useAllServices();
  const id = arg.toLowerCase().replace(/\/$/, '');
  return id === '' ? <TournamentForm /> : <Hosted key={id + players.current.value.id} id={id} />;
}

function Hosted({ id }: { readonly id: string }): JSX.Element {
  const { browser, host, notices, queries, router } = useAllServices();
  const words = say(tournamentWords);
  const [round, setRound] = useScreenState<number | undefined>('round', undefined);
  const queryKey = ['host', 'tournament', id, host.caller().secret, round];
  const {
    data: view,
    error,
    refetch,
  } = useQuery({
    queryKey,
    refetchInterval: POLL_MS,
    refetchIntervalInBackground: true,
    async queryFn(): Promise<TournamentView | undefined> {
      if (!ID.test(id)) throw netProblem.noTournament();
      const known = queries.getQueryData<TournamentView>(queryKey);
      return (await host.ask('tournament', { ...host.caller(), id, round, known: known?.revision })).view ?? known;
    },
  });
  const next = view?.next;
  const goToMatch = (): void => {
    if (!next) return;
    browser.tabValue(TAKEN_KEY, next.turn);
    router.go(`room/match/${id}/${next.round}/${next.index}`);
  };
  useEffect(() => void (browser.tabValue(TAKEN_KEY) !== next?.turn && goToMatch()), [next?.turn]);
  const options = useMemo(() => view && parseOptions(view.options), [view === undefined]);
  if (!view || !options)
    return (
      <Page title={words.one} back="tournament">
        {error && <HostProblem problem={error} onRetry={refetch} />}
      </Page>
    );

  const change = (asked: Promise<unknown>): void => void asked.then(() => refetch(), notices.report);
  const shown = { id, view, change };
  const start = (): void => change(host.ask('startTournament', { ...host.caller(), id }));
  const actions = view.isYours && view.status === 'open' && (
    <Button isPrimary disabled={view.entrants.length < 2} onClick={start}>
      {words.start}
    </Button>
  );
  return (
    <Page title={view.title || words.one} back="tournament" actions={actions}>
      <div class={`row ${styles.bar}`}>
        <p class="quiet">
          {[
            words.formats[view.format],
            optionsSummary(options, language.value),
            words.players(view.entrants.length),
          ].join(' · ')}
        </p>
        {error && <p role="alert">{say(contestWords).stale}</p>}
        {next ? (
          <Button isPrimary onClick={goToMatch}>
            {words.toMatch}
          </Button>
        ) : (
          <OwnPart {...shown} />
        )}
      </div>
      {view.status === 'open' && view.isYours && <Invitation id={id} />}
      {view.format !== 'knockout' && view.rounds > 1 && (
        <div class={styles.form}>
          <SelectRow<number | undefined>
            label={words.shownRound}
            value={round}
            options={[
              [undefined, words.roundInPlay],
              ...Array.from({ length: view.rounds }, (_, at) => [at, words.round(at + 1)] as const),
            ]}
            onChange={setRound}
          />
        </div>
      )}
      <Bracket {...shown} />
      <Standings {...shown} />
    </Page>
  );
}

/** Who has won, or what the one who looks can do. */
function OwnPart({ id, view, change }: TournamentProps): JSX.Element {
  const { host } = useAllServices();
  const words = say(tournamentWords);
  const name = useNameField();
  const [isEntering, setEntering] = useState(false);
  if (view.status === 'finished') {
    const winners = view.entrants.filter(({ place }) => place === 1).map(({ player }) => entrantName(view, player));
    return (
      <div role="status">
        <h2>{words.won(winners.join(' · '))}</h2>
      </div>
    );
  }
  if (view.entrants.some(({ player, isWithdrawn }) => player === view.you && !isWithdrawn)) {
    return <p role="status">{view.status === 'open' ? words.waitForStart : words.waitForNext}</p>;
  }
  if (!isEntering && (view.isYours || view.status !== 'open'))
    return <Button onClick={() => setEntering(true)}>{words.enter}</Button>;
  const submit = (event: Event): void => {
    event.preventDefault();
    name.withName(() => change(host.ask('enterTournament', { ...host.register(), id })));
  };
  return (
    <form class={`section ${styles.form}`} onSubmit={submit}>
      {name.field}
      <Button isPrimary>{words.enter}</Button>
    </form>
  );
}

function Invitation({ id }: { readonly id: string }): JSX.Element {
  const { host } = useAllServices();
  const copyText = useCopy();
  const { data: info } = useQuery({ queryKey: ['host info'], queryFn: host.find });
  const address = info && host.publicAddress(info);
  const link = `${address ?? host.url}#/tournament/${id}`;
  return (
    <section class={`section ${styles.invitation}`} aria-label={say(roomWords).invite}>
      <QrCode text={link} />
      <div>
        <p class="quiet">{address ? say(tournamentWords).scan : say(roomWords).onlyHere}</p>
        <p>{link}</p>
        <Button onClick={() => copyText(link)}>{say(roomWords).copyLink}</Button>
      </div>
    </section>
  );
}
