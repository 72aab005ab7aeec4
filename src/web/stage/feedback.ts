import type { Game, GameEvent } from '../../engine/state.ts';

type Listener = (events: readonly GameEvent[], game: Game) => void;

/** Told what happens on every stage that is not quiet. Sound, vibration and speech add themselves here. */
export const feedback = new Set<Listener>();
