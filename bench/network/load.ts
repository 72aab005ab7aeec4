import { setTimeout as wait } from 'node:timers/promises';
import { Client, type Room } from 'colyseus.js';
import type { Action } from '../../src/engine/action.ts';
import { COUNTDOWN_MS, createSetup, startGame } from '../../src/modes/setup.ts';
import { OwnBoard } from '../../src/net/own-board.ts';
import { makeLog } from '../../src/replay/log-text.ts';
import { modern } from '../../src/rules/sets/modern.ts';
import { RELEASE, releaseFigures, reportBeside } from '../beside-release.ts';
import { percentile, report } from '../report.ts';
import { bytesOf, connect, type Measured, startHost, startRelay } from './servers.ts';

const PAIRS = 500;
const PIECE_MS = 500;
const WARM_UP_MS = 6000;
const MEASURE_MS = 12_000;
/** The players do not look at their boards, so these are tall enough that nobody tops out. */
const RULES = { ...modern, name: 'tall', field: { ...modern.field, height: 40 }, spawn: { ...modern.spawn, y: 41 } };

/** What a real client sends, and when, while its player spreads two pieces a second across the board. */
function recordMessages(): { readonly time: number; readonly text: string; readonly upTo: number }[] {
  const game = startGame(createSetup(RULES, 1, { countdown: COUNTDOWN_MS }));
  const board = new OwnBoard(game, { entries: [], time: game.time }, 0);
  const keys = Array.from({ length: (WARM_UP_MS + MEASURE_MS + 2000) / PIECE_MS }, (_, piece) => {
    const columns = [-3, 4, 0, -4, 2][piece % 5];
    const moves = Array(Math.abs(columns)).fill(columns < 0 ? 'left' : 'right');
    const actions: Action[] = [...(piece % 2 ? ['cw'] : []), ...moves, 'drop'];
    const timeOf = (step: number): number => Math.floor(PIECE_MS * (piece + (step + 1) / actions.length / 2));
    return actions.flatMap((action, key) => [0, 1].map((up) => ({ time: timeOf(2 * key + up), action, down: !up })));
  }).flat();
  const messages = [];
  for (let time = game.time; keys.length > 0; time++) {
    if (keys[0].time === time) board.live.record(keys.shift());
    if (time % 16 === 0) board.runTo(time);
    const message = board.takeMessage();
    if (message) messages.push({ time, text: message[1], upTo: board.log.time });
  }
  return messages;
}

/** Sends the recording, so that a thousand players cost this process no engine. */
class Player {
  /** When its board's clock reads 0. */
  startsAt = Number.POSITIVE_INFINITY;
  opponent: Player;
  readonly room: Room;
  readonly #messages;
  readonly #sentAt: number[] = [];
  #next = 0;
  #epoch = 0;
  #hostOffset = 0;

  constructor(room: Room, messages, delays: number[]) {
    this.room = room;
    this.#messages = messages;
    room.onMessage('*', (type, payload) => {
      const now = performance.now();
      if (type === 'logs') delays.push(now - this.opponent.#sentAt.shift());
      else if (type === 'ping') {
        this.#hostOffset = now - payload[0];
        room.send('pong', null);
      } else if (type === 'round') {
        this.startsAt = payload.startsAt + this.#hostOffset;
        this.#epoch = payload.epoch;
      } else if (type === 'attack') {
        const time = messages[this.#next - 1].upTo;
        this.#send(makeLog({ entries: [{ ...payload, time }], time }, time));
      } else if (type === 'sync' || type === 'roundOver') throw new Error(`A player was interrupted by "${type}".`);
    });
  }

  run(now: number): void {
    while (this.startsAt + this.#messages[this.#next]?.time <= now) this.#send(this.#messages[this.#next++].text);
  }

  #send(text: string): void {
    this.#sentAt.push(performance.now());
    this.room.send('log', [this.#epoch, text, null]);
  }
}

type Work = (url: string) => Promise<unknown>;

/** `enter` makes a room or, given its id, joins it. `start` begins a pair's round. It measures during `work`. */
async function play(
  server: Measured,
  enter: (id?: string) => Promise<Room>,
  start: (pair: Player[]) => void,
  work: Work = () => wait(MEASURE_MS),
) {
  const messages = recordMessages();
  const delays: number[] = [];
  const pairs: Player[][] = [];
  while (pairs.length < PAIRS) {
    const first = new Player(await enter(), messages, delays);
    const second = new Player(await enter(first.room.roomId), messages, delays);
    [first.opponent, second.opponent] = [second, first];
    pairs.push([first, second]);
  }
  const players = pairs.flat();
  const timer = setInterval(() => {
    const now = performance.now();
    for (const player of players) player.run(now);
  }, 2);
  for (const pair of pairs) {
    start(pair);
    await wait(1);
  }
  await wait(Math.min(...players.map(({ startsAt }) => startsAt)) + WARM_UP_MS - performance.now());
  const bytes = (): number => players.reduce((sum, player) => sum + bytesOf(player.room), 0);
  const before = { ...(await server.usage()), bytes: bytes(), at: performance.now() };
  delays.length = 0;
  await work(server.url);
  const { cpuMs, peakMb } = await server.usage();
  const ms = performance.now() - before.at;
  const figures = {
    core: (100 * (cpuMs - before.cpuMs)) / ms,
    delay: percentile(delays, 99),
    messagesASecond: (1000 * delays.length) / ms / players.length,
    kbASecond: (bytes() - before.bytes) / ms / players.length,
    peakMb,
  };
  clearInterval(timer);
  await server.stop();
  return figures;
}

export async function playOnHost(work?: Work): ReturnType<typeof play> {
  const host = await startHost();
  const enter = (code?: string): Promise<Room> => connect(host.url, code ?? { rules: RULES });
  return play(host, enter, ([owner]) => owner.room.send('start', null), work);
}

export async function measureLoad(): Promise<void> {
  const release = releaseFigures('network:load');
  const ours = await playOnHost();
  const relay = await startRelay();
  const client = new Client(relay.url);
  const bare = await play(
    relay,
    (id) => (id ? client.joinById(id) : client.create('relay')),
    (pair) => pair.map((player) => Object.assign(player, { startsAt: performance.now() + COUNTDOWN_MS })),
  );
  report(`Input to opponent among ${2 * PAIRS} players, 99th percentile`, ours.delay, 'ms', { atMost: 50 });
  reportBeside(ours.delay, release('Input to opponent'), 'ms');
  report('  through a bare relay', bare.delay, 'ms');
  report('  messages from each player', ours.messagesASecond, 'a second');
  reportBeside(ours.messagesASecond, release('messages from'), 'a second');
  report("  the host's peak memory", ours.peakMb, 'MB', { atMost: 400 });
  report('  its processor', ours.core, '% of a core');
  reportBeside(ours.core, release('its processor'), '%');
  report('  against a bare relay of the same messages', ours.core / bare.core, 'times', { atMost: 1 });
  const releaseRelay = release('its processor') / release('against the bare');
  report(`  against a bare relay of the messages of ${RELEASE}`, ours.core / releaseRelay, 'times');
  report('Traffic a player in a pair, both ways', ours.kbASecond, 'kB/s', { atMost: 2 });
}

/** Two players come, start a round, and leave. */
async function visitRoom(url: string): Promise<void> {
  const owner = await connect(url, {});
  const round = new Promise((resolve) => owner.onMessage('*', (type) => type === 'round' && resolve(type)));
  const guest = await connect(url, owner.roomId);
  guest.onMessage('*', () => {});
  owner.send('start', null);
  await round;
  await Promise.all([owner.leave(), guest.leave()]);
}

export async function measureRooms(): Promise<void> {
  const host = await startHost();
  async function heapAfter(rooms: number): Promise<number> {
    for (let room = 0; room < rooms; room++) await visitRoom(host.url);
    // The rate limits remember an address for a minute.
    await wait(62_000);
    const open = (await (await fetch(`${host.url}health`)).json()).rooms;
    if (open > 0) throw new Error(`${open} rooms are still open.`);
    return (await host.usage(true)).heapMb;
  }
  // The first thousand only warm the compiler, whose code is counted as heap.
  const before = await heapAfter(1000);
  const after = await heapAfter(1000);
  await host.stop();
  report(`Heap after 1,000 rooms made and ended, of ${before.toFixed(1)} MB`, (100 * after) / before, '%', {
    atMost: 102,
  });
}
