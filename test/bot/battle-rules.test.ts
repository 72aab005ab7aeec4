import { expect, test } from 'vitest';
import { Thinker } from '../../src/bot/thinker.ts';
import { viewOf } from '../../src/bot/view.ts';
import { startGame } from '../../src/modes/setup.ts';
import { battleMode } from '../../src/modes/versus.ts';
import { matchSetup } from '../support/match.ts';

/** What the computer expects after its I, with eight back-to-backs behind it and twelve rows coming. */
function expected(preset, board) {
  const position = { board, queue: [...'IOOOOO'], hold: null, afterQueue: 'random' };
  const game = startGame(matchSetup({ position, countdown: 0, mode: battleMode(preset) }));
  Object.assign(game, { backToBackReady: true, backToBackRun: 8 });
  const thinker = new Thinker();
  thinker.think({ ...viewOf(game), canHold: false, incoming: 12 }, { nodes: 500 });
  return thinker.viewAhead();
}

const QUAD = ['X.........', ...Array(8).fill('XXXXXXXXX.')];
const SINGLE = ['XXX....XXX', ...Array(8).fill('.XXXXXXXXX')];

test.each([
  ['standard', 7],
  ['brawl', 12],
])('under %s it expects a quad to leave %i rows coming', (preset, incoming) => {
  expect(expected(preset, QUAD)).toMatchObject({ incoming, backToBackReady: true });
});

test('it keeps a charge while it can, and knows that its release cancels', () => {
  expect(expected('charged', QUAD)).toMatchObject({ backToBackRun: 9 });
  expect(expected('charged', SINGLE)).toMatchObject({ backToBackRun: 0, incoming: 4 });
});
