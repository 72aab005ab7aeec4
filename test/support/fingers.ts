import { activePiece } from '../../src/engine/state.ts';
import { Steering } from '../../src/web/game/input/touch/steering.ts';

/** Makes keystrokes as the gestures that the coach names for them, in a session, a practice or a drill. */
export function fingers(feed) {
  let now = 10_000;
  const steering = new Steering({ game: () => feed.game, key: (action, down) => feed.input(action, down, now) });
  const wait = (ms) => {
    for (const until = now + ms; now < until; now += 16) {
      feed.tick(now);
      steering.run();
    }
  };
  return (keys) => {
    // As a finger does on landing.
    steering.currentPiece();
    for (const [index, { action, held }] of keys.entries()) {
      if (action === 'left' || action === 'right') steering.shift(action);
      else if (action === 'hold') steering.swap();
      else if (action !== 'down' && action !== 'drop') steering.turn(action);
      else if (index === keys.length - 1) steering.drop();
      else for (let rows = held ? 30 : 1; rows > 0; rows--) steering.lower();
      if (held && index < keys.length - 1) steering.stopPushing();
      wait(60);
      for (let frames = 400; frames > 0 && (steering.isBusy || !activePiece(feed.game)); frames--) wait(16);
    }
  };
}
