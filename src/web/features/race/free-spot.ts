export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The empty boxes within `bounds`, each as tall as it can be between its two sides. */
function* emptyBoxes(bounds: Box, taken: readonly Box[]): Generator<Box> {
  for (const left of [bounds.left, ...taken.map((box) => box.right)]) {
    for (const right of [bounds.right, ...taken.map((box) => box.left)]) {
      const inTheWay = taken.filter((box) => box.left < right && box.right > left).sort((a, b) => a.top - b.top);
      let { top } = bounds;
      for (const next of [...inTheWay, { top: bounds.bottom, bottom: bounds.bottom }]) {
        if (right > left && next.top > top) yield { left, top, right, bottom: next.top };
        top = Math.max(top, next.bottom);
      }
    }
  }
}

/** The box of most `worth` within `bounds` that overlaps nothing `taken`. */
export function freeSpot(bounds: Box, taken: readonly Box[], worth: (box: Box) => number): Box | undefined {
  return [...emptyBoxes(bounds, taken)].sort((a, b) => worth(b) - worth(a))[0];
}
