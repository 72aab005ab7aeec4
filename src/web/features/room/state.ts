import { effect, signal } from '@preact/signals';
import { canonicalJson } from '../../../engine/hash.ts';
import { recordsProblem } from '../../../i18n/problems/records.ts';
import type { HostInfo, JoinRequest } from '../../../net/messages.ts';
import type { OnlineRound } from '../../../net/online-round.ts';
import { RoomConnection } from '../../../net/room-connection.ts';
import type { GameRecord } from '../../../records/entry.ts';
import type { AllServices } from '../../services/context.ts';

/** The screens that a player can open and still be in the room. */
const NEARBY = ['settings', 'help', 'replay', 'review'];
/** How many of the latest games may be the match that the host shows again after a reload. */
const RECENT = 20;

/** This tab's room. It outlives the room's screen, so that a look at the settings loses nothing. */
export class RoomState {
  readonly connection = signal<RoomConnection | null>(null);
  /** Goes up when the connection changes, which it does in place. */
  readonly version = signal(0);
  /** The latest match's id in the history, once it is there. */
  readonly replayId = signal<string | null>(null);
  /** The last round of a match whose result the player has closed. */
  readonly closed = signal<OnlineRound | null>(null);
  hostInfo: HostInfo | null = null;
  readonly #services: AllServices;
  #round: OnlineRound | null = null;

  constructor(services: AllServices) {
    const { settings, games, router } = services;
    this.#services = services;
    effect(() => void (settings.value && this.connection.value?.sync(games.strategy.value)));
    router.route.subscribe(() => this.#leaveIfGone());
  }

  /** Leaves any other room, and shows this one. */
  join(room: JoinRequest['room'], watch = false): void {
    const { host, settings, router, notices } = this.#services;
    const connection = new RoomConnection(
      { host: host.url, room, watch, ...host.seatKeys() },
      {
        profile: () => ({ name: settings.peek().name, handling: settings.peek().handling }),
        onChange: () => connection === this.connection.peek() && this.#follow(connection),
        onDeclined: notices.report,
        onPlayed: (record) =>
          this.#record(connection, record).catch((error) => notices.report(recordsProblem.notSaving(error))),
      },
    );
    const left = this.connection.peek();
    const found = host.find().then((info) => {
      this.hostInfo = info;
    });
    void connection.enter(found);
    this.connection.value = connection;
    left?.client.leave();
    if (router.route.peek().name !== 'room') router.go('room');
  }

  leave(): void {
    const connection = this.connection.peek();
    this.connection.value = null;
    connection?.client.leave();
  }

  #follow({ client: { round, code }, isSeated }: RoomConnection): void {
    const { router } = this.#services;
    const isNewRound = round !== this.#round;
    this.#round = round;
    this.version.value++;
    if (isNewRound) this.replayId.value = null;
    // A round does not wait for a player who is looking at another screen.
    if (isNewRound && isSeated && NEARBY.includes(router.route.peek().name)) router.go(`room/${code}`, 'replace');
    this.#leaveIfGone();
  }

  /** A slip onto Back in mid-match forfeits nothing: the room list offers the way back. */
  #leaveIfGone(): void {
    const { name } = this.#services.router.route.peek();
    if (name !== 'room' && !NEARBY.includes(name) && !(name === 'together' && this.connection.peek()?.isSeated))
      this.leave();
  }

  async #record({ client }: RoomConnection, made: Promise<GameRecord | null>): Promise<void> {
    const { records, autosave } = this.#services;
    const { round, code } = client;
    const record = await made;
    if (!record) return;
    const { rounds = [] } = record.entry.result;
    const recent = rounds.length > 0 ? await records.last('date', null, RECENT) : [];
    const known = recent.find(({ result }) => result.rounds && canonicalJson(result.rounds) === canonicalJson(rounds));
    if (!known) await autosave.addRecord(record, { kind: 'room', code });
    if (round === client.round) this.replayId.value = (known ?? record.entry).id;
  }
}
