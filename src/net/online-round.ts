import { type Action, actionsIn, BIT } from '../engine/action.ts';
import type { Attack } from '../engine/attack.ts';
import { createGame, takeEvents } from '../engine/game.ts';
import type { Log, LogEntry } from '../engine/log.ts';
import { restore } from '../engine/snapshot.ts';
import type { Game, GameEvent } from '../engine/state.ts';
import type { MatchFeed } from '../match/feed.ts';
import type { RoundResult } from '../match/match.ts';
import { isBattle } from '../match/places.ts';
import { configOf, countdownBeatOf, type Setup } from '../modes/setup.ts';
import { parseLog } from '../replay/log-text.ts';
import type { Replay } from '../replay/replay.ts';
import { parseSetup } from '../replay/schema.ts';
import { HELD_ACTIONS } from '../session/live-board.ts';
import type { InputSource } from '../session/source.ts';
import type { BoardState, ClientMessages, ServerMessages } from './messages.ts';
import { OwnBoard } from './own-board.ts';
import { RemoteBoard } from './remote-board.ts';

/** Events that no screen has asked for within this many are dropped, as in a hidden tab. */
const MOST_UNREAD = 200;

/** What a round needs of the client that it belongs to. */
export interface RoundContext {
  /** This client's member id. */
  readonly you: number;
  /** Plays this client's seat, unless a person does. */
  readonly source: InputSource | null;
  hostTime(now: number): number;
  sendLog(message: ClientMessages['log']): void;
}

interface PastRound {
  readonly logs: readonly Log[];
  readonly result: RoundResult;
}

/** One round of a room's match as a client has it: its own board, if it has a seat, and everyone else's. */
export class OnlineRound implements MatchFeed {
  readonly setup: Setup;
  /** The member in each seat. */
  readonly members: readonly number[];
  /** This client's seat, or `null` for a spectator. */
  readonly seat: number | null;
  roundResult: RoundResult | null = null;
  /** In a battle: the seat that this player's next attack will go to, and the seats that aim at this player. */
  target: number | null = null;
  aimedAtBy: readonly number[] = [];
  /** The link is silent, and the host is playing this battle's board on. Keys would be taken back, so none is taken. */
  isHeldByHost = false;
  readonly #context: RoundContext;
  readonly #past: readonly PastRound[];
  readonly #startsAt: number;
  readonly #boards: (OwnBoard | RemoteBoard)[];
  #unread: GameEvent[] = [];
  /** The player's keys that are down, as a mask of `BIT`. */
  #held: number;

  /** `before` is the round that this client had last, if any. */
  constructor(message: ServerMessages['round'], before: OnlineRound | null, context: RoundContext) {
    const { members, index, past, boards, epoch } = message;
    this.setup = parseSetup(message.setup);
    this.members = members;
    this.seat = members.includes(context.you) ? members.indexOf(context.you) : null;
    this.#context = context;
    this.#startsAt = message.startsAt;
    this.#held = before ? before.#held : 0;
    const read = (text: string): Log => parseLog(text, 0 - this.setup.countdown);
    this.#past = past?.map(({ logs, result }) => ({ logs: logs.map(read), result })) ?? (before ? before.#ended : []);
    if (this.#past.length !== index) throw new Error('A round is missing.');
    this.#boards = members.map((_, seat) => this.#board(seat, boards?.[seat] ?? null, epoch));
    // The host waits for the keys of a race, so those pressed while the link was down still count.
    const earlier = before && before.#startsAt === this.#startsAt && !isBattle(this.game) ? before.#own : null;
    if (earlier) this.#own?.continueFrom(earlier);
    this.#takeSeat();
  }

  get games(): Game[] {
    return this.#boards.map(({ game }) => game);
  }

  /** The player's own game or, for a spectator, the first seat's. */
  get game(): Game {
    return this.#boards[this.seat ?? 0].game;
  }

  get results(): RoundResult[] {
    return [...this.#past.map(({ result }) => result), ...(this.roundResult ? [this.roundResult] : [])];
  }

  /** Every round's logs, as far as they have arrived. */
  get logs(): Replay['logs'] {
    return [...this.#past.map(({ logs }) => logs), this.#boards.map(({ log }) => log)];
  }

  get #ended(): PastRound[] {
    return this.results.map((result, index) => ({ logs: this.logs[index], result }));
  }

  get #own(): OwnBoard | null {
    const board = this.seat === null ? null : this.#boards[this.seat];
    return board instanceof OwnBoard && !this.roundResult ? board : null;
  }

  /** 3, 2 or 1 before the round, and otherwise 0. */
  countdownBeat(now: number): number {
    return countdownBeatOf(-this.#boardTime(now));
  }

  /** Another seat's board moves only when it is ticked, so tick every seat that is shown. */
  tick(now: number, seat = this.seat ?? 0): GameEvent[] {
    const board = this.#boards[seat];
    if (board instanceof RemoteBoard) return board.tick(now);
    this.run(now);
    return this.#unread.splice(0);
  }

  /** A press or release on the player's own board. `at` is when it really happened. */
  input(action: Action, down: boolean, at: number): void {
    this.#held = down ? this.#held | BIT[action] : this.#held & ~BIT[action];
    if (!this.isHeldByHost) this.#record([{ time: this.#boardTime(at), action, down }]);
  }

  /** Brings the player's own board up to `now`, and reports it. This must go on with no screen to ask for it. */
  run(now: number): void {
    const own = this.#own;
    if (!own || this.isHeldByHost) return;
    const time = this.#boardTime(now);
    for (const entry of this.#context.source?.due(own.game, time, now) ?? []) own.live.record(entry);
    own.runTo(time);
    this.#record([]);
  }

  /** For a battle whose link has been silent for so long that the host has taken the board over, or speaks again. */
  setHeldByHost(isHeld: boolean): void {
    if (isHeld === this.isHeldByHost || !isBattle(this.game)) return;
    this.isHeldByHost = isHeld;
    if (!isHeld) this.#matchKeys();
  }

  hearLogs(logs: ServerMessages['logs']): void {
    for (const [seat, text] of logs) {
      const board = this.#boards[seat];
      if (board instanceof RemoteBoard) board.append(text);
    }
  }

  hearAttack(attack: Attack): void {
    this.#own?.live.takeIn(attack);
  }

  /** Takes up the host's copy of the player's board. */
  hearSync({ epoch, ...board }: ServerMessages['sync']): void {
    if (this.seat === null) return;
    this.#boards[this.seat] = this.#board(this.seat, board, epoch);
    this.#takeSeat();
  }

  hearEnd({ result, own }: ServerMessages['roundOver']): void {
    this.roundResult = result;
    if (this.seat !== null && own) this.#boards[this.seat] = this.#board(this.seat, own, 0);
    for (const board of this.#boards) if (board instanceof RemoteBoard) board.catchUp();
  }

  #boardTime(now: number): number {
    return Math.floor(this.#context.hostTime(now) - this.#startsAt);
  }

  #board(seat: number, state: BoardState | null, epoch: number): OwnBoard | RemoteBoard {
    const config = configOf(this.setup, seat, this.#past.length);
    const game = state ? restore(config, state.snapshot) : createGame(config);
    const log = parseLog(state?.log ?? '', 0 - this.setup.countdown);
    return seat === this.seat ? new OwnBoard(game, log, epoch) : new RemoteBoard(game, log);
  }

  #takeSeat(): void {
    if (!this.#own) return;
    this.#context.source?.start(this.#own.game);
    this.#matchKeys();
  }

  /** Lifts the keys that the board has down and the player has not. Those that act while held go down again. */
  #matchKeys(): void {
    const game = this.#own?.game;
    if (!game) return;
    const entries = (keys: number, down: boolean): LogEntry[] =>
      actionsIn(keys).map((action) => ({ time: game.time, action, down }));
    this.#record([...entries(game.keys.held & ~this.#held, false), ...entries(this.#held & HELD_ACTIONS, true)]);
  }

  /** Adds entries to the player's own log, and sends the host all that it is due. */
  #record(entries: readonly LogEntry[]): void {
    const own = this.#own;
    if (!own) return;
    for (const entry of entries) own.live.record(entry);
    own.live.reportNews();
    for (let message = own.takeMessage(); message; message = own.takeMessage()) this.#context.sendLog(message);
    const events = takeEvents(own.game);
    if (events.length === 0) return;
    this.#context.source?.tell(events);
    this.#unread = this.#unread.length > MOST_UNREAD ? events : [...this.#unread, ...events];
  }
}
