import { DEFAULT_HANDLING } from '../../src/engine/action.ts';
import { fits } from '../../src/engine/board.ts';
import { activePiece } from '../../src/engine/state.ts';
import { Practice } from '../../src/session/practice.ts';

/**
 * A practice, and hands to play it on a clock of their own. They know only what the screen shows: a held key is
 * let go `reactMs` after the piece stops.
 */
export function player({
  rules,
  position = null,
  gravity = false,
  seed = 7,
  tapMs = 17,
  reactMs = 17,
  practice = new Practice({ rules, seed, position }, { gravity, handling: DEFAULT_HANDLING }),
}) {
  let now = 5000.5;
  const wait = (ms) => {
    now += ms;
    return practice.tick(now);
  };
  const hold = (action, isLast) => {
    const { pieces, phase, board } = practice.game;
    const [dx, dy] = { left: [-1, 0], right: [1, 0], down: [0, -1] }[action];
    const isMoving = () => isLast || fits(board, phase.shape, phase.x + dx, phase.y + dy);
    for (let frames = 400; frames > 0 && practice.game.pieces === pieces && isMoving(); frames--) wait(17);
    wait(isLast ? 17 : reactMs);
  };
  const strike = (keys) => {
    for (const [index, { action, held }] of keys.entries()) {
      practice.input(action, true, now);
      if (held) hold(action, index === keys.length - 1);
      else wait(tapMs);
      practice.input(action, false, now);
      wait(index === keys.length - 1 ? 17 : reactMs);
    }
    for (let frames = 200; frames > 0 && !activePiece(practice.game); frames--) wait(17);
  };
  const tap = (...actions) => strike(actions.map((action) => ({ action, held: false })));
  const lockPiece = () => strike([practice.game.rules.hardDrop ? { action: 'drop' } : { action: 'down', held: true }]);
  return { practice, wait, strike, tap, lockPiece };
}
