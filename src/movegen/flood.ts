import { LETTERS, type Location, type Piece, type Shape, shapesOf } from '../engine/piece.ts';
import { type Rules, spawnOrigin } from '../engine/rules.ts';
import { scoresSpins } from '../engine/scoring.ts';
import { cornersOf, isT } from '../engine/spin.ts';
import { listedSpots, loadRows, wasm } from '../wasm/wasm.ts';
import { type Entrance, entrancesOf, openSkyHeight, sameOutline } from './geometry.ts';

/** How a piece spins, as the WebAssembly module numbers the ways. */
const SPINS = { never: 0, byCorners: 1, whenHeldFast: 2 };

/** By letter, the flood whose piece the module holds. */
const loaded: (Flood | undefined)[] = LETTERS.map(() => undefined);

/**
 * Finds every place where one piece can come to rest, without allocating. All floods work in one WebAssembly module,
 * so read the result of each `fill` before the next.
 */
export class Flood {
  readonly shapes: readonly Shape[];
  /** The piece's number in the module. */
  readonly letter: number;
  readonly #rules: Rules;
  readonly #instant: boolean;
  readonly #entrances: readonly Entrance[][];
  readonly #spawn: Location;
  readonly #skyHeight: number;
  #height = 0;

  /** With `instant` gravity, a piece falls as far as it can before each move. */
  constructor(rules: Rules, piece: Piece, instant = false) {
    const [x, y] = spawnOrigin(rules, piece);
    this.shapes = shapesOf(rules.shapes)[piece];
    this.letter = LETTERS.indexOf(piece);
    this.#rules = rules;
    this.#instant = instant;
    this.#entrances = entrancesOf(rules, piece);
    this.#spawn = { piece, rotation: 0, x, y };
    this.#skyHeight = instant ? -1 : openSkyHeight(rules, piece, this.#entrances);
  }

  /**
   * Floods a stack of `height` rows, from the spawn or from where the piece is. With `rowsPerTap`, the piece falls that
   * far from one tap to the next.
   */
  fill(rows: ArrayLike<number>, height: number, from: Location | null = null, rowsPerTap = 0): void {
    const { letter } = this;
    if (loaded[letter] !== this) this.#load();
    loadRows(rows, height);
    this.#height = height;
    if (from === null && rowsPerTap === 0 && height <= this.#skyHeight) wasm.floodFromSky(letter, height);
    else {
      const { rotation, x, y } = from ?? this.#spawn;
      const { left, bottom } = this.shapes[rotation];
      wasm.floodFrom(letter, rotation, x + left, y + bottom, from === null && this.#rules.spawn.stepDown, rowsPerTap);
    }
  }

  /** How many different sets of cells the piece can lock in. */
  count(): number {
    return wasm.countSpots(this.letter, this.#height);
  }

  /** Writes one spot for each set of cells, with its best spin, to `out`, or only in the module. Returns how many. */
  list(out?: Int32Array): number {
    const count = wasm.listSpots(this.letter, this.#height);
    if (out) for (let index = 0; index < count; index++) out[index] = listedSpots[index];
    return count;
  }

  #load(): void {
    const { letter, shapes } = this;
    const { field, scoring, allSpin, lock } = this.#rules;
    const byCorners = isT(this.#spawn.piece, shapes[0]);
    const spins = scoresSpins(scoring) && (byCorners || allSpin) ? (byCorners ? 'byCorners' : 'whenHeldFast') : 'never';
    wasm.definePiece(
      letter,
      field.width,
      field.height + field.hidden,
      SPINS[spins],
      !this.#instant,
      lock.kind !== 'touch',
    );
    for (const [rotation, shape] of shapes.entries()) {
      const { cells, left, right, bottom, top } = shape;
      const outline = shapes.findIndex((other) => sameOutline(shape, other));
      wasm.addRotation(letter, outline, bottom, right - left + 1, top - bottom + 1);
      for (const [dx, dy] of cells.toSorted((a, b) => b[1] - a[1] || a[0] - b[0]))
        wasm.addCell(letter, dx - left, dy - bottom);
      const corners = byCorners ? cornersOf(shape) : null;
      for (const [index, [dx, dy]] of (corners ? [...corners.front, ...corners.back] : []).entries()) {
        wasm.setPoint(letter, cells.length + index, dx - left, dy - bottom);
      }
      for (const { from, kicks, hasCentreRule } of this.#entrances[rotation]) {
        for (const [index, { dx, dy, isDeep }] of kicks.entries())
          wasm.addKick(letter, from, dx, dy, index, isDeep, hasCentreRule);
      }
    }
    loaded[letter] = this;
  }
}
