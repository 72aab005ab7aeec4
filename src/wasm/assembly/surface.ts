import { Columns, end, FIRST } from './columns';
import * as weights from './weights';

// The features of a stack's skyline.

/** A way is counted as closing this many rows early, since the next piece or two will add to the stack. */
const REACH_MARGIN = 2;

/** How many rows the well should have ready. */
let bestClear = 0;
let spawnRow = 0;
let rowsPerTap = 0;

export function prepareSurface(clear: i32, spawn: i32, fall: i32): void {
  bestClear = clear;
  spawnRow = spawn;
  rowsPerTap = fall;
}

/** How even the skyline is beside its lowest column, the well, and how ready that is for a big clear. */
export function surfaceValue(stack: Columns): i32 {
  const heights = stack.heights;
  const well = stack.well;
  const floor = heights[well];
  // The steps down into the well and up out of it give way to the one across it.
  const down = select(heights[well - 1] - floor, 0, well > FIRST);
  const up = select(heights[well + 1] - floor, 0, well < end - 1);
  const inset = min(well - FIRST, end - 1 - well);
  const across = select(abs(up - down), 0, inset > 0);
  const bumps = stack.bumps - down - up + across;
  const squares = stack.bumpsSquared - down * down - up * up + across * across;
  const gaps = (stack.bumps - heights[FIRST] - heights[end - 1]) >> 1;
  const depth = ctz(stack.loose >> floor);
  const ready = min(bestClear, depth);
  let value = weights.gaps * gaps + weights.bumps * bumps + weights.bumpsSquared * squares + weights.readyRows * ready;
  value += select(weights.ready + weights.spareRows * min(4, depth - ready), 0, ready === bestClear);
  value += select(weights.edgeWell, select(weights.innerWell, 0, inset > 1), inset === 0);
  if (weights.pits !== 0) value += fitValue(heights, well);
  if (weights.uphill !== 0) value += slopeValue(heights, well);
  if (rowsPerTap !== 0) value += reachValue(heights, stack.height, well);
  return value;
}

/** Whether every piece has a place. It matters where pieces are hardly known ahead, and none can be held. */
function fitValue(heights: StaticArray<i32>, well: i32): i32 {
  let value =
    weights.wellInset * min(3, min(well - FIRST, end - 1 - well)) + (well === end - 1 ? weights.rightWell : 0);
  let steps = 0;
  for (let x = FIRST; x < end; x++) {
    if (x === well) continue;
    const depth = min(heights[x - 1], heights[x + 1]) - heights[x];
    value += select(
      select(weights.pits, weights.deepPits + weights.pitDepth * (depth - 3), depth === 2),
      0,
      depth >= 2,
    );
    if (x + 1 === well) continue;
    const step = heights[x + 1] - heights[x];
    steps |= i32(abs(step) <= 1) << (step + 1);
    value += select(weights.cliffs, 0, x + 1 < end && abs(step) >= 3);
  }
  // An O needs two level columns, an S a step down, and a Z a step up.
  value += (steps & 0b010 ? 0 : weights.noFlat) + weights.noStep * popcnt(~steps & 0b101);
  // A low rim lets a J or an L burn a line without covering the well.
  const rim = well === end - 1 ? heights[well - 2] - heights[well - 1] : 0;
  return value + (rim > 0 && rim <= 2 ? weights.lowRim : 0);
}

/** Under instant gravity, a piece cannot climb on its way out from the middle. */
function slopeValue(heights: StaticArray<i32>, well: i32): i32 {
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
function reachValue(heights: StaticArray<i32>, height: i32, well: i32): i32 {
  const middle = (FIRST + end) >> 1;
  let value = 0;
  for (let side = -1; side <= 1; side += 2) {
    const wall = side < 0 ? FIRST : end - 1;
    // An upright I hangs a row below the spawn.
    let room = spawnRow - 1 - REACH_MARGIN;
    let excess = 0;
    for (let x = middle; x !== wall; x += side, room -= rowsPerTap) excess = max(excess, heights[x] - room);
    const depth = heights[wall - side] - heights[wall];
    const shutOff = min(excess, 2 * REACH_MARGIN + 1);
    if (wall === well) value += weights.wellOutOfReach * shutOff * shutOff;
    else if (depth > 0) value += weights.wallGap * depth + weights.wallOutOfReach * shutOff * min(depth, 3);
    // Full rows need every column, so a side that lies low behind a high stack can never be cleared again.
    value += weights.cutOff * max(0, excess - REACH_MARGIN) * min(4, max(0, height - heights[wall - side] - 1));
  }
  return value + weights.tilt * (heights[FIRST] + heights[FIRST + 1] - heights[end - 2] - heights[end - 3]);
}
