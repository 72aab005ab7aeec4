import { PIECES, type Piece } from '../engine/piece.ts';
import type { Rules } from '../engine/rules.ts';
import { solverProblem } from '../i18n/problems/solver.ts';
import type { Placement } from '../movegen/placements.ts';
import { buildGraph, type Stage, type Tile, tilingsOf } from './build-graph.ts';
import { countQueues, type Pattern, queueLength, queuesOf } from './pattern.ts';
import { piecesNeeded } from './region.ts';
import { includes, type Supply, supplyOf } from './tiling.ts';

/** `pairs` is solutions times queues, each of which may have to be tried. */
const ALL_LIMITS = { queues: 100_000, solutions: 50_000, pairs: 100_000_000 } as const;

/** One way to fill the region. It is the same solution in whatever order its pieces are played. */
export interface Solution {
  readonly tiles: readonly Tile[];
  /** One order that works, each placement as the board stands by then. */
  readonly placements: readonly Placement[];
  /** The queues that can build it, as places in the pattern's list. */
  readonly queues: readonly number[];
}

export interface AllSolutions {
  /** Every queue of the pattern, as letters. */
  readonly queues: readonly string[];
  /** Those that cover the most queues come first. */
  readonly solutions: readonly Solution[];
  readonly failed: readonly string[];
}

/** Every tiling of the region that some queue of the pattern can really build. */
export function allSolutions(rules: Rules, rows: readonly number[], height: number, pattern: Pattern): AllSolutions {
  const needed = piecesNeeded(rows, height, queueLength(pattern));
  if (countQueues(pattern) > ALL_LIMITS.queues) throw solverProblem.manyQueues(ALL_LIMITS.queues);
  const queues = Array.from(queuesOf(pattern), (queue) => queue.join(''));
  const hands = handsOf(queues, rules.hold ? needed + 1 : needed);
  const offer = { hands: [...hands.keys()], prefixes: prefixesOf(hands, rules.hold) };
  const graph = buildGraph(rules, rows.slice(0, height), offer);
  const most = Math.min(ALL_LIMITS.solutions, Math.floor(ALL_LIMITS.pairs / queues.length));
  const tilings: (readonly Tile[])[] = [];
  for (const tiles of graph ? tilingsOf(graph) : []) {
    if (tilings.push(tiles) > most) throw solverProblem.manySolutions(most);
  }

  const solutions = tilings.flatMap((tiles) => (graph && solutionOf(tiles, graph, hands, rules.hold)) ?? []);
  const solved = new Set<number>();
  for (const solution of solutions) for (const queue of solution.queues) solved.add(queue);
  return {
    queues,
    solutions: solutions.sort((a, b) => b.queues.length - a.queues.length || compareTiles(a.tiles, b.tiles)),
    failed: queues.filter((_, index) => !solved.has(index)),
  };
}

/** An order that does not depend on how they were found. */
function compareTiles(a: readonly Tile[], b: readonly Tile[]): number {
  const [first, second] = [a, b].map((tiles) => String(tiles.map(({ piece, rows }) => `${piece}${rows}`).sort()));
  return first < second ? -1 : 1;
}

const supplyOfPiece = (piece: string): Supply => supplyOf(PIECES.indexOf(piece as Piece));

/** Queues by the pieces in their start, and then by the start itself. What follows the start changes nothing. */
type Hands = Map<Supply, Map<string, number[]>>;

function handsOf(queues: readonly string[], length: number): Hands {
  const hands: Hands = new Map();
  for (const [index, queue] of queues.entries()) {
    const start = queue.slice(0, length);
    const supply = [...start].reduce((sum, piece) => sum + supplyOfPiece(piece), 0);
    const starts = hands.get(supply) ?? new Map<string, number[]>();
    hands.set(supply, starts);
    const alike = starts.get(start) ?? [];
    starts.set(start, alike);
    alike.push(index);
  }
  return hands;
}

/** What has been played is some first pieces of a queue, but for the one in hold. */
function prefixesOf(hands: Hands, canHold: boolean): Set<Supply> {
  const prefixes = new Set<Supply>();
  for (const start of [...hands.values()].flatMap((starts) => [...starts.keys()])) {
    const pieces = Array.from(start, supplyOfPiece);
    let drawn = 0;
    for (const [at, piece] of pieces.entries()) {
      drawn += piece;
      prefixes.add(drawn);
      for (let held = 0; canHold && held < at; held++) prefixes.add(drawn - pieces[held]);
    }
  }
  return prefixes;
}

/** A tile that can be played next, and the steps after it. The last tile has none. */
interface Step {
  readonly placement: Placement;
  readonly next: readonly Step[];
}

function solutionOf(tiles: readonly Tile[], graph: Stage, hands: Hands, canHold: boolean): Solution | null {
  const known = new Map<number, Step[]>();
  /** Only the steps after which the rest can be played in some order. `placed` has a bit for each tile. */
  function stepsFrom(stage: Stage, placed: number): Step[] {
    const steps =
      known.get(placed) ??
      tiles.flatMap((tile, index) => {
        const step = stage.steps.get(tile);
        if (!step) return [];
        const next = stepsFrom(step.next, placed | (1 << index));
        return next.length > 0 || step.next.steps.size === 0 ? { placement: step.placement, next } : [];
      });
    known.set(placed, steps);
    return steps;
  }
  let furthest = 0;
  /** The piece at the front of the queue acts as one already held, since that offers the same choices. */
  function build(queue: string, steps: readonly Step[], at: number, held: string | undefined): Placement[] | null {
    if (steps.length === 0) return [];
    furthest = Math.max(furthest, at);
    for (const { placement, next } of steps) {
      if (placement.piece !== queue[at] && placement.piece !== held) continue;
      const rest = build(queue, next, at + 1, placement.piece === queue[at] ? held : queue[at]);
      if (rest) return [placement, ...rest];
    }
    return null;
  }

  const first = stepsFrom(graph, 0);
  const uses = tiles.reduce((sum, { piece }) => sum + supplyOfPiece(piece), 0);
  let placements: Placement[] | null = null;
  const queues: number[] = [];
  /** The last queue that failed, as far as it was read. The next ones often start alike. */
  let hopeless = '';
  for (const [supply, starts] of hands) {
    if (!includes(supply, uses)) continue;
    for (const [start, alike] of starts) {
      if (hopeless && start.startsWith(hopeless)) continue;
      furthest = 0;
      const built = canHold ? build(start, first, 1, start[0]) : build(start, first, 0, undefined);
      placements ??= built;
      if (!built) hopeless = start.slice(0, furthest + 1);
      if (built) for (const queue of alike) queues.push(queue);
    }
  }
  return placements && { tiles, placements, queues };
}
