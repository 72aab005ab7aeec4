import { effect, signal } from '@preact/signals';
import { recordsProblem } from '../../../i18n/problems/records.ts';
import { RETRY } from '../../../net/connection.ts';
import type { HostInfo, JoinRequest, MatchReport } from '../../../net/messages.ts';
import type { OnlineRound } from '../../../net/online-round.ts';
import { RoomConnection } from '../../../net/room-connection.ts';
import type { GameRecord } from '../../../records/entry.ts';
import type { AllServices } from '../../services/context.ts';

/** The screens that a player can open and still be in the room. */
const NEARBY = ['settings', 'help', 'replay', 'review'];
/** What this tab remembers over a reload: the last room that it was in, and the match whose result was closed. */
const [ROOM_KEY, CLOSED_KEY] = ['fangkuai-room', 'fangkuai-closed-result'];
/** Set while this tab has a seat in a match. */
const SEATED_KEY = 'fangkuai-seated';

/** This tab's room. It outlives the room's screen, so that a look at the settings loses nothing. */
export class RoomState {
  readonly connection = signal<RoomConnection | null>(null);
  /** Goes up when the connection changes, which it does in place. */
  readonly version = signal(0);
  /** The latest match's id in the history, once it is there. */
  readonly replayId = signal<string | null>(null);
  /** The seed of the match whose result the player has closed. */
  readonly closed = signal<number | null>(null);
  hostInfo: HostInfo | null = null;
  readonly #services: AllServices;
  #round: OnlineRound | null = null;
  #report: MatchReport | null = null;
  /** The player who joined. The seat stays theirs, whoever is current. */
  #player = '';
  /** After a reload in mid-match, the time until which the host may still hold the seat. */
  #heldUntil: number;

  constructor(services: AllServices) {
    const { browser, settings, games, players, router } = services;
    this.#services = services;
    this.closed.value = Number(browser.tabValue(CLOSED_KEY) ?? Number.NaN);
    this.#heldUntil = browser.tabValue(SEATED_KEY) ? performance.now() + RETRY.forMs : 0;
    effect(() => void (settings.value && players.all.value && this.connection.value?.sync(games.strategy.value)));
    players.current.subscribe(({ id }) => id !== this.#player && !this.connection.peek()?.isSeated && this.#handOver());
    router.route.subscribe(({ name }) => {
      this.#leaveIfGone();
      this.connection.peek()?.client.send('elsewhere', name !== 'room');
    });
  }

  /** Whether the host cannot be reached just now, but holds a seat that is worth another try. */
  get isRetrying(): boolean {
    const connection = this.connection.peek();
    if (!connection?.plan.isReturn || connection.client.problem?.code !== 'unreachable') return false;
    return performance.now() < this.#heldUntil;
  }

  /** Leaves any other room, and shows this one. */
  join(room: JoinRequest['room'], watch = false): void {
    const { browser, host, players, settings, router, notices } = this.#services;
    const player = players.saveCurrent().id;
    const isReturn = room.kind === 'code' && room.code === browser.tabValue(ROOM_KEY);
    this.#player = player;
    const connection = new RoomConnection(
      { host: host.url, room, watch, isReturn, ...host.seatKeys() },
      {
        player,
        profile: () => ({ name: players.ownerOf(player).name, handling: settings.peek().handling }),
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

  joinMatch(tournament: string, round: number, index: number): void {
    const current = this.connection.peek();
    if (current?.isSeated && current.client.tournament === tournament)
      this.#services.router.go(`room/${current.client.code}`, 'replace');
    else this.join({ kind: 'match', tournament, round, index });
  }

  leave(): void {
    const connection = this.connection.peek();
    this.connection.value = null;
    connection?.client.leave();
  }

  closeResult({ setup: { seed } }: OnlineRound): void {
    this.closed.value = seed;
    this.#services.browser.tabValue(CLOSED_KEY, String(seed));
  }

  /** Another player has taken over the device, and must not sit in this one's seat. */
  #handOver(): void {
    const { router } = this.#services;
    if (this.connection.peek() && router.route.peek().name === 'room') router.go('together', 'up');
    this.leave();
  }

  #follow(connection: RoomConnection): void {
    const { browser, matches, router } = this.#services;
    const { client, isSeated, plan } = connection;
    const { round, code, report, status } = client;
    if (status === 'in') {
      this.#heldUntil = 0;
      browser.tabValue(SEATED_KEY, isSeated ? code : '');
    } else if (this.isRetrying) {
      setTimeout(() => connection === this.connection.peek() && this.join(plan.room), RETRY.everyMs);
    }
    if (report && report !== this.#report) matches.noteReport(this.#player, round?.seat ?? 0, report);
    this.#report = report;
    if (code) browser.tabValue(ROOM_KEY, code);
    const isNewRound = round !== this.#round;
    this.#round = round;
    this.version.value++;
    if (isNewRound) this.replayId.value = null;
    // A round does not wait for a player who is looking at another screen.
    if (isNewRound && isSeated && NEARBY.includes(router.route.peek().name)) router.go(`room/${code}`, 'replace');
    this.#leaveIfGone();
  }

  /** A slip onto Back in mid-match forfeits nothing: the room list, or the tournament, offers the way back. */
  #leaveIfGone(): void {
    const { name } = this.#services.router.route.peek();
    if (
      name !== 'room' &&
      !NEARBY.includes(name) &&
      !(['together', 'tournament'].includes(name) && this.connection.peek()?.isSeated)
    )
      this.leave();
  }

  async #record({ client }: RoomConnection, made: Promise<GameRecord | null>): Promise<void> {
    const { matches, outbox } = this.#services;
    const { round, outcome } = client;
    const record = await made;
    const entry = record && (await matches.add(record));
    if (entry && round === client.round) this.replayId.value = entry.id;
    // The host has the whole of a match that went on without this player.
    if (!outcome) void outbox.sync();
  }
}
