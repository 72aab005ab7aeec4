import type { Opponent } from '../../../modes/opponent.ts';
import { matchSetupFor } from '../../../play/match-choice.ts';
import { MatchSession } from '../../../play/match-session.ts';
import { computerRival } from '../../../play/rival.ts';
import { startWorker } from '../../computer/client.ts';
import { settings } from '../../state.ts';

/** A match, with the worker that plays its other side. */
export interface Bout {
  readonly session: MatchSession;
  readonly opponent: Opponent;
  stop(): void;
}

/** Starts the match that the settings ask for. */
export function startBout(): Bout {
  const { opponent, firstTo } = settings.peek();
  const setup = matchSetupFor({ opponent, firstTo, seed: null }, settings.peek());
  if (opponent === 'person') return { session: new MatchSession(setup, performance.now()), opponent, stop() {} };
  const { thinker, stop } = startWorker();
  return { session: new MatchSession(setup, performance.now(), computerRival(opponent, thinker)), opponent, stop };
}
