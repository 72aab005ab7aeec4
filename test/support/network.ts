import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { search } from '../../src/bot/local-search.ts';
import { DEFAULT_HANDLING } from '../../src/engine/action.ts';
import { createRandom } from '../../src/engine/random.ts';
import { DEFAULT_OPTIONS } from '../../src/net/options.ts';
import { RoomClient } from '../../src/net/room-client.ts';
import { GameRoom } from '../../src/server/game-room.ts';

// The real room and the real clients, joined by wires that exist only here, on a clock that the test turns.

const TICK_MS = 33;

/** One direction of a connection. As in TCP, a late message holds up those behind it. */
class Wire {
  #queue = [];

  push(at, deliver) {
    this.#queue.push({ at: Math.max(at, this.#queue.at(-1)?.at ?? 0), deliver });
  }

  run(now) {
    while (this.#queue[0]?.at <= now) this.#queue.shift().deliver();
  }
}

/** A client with its link. `delay` is one way, and `drift` is the share by which its clock gains. */
class Peer {
  played = [];
  heard = [];
  /** No message passes before this time. */
  stalledUntil = 0;
  /** A frozen peer hears nothing and does nothing, like a sleeping phone. */
  isFrozen = false;
  #wires = null;

  constructor(
    network,
    name,
    { delay = 0, jitter = 0, drift = 0, watch = false, source = null, handling, player, entrant, rating },
  ) {
    Object.assign(this, { network, name, delay, jitter, drift, client: new RoomClient(source) });
    this.skew = network.between(-1_000_000, 1_000_000);
    this.visitor = {
      player: player ?? name,
      key: name,
      name,
      handling: handling ?? DEFAULT_HANDLING,
      bot: null,
      watch,
      entrant,
      rating,
    };
    this.client.listen({ played: (match) => this.played.push(match) });
    this.connect();
  }

  /** The time on its own clock. */
  get now() {
    return this.skew + this.network.now * (1 + this.drift);
  }

  get isConnected() {
    return this.#wires !== null;
  }

  connect() {
    const { network, client } = this;
    const wires = { up: new Wire(), down: new Wire() };
    const arrival = () => Math.max(network.now, this.stalledUntil) + this.delay + network.between(0, this.jitter);
    const over = (wire, hear) => (type, payload) => {
      const text = JSON.stringify(payload);
      wire.push(arrival(), () => hear(type, JSON.parse(text)));
    };
    const receive = (type, payload) => {
      if (type !== 'logs') this.heard.push(type);
      client.receive(type, payload, this.now);
    };
    this.#wires = wires;
    this.link = { send: over(wires.down, receive), close() {} };
    const { link } = this;
    const guest = network.room.admit(this.visitor, link, network.now);
    this.guest = guest;
    const hear = (type, payload) => guest?.link === link && network.room.hear(guest, type, payload, network.now);
    const close = () =>
      wires.up.push(arrival(), () => guest && network.room.disconnect(guest, link, true, network.now));
    client.attach({ send: over(wires.up, hear), close });
  }

  /** Drops the link, with all that is on it. The host may not notice. */
  cut(isNoticed = true) {
    this.#wires = null;
    this.client.detach();
    if (isNoticed) this.network.room.disconnect(this.guest, this.link, false, this.network.now);
  }

  tap(...actions) {
    for (const action of actions) for (const down of [true, false]) this.client.round.input(action, down, this.now);
  }

  step() {
    this.#wires?.up.run(this.network.now);
    if (this.isFrozen) return;
    this.#wires?.down.run(this.network.now);
    this.client.run(this.now);
  }
}

export class Network {
  now = 10_000;
  peers = [];
  logged = [];
  summaries = [];
  outcomes = [];
  /** Stands in for the hall. */
  reportsOf = async () => [];
  #tickedAt = 0;

  constructor(options = {}, { seed = 1, isQuick = false, stepMs = 16, fixture } = {}) {
    const random = createRandom(seed, 'pieces');
    this.stepMs = stepMs;
    this.between = (least, most) => uniformInt(random, least, most);
    this.room = new GameRoom(
      'CDFGH',
      { ...DEFAULT_OPTIONS, ...options },
      isQuick,
      {
        search,
        randomSeed: () => this.between(0, 1e9),
        mayAddComputer: () => true,
        log: (line) => this.logged.push(line),
        listingChanged() {},
        matchEnded: (summary) => {
          this.summaries.push(summary);
          return this.reportsOf(summary);
        },
        fixtureEnded: (outcome) => this.outcomes.push(outcome),
      },
      fixture,
    );
  }

  join(name, conditions = {}) {
    this.peers.push(new Peer(this, name, conditions));
    return this.peers.at(-1);
  }

  step() {
    this.now += this.stepMs;
    for (const peer of this.peers) peer.step();
    if (this.now - this.#tickedAt < TICK_MS - 2) return;
    this.#tickedAt = this.now;
    this.room.tick(this.now);
  }

  run(ms) {
    for (const end = this.now + ms; this.now < end; ) this.step();
  }

  /** As `run`, for as long as it takes, and letting bots answer between steps. */
  async runUntil(isDone, mostMs = 3_600_000) {
    for (const end = this.now + mostMs; !isDone(); this.step()) {
      if (this.now > end) throw new Error('It never happened.');
      await new Promise((resolve) => process.nextTick(resolve));
    }
  }

  /** Has the owner start a match, and runs on until its countdown is over. */
  start() {
    this.run(1500);
    this.peers[0].client.send('start', null);
    this.run(2500 + 2 * this.peers[0].delay);
  }
}
