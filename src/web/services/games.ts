import { signal } from '@preact/signals';
import type { Strategy } from '../../match/targets.ts';
import type { Setup } from '../../modes/setup.ts';
import type { PlayPurpose } from '../../records/purpose.ts';
import { rankingOf, retrySetup } from '../../session/purpose.ts';
import { type GameSelection, setupFor } from '../../session/selection.ts';
import { Session } from '../../session/session.ts';
import type { Router } from '../platform/router.ts';
import type { Notices } from '../ui/notices.ts';
import type { RuleSets } from './rule-sets.ts';
import type { SettingsService } from './settings.ts';

/** A game or match in play, with what it is for. */
export interface ActiveGame {
  /** The id of its save. */
  readonly id: string;
  /** The id of the player who started it. `Autosave` sets it, once, as the game is first shown. */
  player?: string;
  readonly session: Session;
  readonly purpose: PlayPurpose;
  /** The player has ended it on purpose. Any other game that is replaced waits among the unfinished ones. */
  isGivenUp?: boolean;
}

interface Needs {
  readonly router: Pick<Router, 'go' | 'route'>;
  readonly notices: Notices;
  readonly settings: SettingsService;
  readonly ruleSets: RuleSets;
  isHidden(): boolean;
}

export function newGame(session: Session, purpose: PlayPurpose): ActiveGame {
  return { id: crypto.getRandomValues(new Uint32Array(2)).join('-'), session, purpose };
}

/** Starts games, and holds the one on the play screen. That game outlives a visit to any other screen. */
export class Games {
  readonly current = signal<ActiveGame | null>(null);
  /** How the player picks a target in a battle. It holds from match to match. */
  readonly strategy = signal<Strategy>('random');
  /** Asks the host for the seed of a try in a contest. The data services provide it. */
  dealSeed?: (contest: string) => Promise<number>;
  /** The games that were replaced before `Autosave` had loaded. It takes them, and leaves `null`. */
  early: ActiveGame[] | null = [];
  readonly #needs: Needs;
  #isDealing = false;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Shows a game that has begun: the current one, a saved one, or one taken over from a replay. */
  readonly show = (game: ActiveGame): void => {
    // Nobody sees a background tab, so the game waits there, as of a moment before it began.
    if (this.#needs.isHidden()) game.session.pause(0);
    const replaced = this.current.peek();
    if (replaced && replaced !== game) this.early?.push(replaced);
    this.current.value = game;
    this.#needs.router.go('play');
  };

  playSelection(selection: GameSelection, purpose: PlayPurpose = { kind: 'solo' }): void {
    void this.play(setupFor(selection, this.#needs.settings.peek()), purpose);
  }

  retry(game: ActiveGame): void {
    const { settings, ruleSets } = this.#needs;
    void this.play(
      retrySetup(game.purpose, game.session.setup, settings.peek(), ruleSets.all.peek()),
      game.purpose,
      game,
    );
  }

  /** Starts at once, except that a hosted contest on fresh pieces first waits for the host's seed. */
  async play(setup: Setup, purpose: PlayPurpose, givenUp?: ActiveGame): Promise<void> {
    const ranking = rankingOf(purpose);
    const seed = ranking && ranking !== 'hall' && !setup.seedChosen ? await this.#dealt(ranking.contest) : setup.seed;
    if (seed === undefined) return;
    const now = performance.now();
    const session = new Session({ ...setup, seed }, now);
    // In a mode with no countdown of its own, a pause's gives the player a fair start against a ghost.
    if (purpose.kind === 'race') {
      session.pause(now);
      session.resume(now);
    }
    if (givenUp) givenUp.isGivenUp = true;
    this.show(newGame(session, purpose));
  }

  /** `undefined` if the host gave no seed, or the player has gone to another screen meanwhile. */
  async #dealt(contest: string): Promise<number | undefined> {
    const { router, notices } = this.#needs;
    if (this.#isDealing) return undefined;
    const here = router.route.peek();
    this.#isDealing = true;
    const seed = await this.dealSeed?.(contest).catch(notices.report);
    this.#isDealing = false;
    return router.route.peek() === here ? (seed ?? undefined) : undefined;
  }
}
