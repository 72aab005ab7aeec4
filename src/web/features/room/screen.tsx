import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { roomWords } from '../../../i18n/room.ts';
import type { RoomConnection } from '../../../net/room-connection.ts';
import { hasResult } from '../../../present/room.ts';
import { isToAsk } from '../../../records/players.ts';
import { HostProblem } from '../../game/host-problem.tsx';
import { useNameField } from '../../game/players/name-field.tsx';
import type { ScreenProps } from '../../platform/router.ts';
import { useAllServices, useFeatureState, useServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import { Lobby } from './lobby.tsx';
import { RoomMatch } from './match.tsx';
import { RoomState } from './state.ts';
import { useReturnToTournament } from './tournament.ts';

/** `arg` is a room's code, with `/watch` after it for a spectator. It is empty until a new room has one.
 * `match/<tournament>/<round>/<index>` leads to the room of a tournament's match. */
export default function Room({ arg }: ScreenProps): JSX.Element | null {
  const { router, players } = useAllServices();
  const [code, role, ...place] = arg.split('/');
  const isWatch = role === 'watch';
  const room = useFeatureState(RoomState);
  const connection = room.connection.value;
  const needsName = isToAsk(players.current.value, 'name') && !isWatch;
  useLayoutEffect(() => {
    const current = room.connection.peek();
    if (code === '' && !current) router.go('together', 'replace');
    else if (code === 'match') room.joinMatch(role, Number(place[0]), Number(place[1]));
    else if (code !== '' && code !== current?.client.code && !needsName) room.join({ kind: 'code', code }, isWatch);
  }, [code, needsName]);
  if (connection) return <Connected connection={connection} />;
  return needsName && code ? <AskName /> : null;
}

function AskName(): JSX.Element {
  const words = say(roomWords);
  const name = useNameField();
  useLayoutEffect(() => name.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    // With a name, the room's screen goes in by itself.
    name.withName(() => {});
  };
  return (
    <Page title={words.title} back="together">
      <form class="section prompt" onSubmit={submit}>
        <h2>{words.askName}</h2>
        {name.field}
        <Button isPrimary>{words.join}</Button>
      </form>
    </Page>
  );
}

function Connected({ connection }: { readonly connection: RoomConnection }): JSX.Element {
  const { router } = useServices();
  const words = say(roomWords);
  const room = useFeatureState(RoomState);
  const { client, plan } = connection;
  const { code, status, round } = client;
  const problem = room.isRetrying ? null : client.problem;
  useLayoutEffect(() => void (code && router.go(`room/${code}${plan.watch ? '/watch' : ''}`, 'replace')), [code]);
  const tournament = client.tournament ?? (plan.room.kind === 'match' ? plan.room.tournament : undefined);
  useReturnToTournament(client, tournament);
  const shown = { connection, version: room.version.value };
  if (status === 'in' || status === 'reconnecting') {
    const showsMatch = round && (client.isPlaying || (hasResult(client) && room.closed.value !== round.setup.seed));
    return showsMatch ? <RoomMatch {...shown} round={round} /> : <Lobby {...shown} />;
  }
  const again = (watch: boolean): void =>
    room.join(code && plan.room.kind !== 'match' ? { kind: 'code', code } : plan.room, watch);
  return (
    <Page key={status} title={problem ? (code ? words.left : words.cannotJoin) : words.title} back="together">
      {problem ? (
        <HostProblem problem={problem} onRetry={() => again(plan.watch)}>
          {problem.code === 'full' && !plan.watch && <Button onClick={() => again(true)}>{words.watchInstead}</Button>}
          <Button onClick={() => router.go(tournament ? `tournament/${tournament}` : 'together', 'up')}>
            {tournament ? words.toTournament : words.toList}
          </Button>
        </HostProblem>
      ) : (
        <p class="empty" role="status">
          {words.status.joining}
        </p>
      )}
    </Page>
  );
}
