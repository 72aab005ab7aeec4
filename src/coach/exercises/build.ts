import type { Piece } from '../../engine/piece.ts';
import { activePiece, type Game, isOver, type Position } from '../../engine/state.ts';
import type { Placement } from '../../movegen/placements.ts';
import { modern } from '../../rules/sets/modern.ts';
import { randomQueue } from '../../solver/pattern.ts';
import type { PlacedPiece } from '../picture.ts';
import { planFor } from '../plan.ts';
import { drawQueue, isPattern } from '../queue.ts';
import { locksOf, type Moment } from '../timeline.ts';
import { type Exercise, type Miss, once, type Standing, type Wish } from './exercise.ts';
import { finish, type Hand, type Progress, progressAfter, stageOf, startOf, targetAt, taskOf } from './progress.ts';
import { onSite, type Route, siteOf } from './route.ts';

/** How often a bag is shuffled in search of one that will do. */
const MOST_DRAWS = 60;

/** A shape to build, by any of its routes. */
export interface SetUp {
  readonly board: readonly string[];
  readonly routes: readonly Route[];
  /** The pieces of each bag, which a deal shuffles. */
  readonly bags: readonly (readonly Piece[])[];
  /** The first pieces, if they are always the same. */
  readonly queue?: string;
}

/** An opener or a fumen, as an exercise. */
export function buildExercise(id: string, setUp: SetUp): Exercise {
  const starts = setUp.routes.map((route) => startOf(route, siteOf(setUp.board)));

  /** The routes that the try has kept to. */
  const open = (moments: readonly Moment[]): Progress[] =>
    locksOf(moments).reduce((all, lock) => all.flatMap((progress) => progressAfter(progress, lock) ?? []), starts);
  const wayOn = once((moments) => firstWay(open(moments), handOf(moments[moments.length - 1].game)));

  function standing(moments: readonly Moment[]): Standing {
    const way = wayOn(moments);
    const task = way && taskOf(way.progress);
    if (way) return task ? { kind: 'going', task, outline: outlineOf(way.progress) } : { kind: 'solved' };
    if (moments.length === 1) return { kind: 'impossible', outline: outlineOf(starts[0]) };
    const earlier = moments.slice(0, -1);
    const [lock] = locksOf(moments.slice(-1));
    const meant = wayOn(earlier)?.progress;
    const outline = meant && lock.lines === 0 ? outlineOf(meant) : [];
    return { kind: 'missed', why: missOf(open(earlier), lock, moments[moments.length - 1].game), outline };
  }

  return {
    id,
    rules: modern,
    deal: (wish = {}): Position => ({
      board: setUp.board,
      queue: dealQueue(setUp, starts, wish),
      hold: null,
      afterQueue: 'end',
    }),
    standing: once(standing),
    nextStep(moments, device) {
      const placements = wayOn(moments)?.placements.slice(0, 1) ?? [];
      return planFor(moments[moments.length - 1].game, placements, device)?.at(0) ?? null;
    },
  };
}

function handOf(game: Game): Piece[] {
  return isOver(game) ? [] : [game.hold, activePiece(game)?.piece, ...game.queue].flatMap((piece) => piece ?? []);
}

function firstWay(all: readonly Progress[], hand: Hand): { progress: Progress; placements: Placement[] } | null {
  for (const progress of all) {
    const placements = finish(progress, hand);
    if (placements) return { progress, placements };
  }
  return null;
}

function outlineOf(progress: Progress): PlacedPiece[] {
  const { site, left, route } = progress;
  const now = stageOf(progress);
  const shown = left.filter(({ stage }) => stage === now || (stage < now && now !== route.looseStage));
  return shown.map((target) => onSite(site, target));
}

/** What was wrong with a placement that left no way on. */
function missOf(before: readonly Progress[], placement: Placement, game: Game): Miss {
  const tasks = before.map(taskOf);
  const isOnShape = before.some((progress) => targetAt(progress, placement));
  const after = before.flatMap((progress) => progressAfter(progress, placement) ?? []);
  if (tasks.includes('clear')) return 'noClear';
  if (!isOnShape) return tasks.includes('wait') ? 'spoilt' : 'offShape';
  if (after.length === 0) return 'noSpin';
  const seen = game.rules.previews + (game.hold ? 1 : 0);
  const hoped = handOf(game).map((piece, index) => (index < seen ? piece : null));
  return firstWay(after, hoped) ? 'unlucky' : 'order';
}

function shuffled(bag: readonly Piece[]): Piece[] {
  return randomQueue([[{ choices: bag, count: bag.length }]]);
}

/** The pieces, shuffled, that fill up the bag in which these end. */
function restOfBag([bag, ...later]: SetUp['bags'], pieces: readonly Piece[]): Piece[] {
  if (!bag || pieces.length === 0) return [];
  if (pieces.length >= bag.length) return restOfBag(later, pieces.slice(bag.length));
  const left = pieces.reduce((rest, piece) => rest.filter((_, at) => at !== rest.indexOf(piece)), bag);
  return shuffled(left).slice(0, bag.length - pieces.length);
}

/**
 * The first bag is left to chance. The later ones are shuffled until the pay-off can be reached, since a try that was
 * lost from the start would teach nothing.
 */
function dealQueue(setUp: SetUp, starts: readonly Progress[], { queue, isPossible }: Wish): Piece[] {
  const { bags } = setUp;
  const text = queue || setUp.queue;
  const firstStages = starts.map(({ route, site }) => {
    const targets = route.targets.filter(({ stage }) => stage === 0);
    return startOf({ targets: targets.length <= bags[0].length ? targets : [] }, site);
  });
  const drawFirst = (): Piece[] => {
    if (!text) return shuffled(bags[0]);
    const typed = drawQueue(text);
    return queue ? [...typed, ...restOfBag(bags, typed)] : typed;
  };
  // What follows a short queue is the game's choice, so it is not left to make the try impossible.
  const isShort = !!queue && restOfBag(bags, drawQueue(queue)).length > 0;
  const varies = isShort || (isPossible && (!text || isPattern(text)));
  let dealt: Piece[] = [];
  for (let draws = varies ? MOST_DRAWS : 1; draws > 0; draws--) {
    const first = drawFirst();
    const later = bags.filter((_, index) => bags.slice(0, index).flat().length >= first.length);
    const canBegin = later.length > 0 && firstWay(firstStages, [...first, null]) !== null;
    for (let left = canBegin ? MOST_DRAWS : 0; left >= 0; left--) {
      // A fumen's bags are listed in an order that works, which is the last resort.
      dealt = [...first, ...later.flatMap((bag) => (canBegin && left === 0 ? bag : shuffled(bag)))];
      if (firstWay(starts, dealt)) return dealt;
    }
  }
  return isPossible && !text ? bags.flat() : dealt;
}
