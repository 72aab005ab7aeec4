import { describe, expect, test } from 'vitest';
import { stackHeight } from '../../src/engine/board.ts';
import { garbageMeter } from '../../src/engine/garbage.ts';
import { PIECES } from '../../src/engine/piece.ts';
import { hashOf } from '../../src/engine/snapshot.ts';
import { ROOM_MODES } from '../../src/net/options.ts';
import { replayOfPlayed } from '../../src/net/played.ts';
import { verify } from '../../src/replay/replay.ts';
import { runAtOnce } from '../../src/replay/steps.ts';
import { BUILT_IN, RULE_NAMES } from '../../src/rules/built-in.ts';
import { narrow } from '../support/match.ts';
import { Network } from '../support/network.ts';

/** Every piece is a flat bar as wide as the field, so each drop clears a line and sends two rows. */
const BARS = {
  ...narrow,
  kicks: { kind: 'none' },
  shapes: Object.fromEntries(PIECES.map((piece) => [piece, ['0,0 1,0 2,0 3,0']])),
  attack: { ...narrow.attack, lines: [2, 2, 2, 2], combo: [0], perfect: 0 },
};

function roomOf(count, options = {}, conditions = {}) {
  const network = new Network({ firstTo: 1, ...options });
  const peers = Array.from({ length: count }, (_, seat) => network.join(`p${seat}`, conditions[seat]));
  network.run(1500);
  return [network, ...peers];
}

const topOut = (peer) => peer.tap(...Array(30).fill('drop'));
const meter = ({ client }) => Object.values(garbageMeter(client.round.game)).reduce((a, b) => a + b);
const replayOf = (peer) => runAtOnce(replayOfPlayed(peer.played.at(-1)));
const placesOf = ({ client }) => client.outcome.standings.map(({ seat, place }) => [seat, place]);

test('each player is told of their own rating, also after a dropped link, and never of an earlier match’s', async () => {
  const [network, winner, loser] = roomOf(2);
  const watcher = network.join('w', { watch: true });
  let answer = null;
  network.reportsOf = ({ match: { setup } }) =>
    new Promise((resolve) => {
      answer = () =>
        resolve(
          [1100, 900].map((after) => ({ seed: setup.seed, players: [], rating: { before: 1000, after, battles: 1 } })),
        );
    });
  const ratings = async () => {
    await new Promise(setImmediate);
    network.run(200);
    return [winner, loser, watcher].map(({ client }) => client.report?.rating.after);
  };
  const play = () => {
    network.start();
    topOut(loser);
    network.run(500);
  };

  play();
  loser.cut();
  answer();
  expect(await ratings()).toEqual([1100, undefined, undefined]);
  loser.connect();
  expect(await ratings()).toEqual([1100, 900, undefined]);

  play();
  network.start();
  answer();
  expect(await ratings()).toEqual([undefined, undefined, undefined]);
});

describe('the lobby', () => {
  test('starts when everyone is ready, carries the standings over, and rematches the same way', () => {
    const [network, ...peers] = roomOf(3);
    for (let match = 0; match < 2; match++) {
      for (const { client } of peers) {
        expect(client.isPlaying).toBe(false);
        client.send('ready', true);
        network.run(100);
      }
      network.run(2500);
      for (const peer of peers.slice(1)) {
        topOut(peer);
        network.run(300);
      }
    }
    expect(peers[1].client.members.map(({ wins, points }) => [wins, points])).toEqual([
      [2, 4],
      [0, 0],
      [0, 2],
    ]);
    expect(peers.map(({ played }) => played.length)).toEqual([2, 2, 2]);
  });

  test('gives the owner’s powers to nobody else, and to the longest-present player when the owner leaves', () => {
    const [network, owner, second, third] = roomOf(3);
    const { options } = owner.client;
    const asks = [
      ['options', { ...options, firstTo: 9 }],
      ['addBot', 1],
      ['remove', owner.client.you],
      ['start', null],
    ];
    for (const [type, payload] of asks) third.client.send(type, payload);
    third.client.send('handicap', { member: second.client.you, handicap: { send: 0, garbage: 9 } });
    network.run(200);
    expect(second.client).toMatchObject({ options, isPlaying: false, members: { length: 3 }, me: { handicap: null } });
    owner.client.leave();
    network.run(200);
    expect([second.client.isOwner, third.client.isOwner]).toEqual([true, false]);
  });

  test('turns away a player when full, but not a spectator, and a removed player for good', () => {
    const [network, owner, second] = roomOf(2, { seats: 2 });
    const [late, watcher] = [network.join('late'), network.join('watcher', { watch: true })];
    owner.client.send('remove', second.client.you);
    network.run(200);
    const again = network.join('another tab', { player: 'p1' });
    network.run(200);
    expect([late, watcher, second, again].map(({ client }) => client.problem?.code)).toEqual([
      'full',
      undefined,
      'removed',
      'removed',
    ]);
  });

  test('keeps names apart, and as text', () => {
    const [network, owner] = roomOf(1);
    network.join('\x1b[2Jp0').client.send('profile', { name: ' p0 ', handling: owner.visitor.handling });
    network.join('\x1b[2J<b>');
    network.run(200);
    expect(owner.client.members.map(({ name }) => name)).toEqual(['p0', 'p0 2', '\ufffd[2J<b>']);
  });

  test('in quick play has no owner, starts by itself, and stands down a player who does nothing', () => {
    const network = new Network({ firstTo: 1 }, { isQuick: true });
    const [active, idle] = ['active', 'idle'].map((name) => network.join(name));
    network.run(1000);
    expect([active.client.owner, active.client.startsIn(active.now) > 10_000]).toEqual([null, true]);
    network.run(30_000);
    topOut(active);
    network.run(15_000);
    expect([active.client.me.isWatching, idle.client.me.isWatching, active.client.isPlaying]).toEqual([
      false,
      true,
      false,
    ]);
  });
});

describe('attacks', () => {
  test.each([0, 40, 250])('of equal size, sent at the same moment, cancel at %i ms of delay', (delay) => {
    const [network, a, b] = roomOf(2, { rules: BARS }, [{ delay }, { delay: 10 }]);
    network.start();
    for (const peer of [a, b]) peer.tap('drop');
    network.run(1000);
    expect([a, b].map(({ client }) => client.round.game.stats.attack)).toEqual([2, 2]);
    expect([meter(a), meter(b)]).toEqual([0, 0]);
    const shown = [a, b].flatMap((peer) => peer.client.round.tick(peer.now));
    expect(shown.filter(({ kind }) => kind === 'cancel')).toEqual([{ kind: 'cancel', rows: 2 }]);
  });

  test('are scaled by a handicap, which may also start a board with garbage', () => {
    const [network, a, b] = roomOf(2, { rules: BARS });
    a.client.send('handicap', { member: a.client.you, handicap: { send: 75, garbage: 0 } });
    a.client.send('handicap', { member: b.client.you, handicap: { send: 100, garbage: 3 } });
    network.start();
    a.tap('drop', 'drop', 'drop', 'drop');
    network.run(200);
    expect([meter(b), stackHeight(b.client.round.game.board)]).toEqual([6, 3]);
    a.client.send('stop', null);
    network.run(200);
    expect(verify(replayOf(b))).toEqual([]);
  });

  test.each(['random', 'attacker', 'highest'])(
    'go to the target that is shown, when it is chosen as %s',
    (strategy) => {
      const [network, ...peers] = roomOf(4, { rules: BARS });
      peers[0].client.send('handicap', { member: peers[2].client.you, handicap: { send: 100, garbage: 4 } });
      network.start();
      const [first] = peers;
      first.client.send('strategy', strategy);
      network.run(600);
      const { target } = first.client.round;
      expect(peers[target].client.round.aimedAtBy).toContain(0);
      if (strategy === 'highest') expect(target).toBe(2);
      peers[target].client.send('strategy', 'attacker');
      first.tap('drop');
      network.run(600);
      expect(peers.map(meter)).toEqual(peers.map((_, seat) => (seat === target ? 2 : 0)));
      expect(peers[target].client.round.target).toBe(0);
    },
  );
});

describe('a player who leaves', () => {
  test.each([
    ['during the countdown', 1000, () => {}],
    ['in the instant of their top-out', 3000, topOut],
  ])('%s leaves the rest with a result and a working room', (_, after, act) => {
    const [network, stays, goes] = roomOf(2, { firstTo: 3 });
    stays.client.send('start', null);
    network.run(after);
    act(goes);
    goes.client.leave();
    network.run(8000);
    expect([stays.client.outcome.winner, verify(replayOf(stays)), verify(replayOf(goes))]).toEqual([0, [], []]);
    network.join('next');
    network.start();
    expect(stays.client.isPlaying).toBe(true);
  });

  test.each([
    [25_000, true],
    [31_000, false],
  ])('for %i ms keeps their seat: %s', (ms, isKept) => {
    const [network, stays, goes] = roomOf(2);
    network.start();
    goes.cut();
    network.run(ms);
    goes.connect();
    network.run(500);
    expect([goes.client.isPlaying, goes.client.round.seat, stays.client.outcome?.winner]).toEqual(
      isKept ? [true, 1, undefined] : [false, 1, 0],
    );
  });
});

test('a frozen client holds nobody up, and is right when it wakes', () => {
  const [network, awake, frozen] = roomOf(2, { rules: BARS });
  network.start();
  frozen.client.round.input('left', true, frozen.now);
  frozen.isFrozen = true;
  awake.tap('drop');
  network.run(10_000);
  const { round } = awake.client;
  for (const now of [awake.now, awake.now + 1000]) round.tick(now, 1);
  expect(round.game.time - round.games[1].time).toBeLessThan(4200);
  frozen.isFrozen = false;
  network.run(6000);
  expect([frozen.heard.includes('sync'), meter(frozen), network.logged]).toEqual([true, 2, []]);
  expect(Math.abs(frozen.client.round.game.time - round.game.time)).toBeLessThan(100);
});

test('what others see of a board is what its player saw, also after joining late or reconnecting', () => {
  const [network, player, other] = roomOf(2, {}, [{ delay: 80, jitter: 40 }]);
  network.start();
  const seen = new Map();
  let compared = 0;
  for (let step = 0; step < 600; step++) {
    if (step % 9 === 0) player.tap(['left', 'cw', 'right', 'hold', 'right', 'right', 'left', 'drop'][(step / 9) % 8]);
    else seen.set(player.client.round.game.time, hashOf(player.client.round.game));
    if (step === 200) network.join('late', { watch: true });
    if (step === 300) other.cut();
    if (step === 350) other.connect();
    network.step();
    for (const { client, now } of network.peers.slice(1).filter(({ client }) => client.round)) {
      client.round.tick(now, 0);
      const { time } = client.round.games[0];
      if (!seen.has(time) || player.client.round.logs[0][0].entries.some((entry) => entry.time === time)) continue;
      expect(hashOf(client.round.games[0])).toBe(seen.get(time));
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(30);
});

test('a latecomer watches, and then plays the next round', () => {
  const [network, a, b] = roomOf(2, { firstTo: 2 });
  network.start();
  const late = network.join('late');
  network.run(200);
  expect([late.client.isPlaying, late.client.round.seat]).toEqual([true, null]);
  topOut(b);
  network.run(6000);
  expect([late.client.round.seat, a.client.round.games.length]).toEqual([2, 3]);
  for (const peer of [b, late]) {
    topOut(peer);
    network.run(200);
  }
  expect(placesOf(a)[0]).toEqual([0, 1]);
  for (const peer of [a, b, late])
    expect([replayOf(peer).setup.seats[0].name, verify(replayOf(peer))]).toEqual([peer.name, []]);
});

test('teams win together, with the room’s own computers among them', async () => {
  const [network, owner] = roomOf(1, { teams: 2 });
  for (const level of [1, 3, 1]) owner.client.send('addBot', level);
  network.start();
  topOut(owner);
  await network.runUntil(() => owner.client.outcome);
  expect(placesOf(owner)).toEqual([
    [0, 1],
    [2, 1],
    [1, 2],
    [3, 2],
  ]);
  expect(verify(replayOf(owner))).toEqual([]);
});

describe('a race', () => {
  test.each(RULE_NAMES.map((name, index) => [name, ROOM_MODES[1 + (index % 5)]]))(
    'of %s in %s deals everyone the same pieces, and has no attacks',
    async (name, mode) => {
      const [network, owner] = roomOf(1, { rules: BUILT_IN[name], mode });
      owner.client.send('addBot', 2);
      network.start();
      const [mine, theirs] = network.peers[0].client.round.games;
      expect(theirs.config.seed).toBe(mine.config.seed);
      const end = network.now + 60_000;
      await network.runUntil(() => network.now > end || owner.client.outcome);
      owner.client.send('stop', null);
      network.run(200);
      expect(replayOf(owner).logs[0][1].entries.length).toBeGreaterThan(20);
      expect(
        replayOf(owner)
          .logs.flat()
          .flatMap(({ entries }) => entries.filter(({ rows }) => rows)),
      ).toEqual([]);
    },
  );

  test('can be stopped by nobody but the owner, and ranks those who finished by time', () => {
    const [network, ...peers] = roomOf(3, { rules: BARS, mode: 'sprint-20' });
    network.start();
    for (const seat of [2, 0]) {
      peers[seat].tap(...Array(20).fill('drop'));
      network.run(500);
    }
    peers[1].client.send('stop', null);
    network.run(500);
    expect(peers[0].client.isPlaying).toBe(true);
    peers[1].tap(...Array(20).fill('drop'));
    network.run(500);
    expect(placesOf(peers[1])).toEqual([
      [2, 1],
      [0, 2],
      [1, 3],
    ]);
  });
});

test('players who do nothing do not draw for ever', () => {
  const [network, owner] = roomOf(2, { rules: BUILT_IN.nes });
  network.start();
  network.run(8 * 60_000);
  expect([owner.client.outcome?.winner, owner.client.round.results.length]).toEqual([null, 3]);
});

describe('a client that', () => {
  /** Three players, of whom the last sends only what `cheat` does. The round must go on for the others. */
  function withCheat(cheat, rules = BUILT_IN.modern) {
    const [network, a, b, cheater] = roomOf(3, { rules });
    network.start();
    const { room } = network;
    let epoch = 3;
    const { send } = cheater.link;
    cheater.link.send = (type, payload) => {
      if (type === 'sync') epoch = payload.epoch;
      if (type === 'bye') send(type, payload);
    };
    cheater.client.detach();
    for (let turn = 0; turn < 40; turn++) {
      cheat((type, payload) => room.hear(cheater.guest, type, payload, network.now), epoch, { a, b, turn });
      network.run(200);
    }
    expect([a.heard, b.heard].flat()).not.toContain('sync');
    for (const seat of [0, 1, 2]) a.client.round.tick(a.now, seat);
    return { network, a, b, cheater, board: a.client.round.games[2] };
  }

  test.each([
    ['sends an unknown message', (send) => send('score', 999)],
    ['sends a message named after a property of every object', (send) => send('constructor', null)],
    ['sends rubbish for a log', (send) => send('log', { length: 3 })],
    ['sends a log that cannot be read', (send, epoch) => send('log', [epoch, '1L?', null])],
    ['runs its clock fast', (send, epoch) => send('log', [epoch, '5000', null])],
    ['presses keys without end', (send, epoch) => send('log', [epoch, 'Ll'.repeat(2000), null])],
    ['takes in an attack that was never sent', (send, epoch) => send('log', [epoch, 'G(0,1,0)', null])],
    ['stops its own board, so as never to top out', (send, epoch) => send('log', [epoch, 'T', null])],
  ])('%s is dropped, and the round goes on', (_, cheat) => {
    const { network, a, b, cheater, board } = withCheat(cheat);
    expect([cheater.client.problem.code, board.phase.ending]).toEqual(['misbehaved', 'forfeit']);
    topOut(b);
    network.run(700);
    expect(placesOf(a)).toEqual([
      [0, 1],
      [1, 2],
      [2, 3],
    ]);
  });

  test('runs its clock slow has its board played on', () => {
    const { a, board } = withCheat((send, epoch) => send('log', [epoch, '20', null]));
    expect(a.client.round.game.time - board.time).toBeLessThan(3500);
  });

  test('never takes in garbage gets it all the same', () => {
    const { a, b, board } = withCheat((send, epoch, { a, turn }) => {
      send('log', [epoch, '190', null]);
      if (turn < 12) a.tap('drop');
    }, BARS);
    expect(board.garbage.incoming.length).toBeGreaterThan(0);
    expect(board.garbage.incoming.length * 2 + meter(b)).toBe(a.client.round.game.stats.attack);
  });

  test('speaks for another seat changes nothing', () => {
    const { a, b } = withCheat((send) => {
      for (const epoch of [0, 1, 2]) send('log', [epoch, 'DdDdDdX', null]);
    });
    expect([a, b].map(({ client }) => client.round.game.stats.presses)).toEqual([0, 0]);
    expect(a.client.round.games.map(({ phase }) => phase.kind)).toEqual(['falling', 'falling', 'falling']);
  });

  test('disagrees about its board is logged, and gets the host’s', () => {
    const [network, a] = roomOf(2);
    network.start();
    network.room.hear(a.guest, 'log', [1, '', '0123456789ab'], network.now);
    network.run(100);
    expect([network.logged, a.heard.includes('sync')]).toEqual([[expect.stringContaining('differs')], true]);
  });
});

test('a spectator whose team has gone comes back into one that is there', () => {
  const [network, owner, , third] = roomOf(3, { teams: 3 });
  third.client.send('watch', true);
  network.run(100);
  owner.client.send('options', { ...owner.client.options, teams: 2 });
  network.run(100);
  third.client.send('watch', false);
  network.run(100);
  expect(owner.client.members.map(({ team }) => team)).toEqual([0, 1, 0]);
});

test('a host that stops just as a break ends starts no further round', () => {
  const [network, first, second] = roomOf(2, { firstTo: 2 });
  network.start();
  topOut(second);
  network.run(500);
  network.room.closeAfterRound();
  network.now += 2000;
  network.run(100);
  expect(first.heard.filter((type) => /^(round|matchOver)/.test(type))).toEqual(['round', 'roundOver', 'matchOver']);
});
