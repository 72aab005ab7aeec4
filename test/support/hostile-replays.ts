import { readFileSync } from 'node:fs';
import { advance } from '../../src/engine/game.ts';
import { createSetup, startGame } from '../../src/modes/setup.ts';
import { makeReplay, parseReplay } from '../../src/replay/format.ts';
import { soloReplay } from '../../src/replay/replay.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { instantGame, shortGame } from './recorded.ts';

// Small files that ask for much time or memory. Each is a replay's JSON.

export const brought = (name) => JSON.parse(readFileSync(`test/inputs/${name}.replay.json`, 'utf8'));

/** Rules that clear a line with every piece, left running. Unlike the file of that name, it states its true result. */
export function selfClearing(minutes) {
  const { setup } = parseReplay(brought('self-clearing'));
  const game = startGame(setup);
  advance(game, minutes * 60_000);
  return makeReplay(soloReplay(setup, [], game));
}

export function withTurns(count) {
  const replay = makeReplay(shortGame(1));
  replay.setup.rules.turns = Array(count).fill(0);
  return replay;
}

export function withKeysAfter(replay, keys) {
  return { ...replay, logs: [[replay.logs[0][0] + keys]] };
}

/** A true game whose log has this many releases of a key that is not down, in the millisecond before its end. */
export function withIdleKeys(count) {
  // The piece takes hours to fall, so that the game has the time for so many keys.
  const rules = { ...BUILT_IN.modern, gravity: { kind: 'rate', unit: 65_536, table: [[0, 1]] } };
  const replay = makeReplay(instantGame(createSetup(rules, 1), 9_000_000));
  return { ...replay, logs: [[replay.logs[0][0].replace('d', 'd'.repeat(count))]] };
}
