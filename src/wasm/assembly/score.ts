import { loadLanes } from './bits';
import { COLUMN_ROWS, Columns, FIRST, setWidth } from './columns';
import { glance, stackValue } from './evaluation';
import { MARGIN, pieces, Rotation, rows, TALLEST } from './piece';
import { spotColumn, spotRotation, spotRow, spots } from './spots';
import * as weights from './weights';

// Scores each listed spot. This is where the search spends its time. `Listener` in src/wasm/wasm.ts explains these three.
declare function cutoff(): f64;
declare function keep(spot: i32, placed: i32, score: f64): void;
declare function scoreClear(spot: i32, lines: i32, placed: i32, isEmpty: bool): f64;

/** A placement may score this much more than a glance at it suggests. */
const GLANCE_ERROR = 120;
/** Stands for no placement at all. */
const NO_MESS = i32.MIN_VALUE;
/** The cells that end a game, and eight for each of 24 pieces to spawn in. */
const MOST_HAZARDS = 240;

/** The stack of the position, and that after the placement being scored. */
const before = new Columns();
const after = new Columns();
const messes = new StaticArray<i32>(spots.length);
const tallRows = new StaticArray<i32>(TALLEST + MARGIN);
/** `x, y, cost` for each, lowest first. */
const hazards = new StaticArray<i32>(3 * MOST_HAZARDS);
let hazardsEnd = 0;
let fullRow = 0;
let visibleRows = 0;
let fieldRows = 0;
let hasLockOut = false;
let death = 0;
/** The most rows that a piece adds to the stack. */
let span = 0;
let height = 0;
/** The rows that are left out at the bottom of a stack too tall for its columns' masks. */
let floor = 0;

export function prepareField(width: i32, visible: i32, all: i32, longestSpan: i32, lockOut: bool, cost: i32): void {
  setWidth(width);
  before.reset();
  after.reset();
  hazardsEnd = 0;
  fullRow = (1 << width) - 1;
  visibleRows = visible;
  fieldRows = all;
  span = longestSpan;
  hasLockOut = lockOut;
  death = cost;
}

export function addHazard(x: i32, y: i32, cost: i32): void {
  hazards[hazardsEnd++] = x;
  hazards[hazardsEnd++] = y;
  hazards[hazardsEnd++] = cost;
}

/** Takes `rows` as the position to score from. */
export function surveyStack(stackHeight: i32): void {
  height = stackHeight;
  floor = max(0, height + span - COLUMN_ROWS);
  if (floor === 0) before.load(rows, 0, height);
}

/** What the stack after the latest placement promises. */
export function valueAfter(lift: i32, wait: i32): i32 {
  return stackValue(after, floor + lift, wait);
}

/**
 * Scores the first `count` spots, and returns the best score, or `best` if none is better. Garbage has lifted the stack
 * by `risen` rows. A lock that clears nothing lets `due` more in, of `incoming`, and its score starts from `quiet`.
 */
export function scoreSpots(
  letter: i32,
  count: i32,
  risen: i32,
  due: i32,
  incoming: i32,
  wait: i32,
  quiet: f64,
  parentScore: f64,
  best: f64,
): f64 {
  const rotations = pieces[letter].rotations;
  let bar = cutoff();
  // Most placements leave holes, and a glance shows that they cannot be among the best.
  let candidates = 0;
  let leastMess = NO_MESS;
  let limit = messLimit(bar, parentScore);
  for (let index = 0; index < count; index++) {
    const spot = spots[index];
    const mess = messOf(rotations[spotRotation(spot)], spotColumn(spot), spotRow(spot));
    spots[candidates] = spot;
    messes[candidates] = mess;
    candidates += i32(mess >= limit);
    leastMess = max(leastMess, select(mess, NO_MESS, mess < limit));
  }
  for (let index = 0; index < candidates; index++) {
    if (messes[index] < limit) {
      leastMess = max(leastMess, messes[index]);
      continue;
    }
    const spot = spots[index];
    const rotation = rotations[spotRotation(spot)];
    const column = spotColumn(spot);
    const row = spotRow(spot);
    const lines =
      floor > 0 ? placeOnTall(rotation, column, row) : after.place(before, rotation.columnMasks, column, row);
    const base = floor + risen + (lines > 0 ? 0 : due);
    let placed = weights.landing * (2 * row + rotation.height - 1);
    if (after.height + base > hazards[1] || row + risen >= visibleRows) placed += peril(base, row + risen);
    let score: f64;
    if (lines > 0) {
      placed += weights.eroded * lines * cellsCleared(rotation, column, row);
      score = scoreClear(spot, lines, placed, after.height + risen === 0);
    } else {
      score = quiet + f64(placed + valueAfter(risen + incoming, wait));
      if (score > bar) keep(spot, placed, score);
    }
    if (score > bar) bar = cutoff();
    if (score > best) best = score;
    limit = messLimit(bar, parentScore);
  }
  return leastMess === NO_MESS ? best : max(best, parentScore + f64(leastMess));
}

/** A placement whose mess is below this is not worth scoring. */
function messLimit(bar: f64, parentScore: f64): i32 {
  return i32(min(0, max(f64(NO_MESS), bar - parentScore - GLANCE_ERROR)));
}

/** What a glance makes of a placement, or 0 if it must be scored in full, as one that clears a row is. */
function messOf(rotation: Rotation, column: i32, row: i32): i32 {
  let fullRows = floor;
  for (let index = 0; index < rotation.height; index += 4) {
    const filled = v128.or(loadLanes(rows, row + index), i32x4.shl(loadLanes(rotation.rowMasks, index), column));
    fullRows |= i32x4.bitmask(i32x4.eq(filled, i32x4.splat(fullRow)));
  }
  return select(0, glance(before.heights, rotation, column, row), fullRows);
}

function rowWith(rotation: Rotation, column: i32, row: i32, y: i32): i32 {
  return u32(y - row) < u32(rotation.height) ? rows[y] | (rotation.rowMasks[y - row] << column) : rows[y];
}

function placeOnTall(rotation: Rotation, column: i32, row: i32): i32 {
  const top = max(height, row + rotation.height);
  let kept = 0;
  for (let y = 0; y < top; y++) {
    tallRows[kept] = rowWith(rotation, column, row, y);
    if (tallRows[kept] !== fullRow) kept++;
  }
  after.load(tallRows, floor, min(floor + COLUMN_ROWS, kept));
  return top - kept;
}

/** How many of a piece's own cells lie in the rows that it fills. */
function cellsCleared(rotation: Rotation, column: i32, row: i32): i32 {
  let cells = 0;
  for (let index = 0; index < rotation.height; index++) {
    const mask = rotation.rowMasks[index];
    if ((rows[row + index] | (mask << column)) === fullRow) cells += popcnt(mask);
  }
  return cells;
}

/** The cost of ending the game, or of risking that, with the scored stack standing on `base` rows. */
function peril(base: i32, pieceRow: i32): i32 {
  const top = base + after.height;
  let sum = (hasLockOut && pieceRow >= visibleRows) || top > fieldRows ? death : 0;
  for (let at = 0; at < hazardsEnd && hazards[at + 1] < top; at += 3) {
    const y = hazards[at + 1] - base;
    if (y >= 0 && (after.cells[FIRST + hazards[at]] >> y) & 1) sum += hazards[at + 2];
  }
  return sum;
}
