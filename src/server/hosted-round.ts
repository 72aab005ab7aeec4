import { actionsIn } from '../engine/action.ts';
import type { Attack } from '../engine/attack.ts';
import { takeEvents } from '../engine/game.ts';
import type { Log, LogEntry } from '../engine/log.ts';
import { hashOf, snapshot } from '../engine/snapshot.ts';
import { isOver } from '../engine/state.ts';
import { InputError } from '../i18n/problem.ts';
import { reportChecked } from '../match/checked-report.ts';
import { logOf, type Round } from '../match/match.ts';
import { isBattle } from '../match/places.ts';
import { endRoundIfDecided } from '../match/referee.ts';
import { aim } from '../match/targets.ts';
import type { BoardState, ClientMessages, ServerMessages } from '../net/messages.ts';
import { makeLog, parseLog } from '../replay/log-text.ts';
import type { InputSource } from '../session/source.ts';
import type { Guest } from './guest.ts';
import { LIMITS } from './limits.ts';

/** In a room of up to this many, each log is passed on as it comes. In a larger one they go in batches. */
const MOST_UNBATCHED = 8;
const BATCH_MS = 100;
const AIM_EVERY_MS = 400;

/** What the host keeps for one seat, beside the referee's player. */
interface HostedSeat {
  readonly guest: Guest;
  /** Plays the seat, if it is one of the room's own computers. */
  readonly source: InputSource | null;
  /** Goes up whenever the host changes the board, so that logs written for the old one are ignored. */
  epoch: number;
  /** How much of its log the room has been sent. */
  relayed: { readonly count: number; readonly time: number };
  /** When each attack in flight to it was passed on. */
  readonly passedAt: number[];
  aimSent: string;
}

/** What a round needs of its match. */
export interface RoundHost {
  /** Everyone in the room, seated or not. */
  audience(): readonly Guest[];
  nextEpoch(): number;
  /** A client has broken the rules, or disagrees about its board. */
  fault(guest: Guest, why: string): void;
}

/** One round on the host: it feeds the referee with logs, plays on for boards that lag, and tells the room. */
export class HostedRound {
  readonly round: Round;
  /** When the boards' clocks read 0. */
  readonly startsAt: number;
  readonly #host: RoundHost;
  readonly #seats: readonly HostedSeat[];
  readonly #start: number;
  /** Nothing in a race depends on when a board's keys arrive, so the host waits for them. */
  readonly #waitsForKeys: boolean;
  /** Attacks wait for the logs that made them, so that no client hears of an attack before its cause. */
  #attacks: (readonly [Guest, Attack])[] = [];
  #relayedAt = 0;
  #aimedAt = 0;

  constructor(round: Round, startsAt: number, guests: readonly Guest[], sources: Sources, host: RoundHost) {
    this.round = round;
    this.startsAt = startsAt;
    this.#host = host;
    this.#start = round.players[0].game.time;
    this.#waitsForKeys = !isBattle(round.players[0].game);
    this.#seats = guests.map((guest, seat) => {
      const source = sources.get(guest) ?? null;
      const { game } = round.players[seat];
      if (source) game.events = [];
      source?.start(game);
      const relayed = { count: 0, time: this.#start };
      return { guest, source, epoch: host.nextEpoch(), relayed, passedAt: [], aimSent: '' };
    });
  }

  epochOf(guest: Guest): number {
    return this.#seats.find((seat) => seat.guest === guest)?.epoch ?? 0;
  }

  boardOf(seat: number): BoardState {
    const player = this.round.players[seat];
    return { log: makeLog(logOf(player), this.#start), snapshot: snapshot(player.game) };
  }

  /** Makes ready for a client that is about to be sent every board: it has none of what was on its way to it. */
  prepareFor(guest: Guest, now: number): void {
    const seat = this.#seats.findIndex((each) => each.guest === guest);
    if (seat >= 0) {
      if (this.#waitsForKeys) this.#seats[seat].epoch = this.#host.nextEpoch();
      else this.#playOn(seat, now);
      this.#seats[seat].aimSent = '';
    }
    this.relay(now, guest);
  }

  hearLog(guest: Guest, [epoch, text, hash]: ClientMessages['log'], now: number): void {
    const seat = this.#seats.findIndex((each) => each.guest === guest && each.epoch === epoch);
    if (seat < 0 || this.round.result) return;
    const fault = this.#takeLog(seat, text, hash, now);
    if (fault) {
      this.#sync(seat, now);
      this.#host.fault(guest, fault);
    }
    if (this.#host.audience().length <= MOST_UNBATCHED) this.relay(now);
  }

  tick(now: number): void {
    const time = this.#boardTime(now);
    for (const [seat, { guest, source, passedAt }] of this.#seats.entries()) {
      const { game } = this.round.players[seat];
      if (isOver(game)) continue;
      if (guest.hasLeft) this.#write(seat, [{ time: game.time, ending: 'forfeit' }], game.time, now);
      else if (source) this.#playComputer(seat, source, now);
      else if (this.#waitsForKeys && (!guest.link || time - game.time <= LIMITS.awayMs)) continue;
      else if (!guest.link) this.#playOn(seat, now);
      else if (time - game.time > LIMITS.lagMs || now - (passedAt[0] ?? now) > LIMITS.lagMs) this.#sync(seat, now);
    }
    if (time > LIMITS.roundMs) this.#endByTime(now);
    endRoundIfDecided(this.round);
    const isDue = this.#host.audience().length <= MOST_UNBATCHED || now - this.#relayedAt >= BATCH_MS;
    if (isDue || this.round.result) this.relay(now);
    if (now - this.#aimedAt >= AIM_EVERY_MS) this.#aim(now);
  }

  /** Ends the round with every board where it is. */
  #endByTime(now: number): void {
    for (const [seat, { game }] of this.round.players.entries()) {
      this.#write(seat, [{ time: game.time, ending: 'time-up' }], game.time, now);
    }
    endRoundIfDecided(this.round);
    this.relay(now);
  }

  /** Sends the room what is new in the logs, and then the attacks that came of it. */
  relay(now: number, except?: Guest): void {
    const logs: ServerMessages['logs'][number][] = [];
    for (const [seat, each] of this.#seats.entries()) {
      const { entries, game } = this.round.players[seat];
      const { count, time } = each.relayed;
      if (count === entries.length && time === game.time) continue;
      logs.push([seat, makeLog({ entries: entries.slice(count), time: game.time }, time)]);
      each.relayed = { count: entries.length, time: game.time };
    }
    this.#relayedAt = now;
    const onlyAuthor = logs.length === 1 ? this.#seats[logs[0][0]].guest : null;
    for (const guest of logs.length > 0 ? this.#host.audience() : []) {
      if (guest === except || guest === onlyAuthor) continue;
      guest.link?.send('logs', logs);
      guest.sentLogs(now);
    }
    for (const [guest, attack] of this.#attacks.splice(0)) guest.link?.send('attack', attack);
  }

  #boardTime(now: number): number {
    return Math.floor(now - this.startsAt);
  }

  /** Gives a client's log to the referee, and says what was wrong with it, if anything. */
  #takeLog(seat: number, text: string, hash: string | null, now: number): string | null {
    const { game, entries } = this.round.players[seat];
    if (isOver(game)) return null;
    try {
      const log = parseLog(text, game.time);
      const mostEntries = (LIMITS.entriesASecond * (log.time - this.#start + LIMITS.lagMs)) / 1000;
      if (log.time > Math.max(game.time, this.#boardTime(now) + LIMITS.leadMs)) return 'its clock runs ahead';
      if (entries.length + log.entries.length > mostEntries) return 'it presses keys faster than anyone can';
      if (log.entries.some((entry) => 'ending' in entry && entry.ending !== 'forfeit'))
        return 'only the host may stop a board';
      this.#write(seat, log.entries, log.time, now);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return error.code;
    }
    return hash === null || hash === hashOf(game) ? null : 'its board differs from the host’s';
  }

  #write(seat: number, entries: Log['entries'], time: number, now: number): void {
    for (const { to, attack } of reportChecked(this.round, seat, { entries, time })) {
      if (isOver(this.round.players[to].game)) continue;
      this.#seats[to].passedAt.push(now);
      this.#attacks.push([this.#seats[to].guest, attack]);
    }
    const { passedAt } = this.#seats[seat];
    passedAt.splice(0, passedAt.length - this.round.players[seat].inFlight.length);
  }

  /** The entries that take in every attack in flight, at this time. */
  #arrivals(seat: number, time: number): LogEntry[] {
    const { guest } = this.#seats[seat];
    this.#attacks = this.#attacks.filter(([target]) => target !== guest);
    return this.round.players[seat].inFlight.map((attack) => ({ ...attack, time }));
  }

  #playComputer(seat: number, source: InputSource, now: number): void {
    const { game } = this.round.players[seat];
    const time = Math.max(game.time, this.#boardTime(now));
    source.tell(takeEvents(game));
    const inputs = source.due(game, time, now).map((entry) => ({ ...entry, time: Math.max(entry.time, game.time) }));
    this.#write(seat, [...inputs, ...this.#arrivals(seat, time)], time, now);
  }

  /** Brings a board up to the host's clock with no keys down, taking in all that was on its way. */
  #playOn(seat: number, now: number): void {
    const { game } = this.round.players[seat];
    const releases = actionsIn(game.keys.held).map((action) => ({ time: game.time, action, down: false }));
    this.#seats[seat].epoch = this.#host.nextEpoch();
    this.#write(seat, [...releases, ...this.#arrivals(seat, game.time)], this.#boardTime(now), now);
  }

  #sync(seat: number, now: number): void {
    this.#playOn(seat, now);
    const { guest, epoch } = this.#seats[seat];
    // The attacks that the board has just taken in must not be seen before the logs that sent them.
    this.relay(now);
    guest.link?.send('sync', { ...this.boardOf(seat), epoch });
  }

  #aim(now: number): void {
    const { players } = this.round;
    this.#aimedAt = now;
    if (players.length <= 2 || !isBattle(players[0].game)) return;
    const standing = [...players.keys()].filter((seat) => !isOver(players[seat].game));
    for (const seat of standing) {
      players[seat].strategy = this.#seats[seat].guest.strategy;
      aim(this.round, seat);
    }
    for (const seat of standing) {
      const message = [players[seat].target, standing.filter((other) => players[other].target === seat)] as const;
      const each = this.#seats[seat];
      if (each.aimSent !== message.join()) each.guest.link?.send('aim', message);
      each.aimSent = message.join();
    }
  }
}

/** The input sources of the room's own computers. */
export type Sources = ReadonlyMap<Guest, InputSource>;
