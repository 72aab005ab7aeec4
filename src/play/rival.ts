import { actionsIn } from '../engine/action.ts';
import type { Side } from '../modes/match.ts';
import type { Level } from '../modes/opponent.ts';
import type { Pace } from '../search/driver.ts';
import { ComputerPlayer, type Thinker } from './computer.ts';
import type { Rival } from './match-session.ts';

/** What sets a level apart. The budget is in placements scored, so a level is as strong on any machine. */
interface Skill extends Pace {
  readonly nodes: number;
  /** How many of the previews it looks at. */
  readonly previews: number;
  readonly holds: boolean;
  /** Whether it only keeps its stack low, and builds no attacks. */
  readonly calm: boolean;
  /** Every so many pieces it plays a poor move; 0 for never. */
  readonly slipEvery: number;
}

const SKILLS: Readonly<Record<Level, Skill>> = {
  1: { waitMs: 1500, keyMs: 250, nodes: 1, previews: 0, holds: false, calm: true, slipEvery: 5 },
  2: { waitMs: 750, keyMs: 150, nodes: 300, previews: 1, holds: false, calm: true, slipEvery: 14 },
  3: { waitMs: 550, keyMs: 110, nodes: 1000, previews: 2, holds: true, calm: false, slipEvery: 0 },
  4: { waitMs: 300, keyMs: 70, nodes: 6000, previews: 4, holds: true, calm: false, slipEvery: 0 },
  5: { waitMs: 50, keyMs: 0, nodes: 100_000, previews: 5, holds: true, calm: false, slipEvery: 0 },
};

/** A slip passes over this many better moves. */
const SLIP_RANK = 5;

function handicapped(thinker: Thinker, { previews, holds, calm, slipEvery }: Skill): Thinker {
  let pieces = 0;
  return async (view, allowance) => {
    const isSlip = slipEvery > 0 && ++pieces % slipEvery === 0;
    const seen = { ...view, queue: view.queue.slice(0, previews), canHold: view.canHold && holds, calm };
    const thought = await thinker(seen, allowance);
    return isSlip && thought.moves.length > SLIP_RANK ? { ...thought, moves: thought.moves.slice(SLIP_RANK) } : thought;
  };
}

/** The computer at a level, as one side of a match. It presses keys like anyone else. */
export function computerRival(level: Level, thinker: Thinker, side: Side = 1): Rival {
  const skill = SKILLS[level];
  const player = new ComputerPlayer(handicapped(thinker, skill), { nodes: skill.nodes }, skill);
  return {
    side,
    due({ round: { games, origin, outcome }, held, time: now }, time) {
      if (outcome !== null) return actionsIn(held[side]).map((action) => ({ side, action, down: false, time: now }));
      return player.due(games[side], time - origin).map((input) => ({ ...input, side, time: origin + input.time }));
    },
  };
}
