import type { Rules } from '../engine/rules.ts';
import { type ModeName, nameOfMode } from '../modes/mode.ts';
import { isSolo } from '../modes/setup.ts';
import type { SavedGame } from '../records/saved-game.ts';
import type { GameSelection } from './selection.ts';

/** What a link's parameters say of a game. */
export interface AskedGame {
  readonly rules?: Rules;
  readonly mode?: ModeName;
  readonly seed?: number;
  /** The game to start, if the link names no other screen and all that it says of the game could be read. */
  readonly game?: GameSelection;
}

/** A game that was cut off need only agree with what the link says. One that the player left must be that very game. */
function isLinked({ replay: { setup }, wasLeft }: SavedGame, asked: AskedGame): boolean {
  const { rules, mode, seed } = (wasLeft && asked.game) || asked;
  return (
    isSolo(setup) &&
    (rules === undefined || rules.name === setup.rules.name) &&
    (mode === undefined || mode === nameOfMode(setup.mode)) &&
    (seed === undefined || seed === (setup.seedChosen ? setup.seed : null))
  );
}

/**
 * The saves to try, from those given latest first. A page that opens with `asked` resumes the game that its link names,
 * or else one that was cut off. The play screen resumes its tab's last game or, in a new tab, the latest.
 */
export function savesToResume(
  saves: readonly SavedGame[],
  lastOfTab: string | null,
  asked?: AskedGame,
): readonly SavedGame[] {
  if (asked?.game) return saves.filter((saved) => isLinked(saved, asked));
  if (!asked) return saves.filter(({ id }) => id === (lastOfTab ?? id));
  const firstLeft = saves.findIndex(({ wasLeft }) => wasLeft);
  return firstLeft < 0 ? saves : saves.slice(0, firstLeft);
}
