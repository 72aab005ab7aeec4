import { type Location, type Piece, type Point, type Shape, shapesOf } from '../engine/piece.ts';
import { type Rules, spawnOrigin } from '../engine/rules.ts';
import { scoresSpins } from '../engine/scoring.ts';
import { cornersOf, isT } from '../engine/spin.ts';
import { countBits, lowestBit, slide } from './bits.ts';
import { cellPairsOf, entrancesOf, type Layer, MARGIN, openSkyHeight, sameOutline } from './geometry.ts';
import { race } from './race.ts';
import { makeSpot } from './spot.ts';

/**
 * Finds every place where one piece can come to rest, for a whole row of positions at a time and without
 * allocating. Falls and shifts spread downward in one sweep. Then only the pockets that it missed ask whether
 * some turn leads into them, and the two steps repeat until nothing changes.
 */
export class Flood {
  readonly shapes: readonly Shape[];
  readonly #layers: readonly Layer[];
  /** The layers, grouped by outline. */
  readonly #outlines: readonly (readonly Layer[])[];
  readonly #spawn: Location;
  readonly #stepsDown: boolean;
  readonly #skyHeight: number;
  /** All ones if a piece can move while in the air, or while on the ground. */
  readonly #movesAloft: number;
  readonly #movesGrounded: number;
  /** Whether the piece spins wherever it is held fast. */
  readonly #isAllSpin: boolean;
  /** Whether it has more than four cells. */
  readonly #isLarge: boolean;
  readonly #fullRow: number;
  readonly #fits: Int32Array;
  readonly #reached: Int32Array;
  #rows: Int32Array = new Int32Array(0);
  #height = 0;
  /** From this row up, both arrays hold open sky, which one fill leaves in place for the next. */
  #skyFrom: number;

  /** With `instant` gravity, a piece falls as far as it can before each move. */
  constructor(rules: Rules, piece: Piece, instant = false) {
    const { width, height, hidden } = rules.field;
    const entrances = entrancesOf(rules, piece);
    const stride = height + hidden + MARGIN;
    const [x, y] = spawnOrigin(rules, piece);
    this.shapes = shapesOf(rules.shapes)[piece];
    this.#fullRow = (1 << width) - 1;
    this.#layers = this.shapes.map((shape, rotation) => ({
      rotation,
      shape,
      base: MARGIN + rotation * stride,
      columns: this.#fullRow >>> (shape.right - shape.left),
      rowCount: height + hidden - (shape.top - shape.bottom),
      cells: cellPairsOf(shape),
      entrances: entrances[rotation],
      corners: isT(piece, shape) && scoresSpins(rules.scoring) ? cornersOf(shape) : null,
    }));
    this.#outlines = this.#layers
      .map(({ shape }) => this.#layers.filter((other) => sameOutline(shape, other.shape)))
      .filter((group, rotation) => group[0].rotation === rotation);
    this.#spawn = { piece, rotation: 0, x, y };
    this.#isAllSpin = !isT(piece, this.shapes[0]) && rules.allSpin === true && scoresSpins(rules.scoring);
    this.#isLarge = this.shapes[0].cells.length > 4;
    this.#stepsDown = rules.spawn.stepDown;
    this.#skyHeight = instant ? -1 : openSkyHeight(rules, piece, entrances);
    this.#movesAloft = instant ? 0 : -1;
    this.#movesGrounded = rules.lock.kind === 'touch' ? 0 : -1;
    this.#fits = new Int32Array(MARGIN + this.shapes.length * stride);
    this.#reached = new Int32Array(this.#fits.length);
    this.#skyFrom = height + hidden;
  }

  /**
   * Floods a stack of `height` rows, from the spawn or from where the piece is. `rows` spans the whole field. With
   * `rowsPerTap`, the piece falls that far from one tap to the next.
   */
  fill(rows: Int32Array, height: number, from: Location | null = null, rowsPerTap = 0): void {
    this.#rows = rows;
    this.#height = height;
    const isUnderSky = from === null && rowsPerTap === 0 && height <= this.#skyHeight;
    const top = isUnderSky ? height : rows.length;
    const layers = this.#layers;
    let pockets = 0;
    for (let rotation = 0; rotation < layers.length; rotation++) pockets |= this.#drop(layers[rotation], top);
    if (this.#isLarge) for (const layer of layers) pockets |= this.#blockByOtherCells(layer, top);
    this.#skyFrom = top;
    if (!isUnderSky) this.#enter(from ?? this.#spawn, from === null && this.#stepsDown);
    if (rowsPerTap > 0)
      race(layers, this.#fits, this.#reached, (from ?? this.#spawn).y, rowsPerTap, this.#movesGrounded);
    else if (pockets !== 0) while (this.#fillPockets(top));
  }

  /** How many different sets of cells the piece can lock in. */
  count(): number {
    const outlines = this.#outlines;
    let count = 0;
    for (let index = 0; index < outlines.length; index++) {
      const outline = outlines[index];
      for (let row = 0; row <= this.#height; row++) {
        let resting = 0;
        for (let twin = 0; twin < outline.length; twin++) resting |= this.#resting(outline[twin].base + row);
        if (resting !== 0) count += countBits(resting);
      }
    }
    return count;
  }

  /** Writes one spot for each set of cells, with its best spin, from `out[at]`. Returns the index after the last. */
  list(out: Int32Array, at = 0): number {
    let end = at;
    for (const outline of this.#outlines) {
      const bestSpin = outline[0].corners || this.#isAllSpin ? 2 : 0;
      for (let row = 0; row <= this.#height; row++) {
        let listed = 0;
        for (let spin = bestSpin; spin >= 0; spin--) {
          for (let twin = 0; twin < outline.length; twin++) {
            const layer = outline[twin];
            let spots = this.#resting(layer.base + row) & ~listed;
            if (spots !== 0 && spin > 0) spots = this.#spins(layer, row, spots, spin === 2);
            listed |= spots;
            for (; spots !== 0; spots &= spots - 1) out[end++] = makeSpot(layer.rotation, lowestBit(spots), row, spin);
          }
        }
      }
    }
    return end;
  }

  #resting(at: number): number {
    return this.#reached[at] & ~this.#fits[at - 1];
  }

  /** The spots of a row from which the piece may shift or turn. */
  #movable(at: number): number {
    const aloft = this.#fits[at - 1];
    return (aloft & this.#movesAloft) | (~aloft & this.#movesGrounded);
  }

  /** Finds where a rotation fits below row `top`, and lets it fall straight in from there. Nonzero if that left any out. */
  #drop({ base, columns, rowCount, cells }: Layer, top: number): number {
    const fits = this.#fits;
    const reached = this.#reached;
    const rows = this.#rows;
    for (let row = Math.min(this.#skyFrom, rowCount) - 1; row >= top; row--) {
      fits[base + row] = columns;
      reached[base + row] = columns;
    }
    // biome-ignore format: the first four cells, unrolled
    const x0 = cells[0], y0 = cells[1], x1 = cells[2], y1 = cells[3], x2 = cells[4], y2 = cells[5], x3 = cells[6], y3 = cells[7];
    let falling = top < rowCount ? columns : 0;
    let missed = 0;
    for (let row = Math.min(top, rowCount) - 1; row >= 0; row--) {
      const blocked = (rows[row + y0] >> x0) | (rows[row + y1] >> x1) | (rows[row + y2] >> x2) | (rows[row + y3] >> x3);
      const free = columns & ~blocked;
      falling &= free;
      fits[base + row] = free;
      reached[base + row] = falling;
      missed |= free ^ falling;
    }
    return missed;
  }

  /** Narrows what `#drop` found by the cells past the fourth. A loop over them there would slow every piece by 5%. */
  #blockByOtherCells({ base, rowCount, cells }: Layer, top: number): number {
    let falling = -1;
    let missed = 0;
    for (let row = Math.min(top, rowCount) - 1; row >= 0; row--) {
      let free = this.#fits[base + row];
      for (let cell = 8; cell < cells.length; cell += 2) free &= ~(this.#rows[row + cells[cell + 1]] >> cells[cell]);
      falling &= free & this.#reached[base + row];
      this.#fits[base + row] = free;
      this.#reached[base + row] = falling;
      missed |= free ^ falling;
    }
    return missed;
  }

  #enter({ rotation, x, y }: Location, stepsDown: boolean): void {
    const { base, shape } = this.#layers[rotation];
    const at = base + y + shape.bottom;
    const spot = this.#fits[at] & (1 << (x + shape.left));
    this.#reached[stepsDown && this.#fits[at - 1] & spot ? at - 1 : at] = spot;
  }

  /** Tries every move into each spot that fits but is not yet reached. Returns whether any was gained. */
  #fillPockets(top: number): boolean {
    const fits = this.#fits;
    const reached = this.#reached;
    const layers = this.#layers;
    let hasGained = false;
    let isAnyLeft = false;
    for (let rotation = 0; rotation < layers.length; rotation++) {
      const layer = layers[rotation];
      for (let row = top - 1; row >= 0; row--) {
        const at = layer.base + row;
        const free = fits[at];
        const before = reached[at];
        if (free === before) continue;
        let now = this.#spread(at, before | (reached[at + 1] & free));
        if (now !== free) {
          const turned = this.#turnsInto(layer, row, free & ~now, false);
          if (turned !== 0) now = this.#spread(at, now | turned);
          if (now !== free) isAnyLeft = true;
        }
        reached[at] = now;
        if (now !== before) hasGained = true;
      }
    }
    return hasGained && isAnyLeft;
  }

  /** Shifts spots left and right along their row as far as they go. */
  #spread(at: number, spots: number): number {
    const free = this.#fits[at];
    const movable = this.#movable(at);
    for (let all = spots; ; ) {
      const moving = all & movable;
      const wider = all | (((moving << 1) | (moving >> 1)) & free);
      if (wider === all) return all;
      all = wider;
    }
  }

  /** Those of `targets` at which a turn from some reached spot ends. */
  #turnsInto(layer: Layer, row: number, targets: number, onlyDeep: boolean): number {
    const fits = this.#fits;
    const { entrances } = layer;
    let arrived = 0;
    for (let way = 0; way < entrances.length; way++) {
      const { from, kicks, hasCentreRule } = entrances[way];
      const origin = this.#layers[from];
      for (let index = 0; index < kicks.length; index++) {
        const { dx, dy, isDeep } = kicks[index];
        const at = origin.base + row - dy;
        let sources = slide(targets, -dx) & this.#reached[at];
        if (sources === 0 || (onlyDeep && !isDeep)) continue;
        // A kick is used only where every earlier one failed.
        for (let earlier = 0; earlier < index && sources !== 0; earlier++) {
          sources &= ~slide(fits[layer.base + row - dy + kicks[earlier].dy], -kicks[earlier].dx);
        }
        if (sources === 0) continue;
        if (hasCentreRule && index > 0) sources &= ~this.#centreBlocked(layer, row - dy + kicks[0].dy, kicks[0].dx);
        arrived |= slide(sources & this.#movable(at), dx);
      }
    }
    return arrived;
  }

  /** The centre-column rule, for a turn in place that moves the spot by `dx`: where it forbids a kick. */
  #centreBlocked({ cells }: Layer, row: number, dx: number): number {
    let decided = 0;
    let forbidden = 0;
    for (let cell = 0; cell < cells.length; cell += 2) {
      const blocked = this.#blocked(dx + cells[cell], row + cells[cell + 1]);
      if (dx + cells[cell] === 1) forbidden |= blocked & ~decided;
      decided |= blocked;
    }
    return forbidden;
  }

  /** Those of a row's resting `spots` that can be entered by a spin: a full one, or any. */
  #spins(layer: Layer, row: number, spots: number, onlyFull: boolean): number {
    const { corners, shape } = layer;
    if (this.#isAllSpin) {
      const at = layer.base + row;
      const fast = spots & ~(this.#fits[at + 1] | (this.#fits[at] << 1) | (this.#fits[at] >> 1));
      return fast && this.#turnsInto(layer, row, fast, false);
    }
    if (!corners) return 0;
    const a = this.#corner(shape, corners.front[0], row);
    const b = this.#corner(shape, corners.front[1], row);
    const c = this.#corner(shape, corners.back[0], row);
    const d = this.#corner(shape, corners.back[1], row);
    const wedged = spots & ((a & b & (c | d)) | (c & d & (a | b)));
    if (wedged === 0) return 0;
    const turned = this.#turnsInto(layer, row, wedged, false);
    return onlyFull && turned !== 0 ? (turned & a & b) | this.#turnsInto(layer, row, turned, true) : turned;
  }

  #corner({ left, bottom }: Shape, corner: Point, row: number): number {
    return this.#blocked(corner[0] - left, row + corner[1] - bottom);
  }

  /** The columns that have a filled cell or a wall `dx` to their right, on `row`. */
  #blocked(dx: number, row: number): number {
    if (row < 0 || row >= this.#rows.length) return -1;
    return ~slide(this.#fullRow & ~this.#rows[row], -dx);
  }
}
