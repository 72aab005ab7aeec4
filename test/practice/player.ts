import { DEFAULT_HANDLING } from '../../src/engine/action.ts';
import { activePiece } from '../../src/engine/state.ts';
import { Practice } from '../../src/play/practice.ts';

/** A practice, and hands to play it on a clock of their own. */
export function player({ rules, position = null, gravity = false }) {
  const practice = new Practice({ rules, seed: 7, position }, { gravity, handling: DEFAULT_HANDLING });
  let now = 5000.5;
  const wait = (ms) => {
    now += ms;
    return practice.tick(now);
  };
  const strike = (keys) => {
    for (const { action, held } of keys) {
      const { pieces } = practice.game;
      practice.input(action, true, now);
      for (let frames = held ? 200 : 1; frames > 0 && practice.game.pieces === pieces; frames--) wait(17);
      practice.input(action, false, now);
      wait(17);
    }
    for (let frames = 200; frames > 0 && !activePiece(practice.game); frames--) wait(17);
  };
  const tap = (...actions) => strike(actions.map((action) => ({ action, held: false })));
  const lockPiece = () => strike([practice.game.rules.hardDrop ? { action: 'drop' } : { action: 'down', held: true }]);
  return { practice, wait, strike, tap, lockPiece };
}
