import built from './built/search.json' with { type: 'json' };

// The flood fill and the evaluation, compiled from ./assembly/, where each function is described. A thread has one
// instance, which holds one stack and one piece for each letter, so a caller loads its own before it asks.

// biome-ignore format: a signature a line
interface Exports {
  readonly memory: WebAssembly.Memory;
  rowsAddress(): number;
  spotsAddress(): number;
  definePiece(letter: number, width: number, rows: number, spins: number, aloft: boolean, grounded: boolean): void;
  addRotation(letter: number, outline: number, bottom: number, width: number, height: number): void;
  addCell(letter: number, dx: number, dy: number): void;
  setPoint(letter: number, point: number, dx: number, dy: number): void;
  addKick(letter: number, from: number, dx: number, dy: number, earlier: number, isDeep: boolean, centreRule: boolean): void;
  floodFromSky(letter: number, height: number): void;
  floodFrom(letter: number, rotation: number, column: number, row: number, stepsDown: boolean, rowsPerTap: number): void;
  countSpots(letter: number, height: number): number;
  listSpots(letter: number, height: number): number;
  prepareField(width: number, visible: number, rows: number, span: number, lockOut: boolean, death: number): void;
  addHazard(x: number, y: number, cost: number): void;
  prepareEvaluation(safeEighths: number): void;
  prepareSurface(bestClear: number, spawnRow: number, rowsPerTap: number): void;
  surveyStack(height: number): void;
  scoreSpots(letter: number, count: number, risen: number, due: number, incoming: number, wait: number, quiet: number, parentScore: number, best: number): number;
  valueAfter(lift: number, wait: number): number;
}

/** What `scoreSpots` asks of its caller. `placed` is what the piece's place adds to the worth of its lock. */
export interface Listener {
  /** The score that a placement must beat to be kept. */
  cutoff(): number;
  /** Takes a placement that clears nothing and beats the cutoff. */
  keep(spot: number, placed: number, score: number): void;
  /** Returns the score of a placement that clears lines, and keeps it if it beats the cutoff. */
  scoreClear(spot: number, lines: number, placed: number, isEmpty: boolean): number;
}

let listener: Listener;

export function setListener(next: Listener): void {
  listener = next;
}

const score: Listener = {
  cutoff: () => listener.cutoff(),
  keep: (spot, placed, value) => listener.keep(spot, placed, value),
  scoreClear: (spot, lines, placed, isEmpty) => listener.scoreClear(spot, lines, placed, Boolean(isEmpty)),
};

const bytes = Uint8Array.from(atob(built.base64), (character) => character.charCodeAt(0));
// Chrome before 115 refuses to compile over 4 kB like this on a page's thread.
const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { score: { ...score } });

export const wasm = exports as unknown as Exports;

/** What `listSpots` has written. */
export const listedSpots = new Int32Array(wasm.memory.buffer, wasm.spotsAddress());

const loadedRows = new Int32Array(wasm.memory.buffer, wasm.rowsAddress());
let loadedHeight = 0;

export function loadRows(rows: ArrayLike<number>, height: number): void {
  for (let row = 0; row < height; row++) loadedRows[row] = rows[row];
  for (let row = height; row < loadedHeight; row++) loadedRows[row] = 0;
  loadedHeight = height;
}

let loadedWeights: object | undefined;

/** Sets those of the weights that the module has. */
export function loadWeights(weights: Readonly<Record<string, number>>): void {
  if (weights === loadedWeights) return;
  loadedWeights = weights;
  for (const [name, weight] of Object.entries(weights)) {
    const global = exports[name];
    if (global instanceof WebAssembly.Global) global.value = weight;
  }
}
