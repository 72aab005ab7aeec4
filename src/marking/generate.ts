import { piecesOf } from '../engine/piece.ts';
import { createRandom } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import { InputError } from '../i18n/problem.ts';
import { type Case, makeInput } from './case.ts';
import type { Check, Group, GroupName, Workbench } from './group.ts';
import { clear } from './groups/clear.ts';
import { end } from './groups/end.ts';
import { game } from './groups/game.ts';
import { hold } from './groups/hold.ts';
import { lock } from './groups/lock.ts';
import { move } from './groups/move.ts';
import { score } from './groups/score.ts';
import { spawn } from './groups/spawn.ts';
import { turn } from './groups/turn.ts';
import { Sketch } from './sketch.ts';

/** One situation: the case to mark, and then stand-ins that come to it by other routes. */
export type Topic = readonly Check[];

export interface CaseGroup {
  readonly name: GroupName;
  readonly topics: readonly Topic[];
}

const GROUPS = [spawn, move, turn, lock, clear, score, end, game, hold];
const MOST_ROUTES = 6;
/** The pieces left over in a case's queue. They differ, so no marked case is one that was handed out. */
const SPARE_PIECES = { sample: 1, marked: 2 } as const;

/** The same seed gives the same cases. A group that these rules give nothing to test is left out. */
export function generateCases(rules: Rules, seed: number, use: keyof typeof SPARE_PIECES): CaseGroup[] {
  return GROUPS.map((group) => ({ name: group.name, topics: topicsOf(group, rules, seed, SPARE_PIECES[use]) })).filter(
    ({ topics }) => topics.length > 0,
  );
}

function topicsOf(group: Group, rules: Rules, seed: number, spare: number): Topic[] {
  const random = createRandom(seed, 'pieces');
  const found = new Map<string, Map<string, Check>>();
  const turnsIn = ({ moves }: Pick<Case, 'moves'>): number => Number(rules.turns.some((way) => moves.includes(way)));
  const bench: Workbench = {
    rules,
    pieces: piecesOf(rules.shapes),
    sketch: (first, length) => new Sketch(rules, random, first, length),
    offer(sketch, topic, controls, aspects = group.aspects) {
      if (topic === false || sketch.game.queue.length < spare) return;
      const routes = found.get(topic) ?? new Map<string, Check>();
      const route = [...new Set(sketch.moves)].sort().join() + (sketch.locks[0] ?? sketch.piece)?.piece;
      const isPlainer = !turnsIn(sketch) && [...routes.values()].every(({ test }) => turnsIn(test));
      if (routes.has(route) || (routes.size >= MOST_ROUTES && !isPlainer)) return;
      found.set(topic, routes.set(route, { test: sketch.toCase(spare), aspects, controls }));
    },
  };
  for (const [tries, make] of group.recipes(rules)) {
    for (let tried = 0; tried < tries; tried++) {
      try {
        make(bench);
      } catch (error) {
        // Pieces that lock as they enter can use up a queue.
        if (!(error instanceof InputError && error.code === 'queueRanOut')) throw error;
      }
    }
  }
  // A case that needs no turn goes first, so that a wrong turn is charged to its own group.
  const topics = [...found.values()].map((routes) =>
    [...routes.values()].sort((a, b) => turnsIn(a.test) - turnsIn(b.test)),
  );
  return [...new Map(topics.map((topic) => [makeInput(topic[0].test), topic])).values()];
}
