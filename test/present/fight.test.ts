import { expect, test } from 'vitest';
import { takeAttack } from '../../src/engine/attack.ts';
import { advance, applyInput, takeEvents } from '../../src/engine/game.ts';
import { isOver } from '../../src/engine/state.ts';
import { startGame } from '../../src/modes/setup.ts';
import { battleMode } from '../../src/modes/versus.ts';
import { isInDanger } from '../../src/present/board-cues.ts';
import { FightWatcher, isLethal } from '../../src/present/fight.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { matchSetup, taps } from '../support/match.ts';

function battleOn(board, changes) {
  const position = { board, queue: [...'IIIIIIII'], hold: null };
  return startGame(matchSetup({ position, gravity: false, countdown: 0, mode: battleMode(), ...changes }), []);
}

function play(game, keys) {
  for (const input of taps(keys.split(' '), game.time)) applyInput(game, input);
}

test.each(['modern', 'course', 'wide'])('in %s, the warning comes just when the rows would end the game', (name) => {
  const rules = { ...BUILT_IN[name], garbage: { delayFrames: 0, cap: 60 } };
  const row = `.${'X'.repeat(rules.field.width - 1)}`;
  const firstRows = (isSo) =>
    Array.from({ length: 20 }, (_, index) => index + 1).find((rows) => {
      const game = battleOn(Array(12).fill(row), { rules });
      takeAttack(game, { from: 1, rows, seen: 0 });
      return isSo(game);
    });
  const kills = (game) => {
    play(game, 'right right right right right right right right right drop');
    return isOver(game);
  };
  // The piece in play adds to the stack, and a piece that enters lower than this one may be next.
  expect(Math.abs(firstRows(isLethal) - firstRows(kills))).toBeLessThanOrEqual(2);
});

test('a tower at the wall is not lethal, though the rows on their way make it a danger', () => {
  const game = battleOn(Array(14).fill('X.........'));
  expect(isInDanger(game)).toBe(false);
  takeAttack(game, { from: 1, rows: 10, seen: 0 });
  expect([isInDanger(game), isLethal(game)]).toEqual([true, false]);
});

test('a spike adds up and goes, and the back-to-back count stays', () => {
  const game = battleOn(['X.........', ...Array(16).fill('XXXXX.XXXX')], { mode: battleMode('charged') });
  const watcher = new FightWatcher();
  const after = (keys) => {
    play(game, keys);
    return watcher.read(game, takeEvents(game));
  };
  expect(after('cw drop')).toMatchObject({ spike: 0, backToBacks: 0, clock: '0:00', growth: '' });
  expect(after('cw drop')).toMatchObject({ spike: 10, backToBacks: 1, isCharged: false });
  expect(after('cw drop cw drop')).toMatchObject({ spike: game.stats.attack, backToBacks: 3, isCharged: true });
  advance(game, 150_000);
  expect(after('drop')).toMatchObject({ spike: 0, backToBacks: 3, clock: '2:30', growth: '×1.5' });
});
