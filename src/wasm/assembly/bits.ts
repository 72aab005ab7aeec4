/** Moves a row's mask to the right by `columns`, or to the left if that is negative. */
export function slide(mask: i32, columns: i32): i32 {
  return i32((u64(u32(mask)) << 32) >> u64(32 - columns));
}

/** The four integers from an index on, as the lanes of a vector. */
export function loadLanes(array: StaticArray<i32>, index: i32): v128 {
  return v128.load(changetype<usize>(array) + (index << 2));
}

export function storeLanes(array: StaticArray<i32>, index: i32, lanes: v128): void {
  v128.store(changetype<usize>(array) + (index << 2), lanes);
}

// Combining a vector with its swapped halves, and then with its swapped pairs, combines all four lanes.

export function swapHalves(lanes: v128): v128 {
  return i32x4.shuffle(lanes, lanes, 2, 3, 0, 1);
}

export function swapPairs(lanes: v128): v128 {
  return i32x4.shuffle(lanes, lanes, 1, 0, 3, 2);
}

export function sumOfLanes(lanes: v128): i32 {
  const halves = i32x4.add(lanes, swapHalves(lanes));
  return i32x4.extract_lane(i32x4.add(halves, swapPairs(halves)), 0);
}

export function highestLane(lanes: v128): i32 {
  const halves = i32x4.max_s(lanes, swapHalves(lanes));
  return i32x4.extract_lane(i32x4.max_s(halves, swapPairs(halves)), 0);
}
