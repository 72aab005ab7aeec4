import { createBoard } from '../engine/board.ts';
import { spawnLocation } from '../movegen/placements.ts';
import { Beam, type BeamStart, type Budget } from './beam.ts';
import type { Node } from './node.ts';
import { type SearchResult, searchWith } from './think.ts';
import type { View } from './view.ts';
import { styleFor, WEIGHTS, type Weights } from './weights.ts';

/** The search for one board, which keeps what it has found from one piece to the next. */
export class Thinker {
  readonly #weights: Weights | undefined;
  #beam: Beam | null = null;

  /** Without `weights`, it picks a style for each view. */
  constructor(weights?: Weights) {
    this.#weights = weights;
  }

  think(view: View, budget: Budget): SearchResult {
    return searchWith(this.#beamFor(view), budget);
  }

  /** Searches ahead of being asked, a slice for each step of the generator. Leave off before any other call. */
  *ponder(view: View, budget: Budget): Generator<void> {
    yield* this.#beamFor(view).widen(budget);
  }

  /** What it will see after its best move, but for the new preview. `null` if that is not known. */
  viewAhead(): View | null {
    const best = this.#beam?.prospects().at(0)?.opening;
    if (!this.#beam || !best || best.risen > 0) return null;
    const { view, tree } = this.#beam;
    const { hold, combo, backToBackReady, backToBackRun, incoming } = best;
    const [next, ...queue] = tree.pieces.slice(best.taken - tree.root.taken);
    if (!next) return null;
    tree.visit(best);
    const rows = Array.from(tree.rows);
    const piece = spawnLocation(view.rules, { ...createBoard(view.rules.field), rows }, next);
    return (
      piece && {
        ...view,
        rows,
        piece,
        queue,
        hold,
        canHold: view.rules.hold,
        combo,
        backToBackReady,
        backToBackRun,
        incoming,
      }
    );
  }

  /** Whether its last search has led to this view. */
  foresaw(view: View): boolean {
    return this.#beam !== null && nodeAt(this.#beam, view) !== undefined;
  }

  #beamFor(given: View): Beam {
    const last = this.#beam;
    // A worker gets a new copy of the rules with each view, and what is worked out from them is kept by identity.
    const { rules } = last?.view ?? given;
    const view =
      rules !== given.rules && JSON.stringify(rules) === JSON.stringify(given.rules) ? { ...given, rules } : given;
    const weights = this.#weights ?? WEIGHTS[styleFor(view)];
    const root = last?.weights === weights && last.view.rules === view.rules && nodeAt(last, view);
    const start: BeamStart = last && root ? last.handOver(root) : {};
    this.#beam = new Beam(view, weights, start);
    return this.#beam;
  }
}

/** The root or the opening of a search that is the position in `view`, if the search below it still holds. */
function nodeAt({ view: before, tree, openings }: Beam, view: View): Node | undefined {
  const isSameGame =
    before.instant === view.instant && before.calm === view.calm && before.rowsPerTap?.soon === view.rowsPerTap?.soon;
  // A hold into an empty slot takes two pieces, so the deepest moves of such a search lacked one.
  if (!isSameGame || (before.rules.hold && !before.hold)) return undefined;
  const pieces = [view.piece.piece, ...view.queue];
  return [tree.root, ...openings].find((node) => {
    const isSame =
      node.hold === view.hold &&
      node.combo === view.combo &&
      node.backToBackReady === view.backToBackReady &&
      node.backToBackRun === (view.backToBackRun ?? 0) &&
      node.incoming === view.incoming &&
      node.risen === 0;
    if (!isSame) return false;
    tree.visit(node);
    const isSameQueue = tree.pieces
      .slice(node.taken - tree.root.taken)
      .every((piece, index) => piece === pieces[index]);
    return isSameQueue && view.rows.every((row, index) => row === tree.rows[index]);
  });
}
