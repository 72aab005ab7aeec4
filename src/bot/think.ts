import { shapesOf } from '../engine/piece.ts';
import { sameCells } from '../movegen/placements.ts';
import { type Placement, placementAt, spotOf } from '../movegen/spot.ts';
import { Beam, type Budget } from './beam.ts';
import { DEATH } from './hazards.ts';
import type { Node } from './node.ts';
import type { View } from './view.ts';
import { styleFor, WEIGHTS, type Weights } from './weights.ts';

export type { Budget };

export interface Move {
  /** Whether to hold first, and place the piece that this brings. */
  readonly hold: boolean;
  readonly placement: Placement;
}

export interface SearchResult {
  /** Every move, best first. */
  readonly moves: readonly Move[];
  /** How many placements were scored, and how many pieces ahead the best line goes. */
  readonly nodes: number;
  readonly depth: number;
}

export interface Appraisal {
  readonly best: Move;
  /** How much worse the placement played is after the best play that follows, and at once. Below 0, it is better. */
  readonly lastingCost: number;
  readonly immediateCost: number;
}

/** Scores to a unit of value, which makes a hole cost about two. */
const VALUE_UNIT = 200;

/** A search from nothing. A `Thinker` keeps its search from one piece to the next. */
export function think(view: View, budget: Budget, weights: Weights = WEIGHTS[styleFor(view)]): SearchResult {
  return searchWith(new Beam(view, weights), budget);
}

export function searchWith(beam: Beam, budget: Budget): SearchResult {
  for (const _ of beam.widen(budget));
  const prospects = beam.prospects();
  return {
    moves: prospects.map(({ opening }) => moveOf(beam.view, opening)),
    nodes: beam.tree.nodes,
    depth: prospects.at(0)?.depth ?? 0,
  };
}

/**
 * Sets a placement beside the one that `choose` takes from the computer's moves, which are best first. One of another
 * piece than that in play implies a hold.
 */
export function appraise(
  view: View,
  played: Placement,
  budget: Budget,
  choose = (moves: readonly Move[]): Move | undefined => moves[0],
): Appraisal {
  const third = 'nodes' in budget ? { nodes: budget.nodes / 3 } : { ...budget, ms: budget.ms / 3 };
  const own = { hold: played.piece !== view.piece.piece, placement: played };
  const best = choose(think(view, third).moves) ?? own;
  const { placement } = best;
  const isSame =
    placement.piece === played.piece && placement.spin === played.spin && sameCells(view.rules, placement, played);
  if (isSame) return { best, lastingCost: 0, immediateCost: 0 };
  // Each gets a search to itself, or the favourite would be flattered by the attention that it had.
  const [ours, theirs] = [best, own].map((move) => moveValue(view, move, third));
  return { best, lastingCost: ours.lasting - theirs.lasting, immediateCost: ours.immediate - theirs.immediate };
}

function moveValue(view: View, { placement }: Move, budget: Budget): { lasting: number; immediate: number } {
  const { piece } = placement;
  const spot = spotOf(shapesOf(view.rules.shapes)[piece], placement);
  const beam = new Beam(view, WEIGHTS[styleFor(view)], { only: { piece, spot } });
  for (const _ of beam.widen(budget));
  const [{ opening, depth, score }] = beam.prospects();
  const lasting = depth <= view.queue.length ? DEATH : Math.max(DEATH, score);
  return { lasting: lasting / VALUE_UNIT, immediate: opening.score / VALUE_UNIT };
}

function moveOf(view: View, { piece, spot }: Node): Move {
  return { hold: piece !== view.piece.piece, placement: placementAt(shapesOf(view.rules.shapes)[piece], piece, spot) };
}
