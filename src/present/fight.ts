import { chargeOf } from '../engine/attack.ts';
import { isBlocked, stackHeight } from '../engine/board.ts';
import { garbageMeter } from '../engine/garbage.ts';
import { cellsAt, piecesOf } from '../engine/piece.ts';
import { spawnOrigin } from '../engine/rules.ts';
import { type Game, type GameEvent, isOver } from '../engine/state.ts';
import { formatTime } from './figures.ts';

// What both front ends show of a board that attacks and is attacked.

export interface Fight {
  /** The garbage rows on their way, and how many of them are due to enter. */
  readonly incoming: number;
  readonly ready: number;
  readonly isLethal: boolean;
  readonly backToBacks: number;
  /** Whether ending those would release rows. */
  readonly isCharged: boolean;
  readonly spike: number;
  /** The round's time and what attacks have grown to, such as `×1.5`. Each is empty where there is none. */
  readonly clock: string;
  readonly growth: string;
}

/** Whether the rows on their way, if all came in now, would lift the stack to where pieces enter. */
export function isLethal(game: Game): boolean {
  const { board, rules, shapes } = game;
  const { ready, waiting } = garbageMeter(game);
  const lift = ready + waiting;
  if (lift === 0 || isOver(game)) return false;
  const top = stackHeight(board);
  if (top + lift > board.rows.length) return true;
  const entering = piecesOf(shapes).flatMap((piece) => cellsAt(shapes[piece][0], ...spawnOrigin(rules, piece)));
  return [...entering, ...rules.ending.cells].some(([x, y]) => {
    for (let row = y - lift; row < Math.min(top, y); row++) if (isBlocked(board, x, row)) return true;
    return false;
  });
}

/** An attack belongs to a spike if it comes this soon after the last, or in the same combo. */
const SPIKE_GAP_MS = 2000;
/** A quad alone is no spike. */
const LEAST_SPIKE = 5;

/** Follows one board's fight. A spike is added up from its events, so it starts again after a seek. */
export class FightWatcher {
  #spike = 0;
  #attackedAt = 0;

  /** `null` for a game with no attacks. */
  read(game: Game, events: readonly GameEvent[]): Fight | null {
    const { onAttack, attackPercent } = game.config.goal;
    if (!onAttack && !game.rules.garbage.backfire) return null;
    const { time, combo, backToBackRun, rules } = game;
    if (time < this.#attackedAt || (time > this.#attackedAt + SPIKE_GAP_MS && combo < 0)) this.#spike = 0;
    for (const event of events) {
      if (event.kind !== 'lock' || event.attack === 0) continue;
      this.#spike += event.attack;
      this.#attackedAt = event.time;
    }
    const { ready, waiting } = garbageMeter(game);
    const percent = attackPercent?.(time) ?? 100;
    return {
      incoming: ready + waiting,
      ready,
      isLethal: isLethal(game),
      backToBacks: backToBackRun,
      isCharged: chargeOf(rules.attack, backToBackRun) > 0,
      spike: this.#spike >= LEAST_SPIKE ? this.#spike : 0,
      clock: attackPercent ? formatTime(time, 0) : '',
      growth: percent > 100 ? `×${percent / 100}` : '',
    };
  }
}
