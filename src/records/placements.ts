import { takeEvents } from '../engine/game.ts';
import { byPiece, type Piece, type Shape, shapesOf } from '../engine/piece.ts';
import { startGame } from '../modes/setup.ts';
import type { Replay } from '../replay/replay.ts';
import type { Steps } from '../replay/steps.ts';
import { playLog, WorkLimit } from '../replay/work.ts';

// A copy of a game can change every time and key, but must put the pieces where the original put them.

/** This many of a game's first placements stand for it. Hosts store them, so a change needs a migration. */
const MOST_PLACEMENTS = 200;
const LETTERS_EACH = 3;
/** Games that only drop their pieces, or push them all to a wall, are alike without being copies. */
const LEAST_CHOICES = 10;
const COPIED_SHARE = 0.75;
/** Honest players share openers, but none is this long. */
const LONGER_THAN_AN_OPENER = 40;

export interface Placements {
  /** Three letters for each placement: its piece, its rotation and its leftmost column. */
  readonly text: string;
  /** How many different placements the player moved or turned a piece to. */
  readonly choices: number;
}

/** The placements of a solo game. */
export function* placementsOf({ setup, logs: [[log]] }: Omit<Replay, 'result'>): Steps<Placements> {
  const game = startGame(setup, []);
  const shapes = shapesOf(setup.rules.shapes);
  const outlines = byPiece(shapes, (rotations, piece) => outlinesOf(piece, rotations));
  const placed: string[] = [];
  const chosen = new Set<string>();
  let isSteered = false;
  const note = (): void => {
    for (const event of takeEvents(game)) {
      isSteered ||= event.kind === 'shift' || event.kind === 'turn';
      if (event.kind !== 'lock' || placed.length === MOST_PLACEMENTS) continue;
      const { name, left } = outlines[event.piece][event.rotation];
      const letters = name + (event.x + left).toString(36);
      placed.push(letters);
      if (isSteered) chosen.add(letters);
      isSteered = false;
    }
  };
  for (const _ of playLog(game, log, new WorkLimit([log]), note)) {
    if (placed.length === MOST_PLACEMENTS) break;
    yield;
  }
  return { text: placed.join(''), choices: chosen.size };
}

/** For each rotation, its two letters and its leftmost column. Rotations of the same outline get the same letters. */
function outlinesOf(piece: Piece, rotations: readonly Shape[]): { name: string; left: number }[] {
  const outlines = rotations.map(({ cells }) => {
    const [left, bottom] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
    return { left, form: String(cells.map(([x, y]) => `${x - left}:${y - bottom}`).sort()) };
  });
  return outlines.map(({ left, form }) => ({ name: piece + outlines.findIndex((other) => other.form === form), left }));
}

/** Whether a game's placements are, or nearly are, those of an `earlier` game with the same seed. */
export function resembles({ text, choices }: Placements, earlier: string): boolean {
  if (choices < LEAST_CHOICES) return false;
  let shared = 0;
  for (let at = 0; at < text.length; at += LETTERS_EACH) {
    // Holding swaps the order of two pieces, so a placement may be one early or late.
    const near = earlier.slice(Math.max(0, at - LETTERS_EACH), at + 2 * LETTERS_EACH);
    if (near.includes(text.slice(at, at + LETTERS_EACH))) shared++;
  }
  // A long stretch is a copy even if it was cut short or played on.
  const pick = shared >= LONGER_THAN_AN_OPENER ? Math.min : Math.max;
  return shared * LETTERS_EACH >= COPIED_SHARE * pick(text.length, earlier.length);
}
