import { hallWords } from '../../i18n/hall.ts';
import { recordsProblem } from '../../i18n/problems/records.ts';
import { roomLink } from '../../net/api.ts';
import type { JoinRequest } from '../../net/messages.ts';
import type { RoomClient } from '../../net/room-client.ts';
import { RoomConnection, type RoomPlan } from '../../net/room-connection.ts';
import { phraseText } from '../../present/room.ts';
import type { GameRecord } from '../../records/entry.ts';
import { randomSecret } from '../../records/secret.ts';
import type { App } from '../app.ts';
import { storedGames } from '../stored-games.ts';
import { syncPlayer } from '../sync-player.ts';
import { terminalWords } from '../words.ts';

interface Plan extends Pick<JoinRequest, 'room' | 'watch'> {
  readonly host: string;
  /** Where other devices reach the host. */
  readonly sharedHost: string;
  readonly name?: string;
}

/** The room that the terminal has joined, and the player who is in it. */
export class JoinedRoom {
  connection: RoomConnection;
  player: string;
  onChange = (): void => {};
  readonly #app: App;
  readonly #sharedHost: string;

  constructor(app: App, { host, sharedHost, room, watch, name }: Plan) {
    const { players } = app;
    this.#app = app;
    this.#sharedHost = sharedHost;
    this.player = (name?.trim() ? players.named(name) : players.current()).id;
    this.connection = this.#connect({ host, room, watch });
    if (players.failure) app.report(recordsProblem.notSaving(players.failure));
  }

  #connect(plan: Omit<RoomPlan, 'secret' | 'pass'>): RoomConnection {
    const [app, player] = [this.#app, this.player];
    return new RoomConnection(
      { ...plan, secret: app.players.find(player)?.secret ?? '', pass: randomSecret() },
      {
        player,
        profile: () => ({
          name: app.players.ownerOf(player).name || app.say(hallWords).anonymous,
          handling: app.settings.handling,
        }),
        onChange: () => this.onChange(),
        onDeclined: app.report,
        onPlayed: (record) => app.trySaving(async () => this.#record(await record)),
      },
    );
  }

  /** Goes into the room, or back into it. */
  enter(): void {
    void this.connection.enter();
    this.#sync();
  }

  /** Follows a rename or, for another person, gives up the seat and joins again as them. */
  playAs(player: string): void {
    const left = this.connection;
    if (player === this.player) {
      left.sync();
      this.#sync();
      return;
    }
    const { code, me } = left.client;
    this.player = player;
    this.connection = this.#connect({
      host: left.plan.host,
      room: { kind: 'code', code },
      watch: me?.isWatching ?? false,
    });
    this.enter();
    // A room that its only member leaves would end, so the newcomer goes in first.
    const stop = this.client.listen({
      change: () => {
        if (this.client.status === 'joining') return;
        stop();
        left.client.leave();
      },
    });
  }

  #sync(): void {
    const app = this.#app;
    const { connection } = this;
    syncPlayer(connection.plan.host, app.players, this.player, app.report).then(() => connection.sync(), app.report);
  }

  get client(): RoomClient {
    return this.connection.client;
  }

  get link(): string {
    return roomLink(this.#sharedHost, this.client.code);
  }

  /** The latest phrase, while it is news. */
  get said(): string {
    const said = this.connection.said.at(-1);
    return said ? phraseText(said.member, said.phrase, this.#app.language) : '';
  }

  async #record(record: GameRecord | null): Promise<void> {
    if (!record) return;
    await (await storedGames()).addGame(record, this.#app.report);
    this.#app.exitMessages.add(this.#app.say(terminalWords).matchSaved(record.entry.id));
  }
}
