import { attackOf } from '../engine/attack.ts';
import { isBackToBackClear } from '../engine/clear.ts';
import type { Piece } from '../engine/piece.ts';
import type { AttackTable } from '../engine/rules.ts';
import type { Spin } from '../engine/spin.ts';
import { countBits, least, lowestBit, most } from '../movegen/bits.ts';
import { spotColumn, spotRotation, spotRow } from '../movegen/spot.ts';
import { Columns, FIRST } from './columns.ts';
import { bestClearOf, wasteOf } from './prices.ts';
import { findSlot, NO_SLOT, SLOT_SHAPES } from './slots.ts';
import type { View } from './view.ts';
import type { Weights } from './weights.ts';

/** A way is counted as closing this many rows early, since the next piece or two will add to the stack. */
const REACH_MARGIN = 2;

/** Judges stacks and clears as a weighted sum of features. Higher is better. docs/computer.md lists them. */
export class Evaluator {
  readonly #weights: Weights;
  readonly #attack: AttackTable;
  /** The height above which a stack is in danger, in eighths of a row. */
  readonly #safeHeight: number;
  readonly #slotValues: readonly number[];
  readonly #wasteValues: readonly number[];
  /** How many rows the well should have ready. */
  readonly #bestClear: number;
  readonly #spawnRow: number;
  readonly #rowsPerTap: number;
  /** The stacks that one T-spin and a second would leave. */
  readonly #afterSpins: readonly Columns[];

  constructor({ rules, rowsPerTap, calm }: View, weights: Weights) {
    const { field, scoring, spawn } = rules;
    this.#weights = weights;
    this.#attack = rules.attack;
    this.#rowsPerTap = rowsPerTap?.soon ?? 0;
    const safeShare = Math.max(0, weights.safeShare - weights.safeShareByFall * this.#rowsPerTap);
    this.#safeHeight = Math.round((8 * field.height * safeShare) / 1000);
    this.#slotValues = [weights.slot0, weights.slot1, weights.slot2, weights.slot3];
    this.#wasteValues = wasteOf(scoring).map((lines) => (calm ? 0 : Math.round(weights.waste * lines) | 0));
    this.#bestClear = weights.waste === 0 ? 4 : bestClearOf(scoring);
    this.#spawnRow = Math.min(spawn.y, field.height - 1);
    this.#afterSpins = weights.slot2 === 0 ? [] : [new Columns(field.width), new Columns(field.width)];
  }

  /** The garbage rows that a clear sends, given the runs as they stood before it. */
  attackOf(lines: number, spin: Spin, combo: number, backToBackReady: boolean, perfect: boolean): number {
    const backToBack = backToBackReady && isBackToBackClear(lines, spin);
    return attackOf(this.#attack, { lines, spin, combo: combo + 1, backToBack, perfect });
  }

  /** What a lock gains or spends for good. */
  lockValue(piece: Piece, lines: number, spin: Spin, attack: number): number {
    const weights = this.#weights;
    const wastedT = piece === 'T' && (lines === 0 || spin !== 'full') ? weights.wastedT : 0;
    if (lines === 0) return wastedT;
    const value = wastedT + weights.attack * attack + this.#wasteValues[least(lines, 4)];
    if (lines === this.#bestClear) return value + weights.bestClear;
    if (spin === 'none') return value + weights.burn + weights.burnLines * lines;
    if (spin === 'mini') return value + weights.mini;
    return lines === 1 ? value + weights.spinSingle : value;
  }

  /**
   * A first look at a piece with this `underside`: the cost of the holes that it leaves, or 0 if it leaves none, slides
   * under a roof, or may be the roof of a T-slot.
   */
  glance({ heights }: Columns, underside: Int32Array, column: number, row: number): number {
    const weights = this.#weights;
    const left = FIRST + column;
    const width = underside.length;
    let cells = 0;
    let deepest = 0;
    let roofs = 0;
    let tucked = 0;
    for (let index = 0; index < width; index++) {
      const gap = row + underside[index] - heights[left + index];
      cells += gap;
      tucked |= gap;
      deepest = most(deepest, gap);
      roofs += least(gap, 1);
    }
    if (cells === 0 || tucked < 0) return 0;
    if (roofs === 1 && weights.slot2 !== 0 && (cells === 1 || cells === 4)) {
      // A slot opens beside its roof: two rows below it for a double, and one for a triple.
      const drop = cells === 1 ? 2 : 1;
      const opensLeft = row + underside[0] - heights[left] === cells && row + underside[0] - heights[left - 1] === drop;
      const edge = row + underside[width - 1];
      if (opensLeft || (edge - heights[left + width - 1] === cells && edge - heights[left + width] === drop)) return 0;
    }
    return weights.holes * cells + weights.roofs * roofs + weights.holeRows * deepest;
  }

  /** What a stack promises, once garbage has lifted it by `lift` rows, and with a T due in `wait` pieces. */
  stackValue(given: Columns, lift: number, wait: number): number {
    const weights = this.#weights;
    const afterSpins = this.#afterSpins;
    let value = this.#dangerValue(given, lift);
    let stack = given;
    // A finished slot is judged by the stack that its spin will leave, or its roof would count as a hole.
    for (let slots = 0; slots < afterSpins.length; slots++) {
      const slot = findSlot(stack);
      if (slot === NO_SLOT) break;
      const lines = afterSpins[slots].place(stack, SLOT_SHAPES[spotRotation(slot)], spotColumn(slot), spotRow(slot));
      value += (this.#slotValues[lines] + weights.slotWait * wait) >> slots;
      if (lines < 2) break;
      stack = afterSpins[slots];
    }
    if (stack.holed !== 0) value += this.#holesValue(stack);
    if (weights.holeGaps !== 0) value += weights.holeGaps * holeGaps(stack);
    if (weights.wells !== 0) value += weights.wells * wellCells(stack);
    return value + weights.height * stack.height + this.#surfaceValue(stack);
  }

  #dangerValue({ height, heights, end }: Columns, lift: number): number {
    const weights = this.#weights;
    const excess = 8 * (height + lift) - this.#safeHeight;
    if (excess <= 0) return 0;
    const middle = (FIRST + end) >> 1;
    const underSpawn = most(most(heights[middle - 2], heights[middle - 1]), most(heights[middle], heights[middle + 1]));
    const middleExcess = most(0, excess - 8 * (height - underSpawn));
    return (weights.danger * excess * excess + weights.middleDanger * middleExcess * middleExcess) >> 6;
  }

  #holesValue({ cells, heights, holed }: Columns): number {
    const weights = this.#weights;
    let count = 0;
    let depth = 0;
    let roofs = 0;
    let overhangs = 0;
    let holeRows = 0;
    // The row of the highest hole, and in the low five bits the cells above it. It is the next to be dug out.
    let highest = 0;
    for (let left = holed; left !== 0; left &= left - 1) {
      const x = lowestBit(left);
      const height = heights[x];
      const holes = ~cells[x] & ((1 << height) - 1);
      const bottom = lowestBit(holes);
      const top = 32 - Math.clz32(holes);
      const isOneRun = holes + (1 << bottom) === 1 << top;
      const wayIn = least(most(heights[x - 1], heights[x - 2]), most(heights[x + 1], heights[x + 2]));
      count += isOneRun ? top - bottom : countBits(holes);
      roofs += isOneRun ? 1 : countBits(holes & ~(holes >> 1));
      depth += height - bottom;
      if (top > wayIn) overhangs += countBits(holes >> wayIn);
      holeRows |= holes;
      highest = most(highest, (top << 5) | (height - top));
    }
    const value = weights.holes * count + weights.holeDepth * (depth - count) + weights.roofs * roofs;
    return (
      value + weights.overhangs * overhangs + weights.holeRows * countBits(holeRows) + weights.cover * (highest & 31)
    );
  }

  /** The skyline: how even it is beside its lowest column, the well, and how ready that is for a big clear. */
  #surfaceValue(stack: Columns): number {
    const weights = this.#weights;
    const { heights, end, well } = stack;
    const floor = heights[well];
    // The steps down into the well and up out of it give way to the one across it.
    const down = well > FIRST ? heights[well - 1] - floor : 0;
    const up = well < end - 1 ? heights[well + 1] - floor : 0;
    const inset = least(well - FIRST, end - 1 - well);
    const across = inset > 0 ? most(up - down, down - up) : 0;
    const bumps = stack.bumps - down - up + across;
    const squares = stack.bumpsSquared - down * down - up * up + across * across;
    const gaps = (stack.bumps - heights[FIRST] - heights[end - 1]) >> 1;
    const depth = lowestBit(stack.loose >> floor);
    const ready = least(this.#bestClear, depth);
    let value = weights.gaps * gaps + weights.bumps * bumps + weights.bumpsSquared * squares;
    value +=
      weights.readyRows * ready +
      (ready === this.#bestClear ? weights.ready + weights.spareRows * least(4, depth - ready) : 0);
    value += inset === 0 ? weights.edgeWell : inset > 1 ? weights.innerWell : 0;
    if (weights.pits !== 0) value += this.#fitValue(stack, well);
    if (weights.uphill !== 0) value += this.#slopeValue(stack, well);
    if (this.#rowsPerTap !== 0) value += this.#reachValue(stack, well);
    return value;
  }

  /** Whether every piece has a place. It matters where pieces are hardly known ahead, and none can be held. */
  #fitValue({ heights, end }: Columns, well: number): number {
    const weights = this.#weights;
    let value =
      weights.wellInset * Math.min(3, well - FIRST, end - 1 - well) + (well === end - 1 ? weights.rightWell : 0);
    let steps = 0;
    for (let x = FIRST; x < end; x++) {
      if (x === well) continue;
      const depth = least(heights[x - 1], heights[x + 1]) - heights[x];
      if (depth >= 2) value += depth === 2 ? weights.pits : weights.deepPits + weights.pitDepth * (depth - 3);
      const step = heights[x + 1] - heights[x];
      if (x + 1 !== well && Math.abs(step) <= 1) steps |= 1 << (step + 1);
      if (x + 1 !== well && x + 1 < end && Math.abs(step) >= 3) value += weights.cliffs;
    }
    // An O needs two level columns, an S a step down, and a Z a step up.
    value += (steps & 0b010 ? 0 : weights.noFlat) + weights.noStep * countBits(~steps & 0b101);
    // A low rim lets a J or an L burn a line without covering the well.
    const rim = well === end - 1 ? heights[well - 2] - heights[well - 1] : 0;
    return value + (rim > 0 && rim <= 2 ? weights.lowRim : 0);
  }

  /** Under instant gravity, a piece cannot climb on its way out from the middle. */
  #slopeValue({ heights, end }: Columns, well: number): number {
    const weights = this.#weights;
    const middle = (FIRST + end - 1) >> 1;
    let value = 0;
    for (let x = FIRST; x < end; x++) {
      const inner = x < middle ? x + 1 : x - 1;
      const rise = heights[x] - heights[inner];
      if (x === middle || inner === well || rise <= 0) continue;
      value += weights.uphill * rise + weights.climbs;
      if (x > middle ? x < well : x > well) value += weights.climbsToWell;
    }
    return value;
  }

  /** Against gravity, each tap costs rows. A column that a piece cannot pass in time shuts off all beyond it. */
  #reachValue({ heights, height, end }: Columns, well: number): number {
    const weights = this.#weights;
    const middle = (FIRST + end) >> 1;
    let value = 0;
    for (let side = -1; side <= 1; side += 2) {
      const wall = side < 0 ? FIRST : end - 1;
      // An upright I hangs a row below the spawn.
      let room = this.#spawnRow - 1 - REACH_MARGIN;
      let excess = 0;
      for (let x = middle; x !== wall; x += side, room -= this.#rowsPerTap) excess = most(excess, heights[x] - room);
      const depth = heights[wall - side] - heights[wall];
      const shutOff = least(excess, 2 * REACH_MARGIN + 1);
      if (wall === well) value += weights.wellOutOfReach * shutOff * shutOff;
      else if (depth > 0) value += weights.wallGap * depth + weights.wallOutOfReach * shutOff * least(depth, 3);
      // Full rows need every column, so a side that lies low behind a high stack can never be cleared again.
      value += weights.cutOff * most(0, excess - REACH_MARGIN) * least(4, most(0, height - heights[wall - side] - 1));
    }
    return value + weights.tilt * (heights[FIRST] + heights[FIRST + 1] - heights[end - 2] - heights[end - 3]);
  }
}

/** The runs of empty cells along rows that holes add to those of the skyline. */
function holeGaps({ cells, heights, holed }: Columns): number {
  let sum = 0;
  for (let left = holed; left !== 0; left &= left - 1) {
    const x = lowestBit(left);
    const holes = ~cells[x] & ((1 << heights[x]) - 1);
    sum += countBits(holes & cells[x - 1]) - countBits(holes >> heights[x + 1]);
  }
  return sum;
}

/** Dellacherie's wells: the empty cells walled on both sides, each counted by its depth. */
function wellCells({ cells, end }: Columns): number {
  let sum = 0;
  for (let x = FIRST; x < end; x++) {
    for (let well = ~cells[x] & cells[x - 1] & cells[x + 1]; well !== 0; well &= well >> 1) sum += countBits(well);
  }
  return sum;
}
