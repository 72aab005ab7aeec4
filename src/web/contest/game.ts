import { contestSetup } from '../../session/contest.ts';
import { selectionOf } from '../../session/retry.ts';
import type { GameSelection } from '../../session/selection.ts';
import { Session } from '../../session/session.ts';
import { contestOf, currentSession, givenUp, playSession } from '../current-game.ts';
import { withWords } from '../language.ts';
import { reportProblem } from '../notices.ts';
import { route } from '../router.ts';
import { settings } from '../state.ts';
import { isHosted } from './id.ts';

let isDealing = false;

/** Starts a try. A host deals the fresh pieces of its own contests, so such a try starts when the host has answered. */
export function playContest(contest: string, selection: GameSelection): void {
  const start = (dealtSeed?: number): void =>
    showContestGame(
      contest,
      new Session(contestSetup(selection, settings.peek().handling, dealtSeed), performance.now()),
    );
  if (selection.seed !== null || !isHosted(contest)) start();
  else if (!isDealing) void startWhenDealt(contest, start);
}

async function startWhenDealt(contest: string, start: (seed: number) => void): Promise<void> {
  const [here, before] = [route.peek(), currentSession.peek()];
  isDealing = true;
  try {
    const seed = await (await withWords('screens', import('./deal.ts'))).dealSeed(contest);
    if (route.peek() === here) start(seed);
  } catch (error) {
    reportProblem(error);
  }
  isDealing = false;
  // A retry that did not start gives nothing up.
  if (before && before === currentSession.peek()) givenUp.delete(before);
}

export function showContestGame(contest: string, session: Session): void {
  contestOf.set(session, contest);
  // The host may be away by the end, so what sends the game loads now. A failure shows when it is needed.
  withWords('screens', import('./result.tsx')).catch(() => {});
  playSession(session, () => playContest(contest, selectionOf(session.setup, [])));
}
