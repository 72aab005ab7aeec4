// The field and the pieces, as src/movegen/flood.ts describes them. All memory is taken at the start.

export const WIDEST = 24;
export const TALLEST = 60;
/** Empty rows around the field, so that no kick or cell needs a bounds check. */
export const MARGIN = 32;
const LETTERS = 24;
const MOST_CELLS = 8;
/** A shape's offsets run from -7 to 7, which takes four vectors. */
const LONGEST_SPAN = 16;
/** Three turns lead into a rotation, each in place or by one of sixteen kicks. */
const MOST_KICKS = 51;

/** The stack in hand: one mask a row, where bit x is column x. */
export const rows = new StaticArray<i32>(TALLEST + MARGIN);

/** Where a flood keeps a rotation's mask for a row. A row's four rotations lie together, as one vector. */
export function indexOf(row: i32, rotation: i32): i32 {
  return ((MARGIN + row) << 2) + rotation;
}

/** The step from one row's index to that of the row above. */
export const UP = 4;
export const FLOOD_SIZE = UP * (TALLEST + 2 * MARGIN);

/** One way to turn into a rotation, as it moves the spot. */
export class Kick {
  from: i32 = 0;
  dx: i32 = 0;
  dy: i32 = 0;
  /** From the index of the spot that it ends at to that of the spot that it starts from. */
  back: i32 = 0;
  /** How many kicks of the same turn are tried before it. They stand just before it in the list. */
  earlier: i32 = 0;
  isDeep: bool = false;
  hasCentreRule: bool = false;
}

/** One rotation of a piece. Its offsets count from its spot: the column of its leftmost cell, and the row of its lowest. */
export class Rotation {
  number: i32 = 0;
  /** The first rotation that has the same outline. */
  outline: i32 = 0;
  /** How far its spot lies above the piece's origin. */
  bottom: i32 = 0;
  width: i32 = 0;
  height: i32 = 0;
  cellCount: i32 = 0;
  kickCount: i32 = 0;
  /** Bit x is set if column x has a cell. */
  usedColumns: i32 = 0;
  /** `dx, dy` pairs, in reading order. The corners of a T follow its four cells: the front two, and the back two. */
  cells: StaticArray<i32> = new StaticArray<i32>(2 * MOST_CELLS);
  rowMasks: StaticArray<i32> = new StaticArray<i32>(LONGEST_SPAN);
  /** For each column, how far its lowest cell lies above the spot, or -1 if it has none. */
  underside: StaticArray<i32> = new StaticArray<i32>(LONGEST_SPAN);
  /** From index `WIDEST`, with a field's width of empty columns on each side. */
  columnMasks: StaticArray<i32> = new StaticArray<i32>(2 * WIDEST);
  kicks: StaticArray<Kick> = new StaticArray<Kick>(MOST_KICKS);

  constructor(number: i32) {
    this.number = number;
    for (let index = 0; index < MOST_KICKS; index++) this.kicks[index] = new Kick();
  }
}

export const NO_SPINS = 0;
// A T spins by its corners, which is 1.
export const WHEN_HELD_FAST = 2;

/** A piece under one rule set, with its latest flood. In a mask, bit x stands for the spot in column x. */
export class Piece {
  fieldWidth: i32 = 0;
  fieldRows: i32 = 0;
  rotationCount: i32 = 0;
  spins: i32 = NO_SPINS;
  /** All ones if it can move while in the air, or while on the ground. */
  movesAloft: i32 = 0;
  movesGrounded: i32 = 0;
  /** The most rows that a kick lifts it. */
  lift: i32 = 0;
  rotations: StaticArray<Rotation> = [new Rotation(0), new Rotation(1), new Rotation(2), new Rotation(3)];
  /** The spots between the walls and under the ceiling, those that are clear of the stack too, and those reached. */
  inField: StaticArray<i32> = new StaticArray<i32>(FLOOD_SIZE);
  fits: StaticArray<i32> = new StaticArray<i32>(FLOOD_SIZE);
  reached: StaticArray<i32> = new StaticArray<i32>(FLOOD_SIZE);
  /** From this row up, `fits` and `reached` hold open sky, which one flood leaves in place for the next. */
  skyFrom: i32 = 0;
  /** Vector n has all ones in the lane of each rotation that has the outline of the rotation n + 1 before it. */
  twins: StaticArray<i32> = new StaticArray<i32>(12);
}

export const pieces = new StaticArray<Piece>(LETTERS);
for (let letter = 0; letter < LETTERS; letter++) pieces[letter] = new Piece();

/** Begins a piece anew. Its rotations follow in order, each with its cells and kicks. */
export function definePiece(letter: i32, width: i32, rowCount: i32, spins: i32, aloft: bool, grounded: bool): void {
  const piece = pieces[letter];
  piece.fieldWidth = width;
  piece.fieldRows = rowCount;
  piece.rotationCount = 0;
  piece.spins = spins;
  piece.movesAloft = aloft ? -1 : 0;
  piece.movesGrounded = grounded ? -1 : 0;
  piece.lift = 0;
  piece.skyFrom = rowCount;
  piece.inField.fill(0);
  piece.fits.fill(0);
  piece.reached.fill(0);
  piece.twins.fill(0);
}

export function addRotation(letter: i32, outline: i32, bottom: i32, width: i32, height: i32): void {
  const piece = pieces[letter];
  const rotation = piece.rotations[piece.rotationCount++];
  const number = rotation.number;
  rotation.outline = outline;
  rotation.bottom = bottom;
  rotation.width = width;
  rotation.height = height;
  rotation.cellCount = 0;
  rotation.kickCount = 0;
  rotation.usedColumns = 0;
  rotation.rowMasks.fill(0);
  rotation.underside.fill(-1);
  rotation.columnMasks.fill(0);
  const columns = ((1 << piece.fieldWidth) - 1) >> (width - 1);
  for (let row = 0; row + height <= piece.fieldRows; row++) piece.inField[indexOf(row, number)] = columns;
  for (let twin = 0; twin < number; twin++) {
    if (piece.rotations[twin].outline === outline) piece.twins[4 * (number - twin - 1) + number] = -1;
  }
}

function latestRotation(letter: i32): Rotation {
  return pieces[letter].rotations[pieces[letter].rotationCount - 1];
}

export function addCell(letter: i32, dx: i32, dy: i32): void {
  const rotation = latestRotation(letter);
  // A piece of under four cells repeats its last, since the flood always reads four.
  for (let cell = rotation.cellCount++; cell < MOST_CELLS; cell++) setPoint(letter, cell, dx, dy);
  rotation.rowMasks[dy] |= 1 << dx;
  rotation.columnMasks[WIDEST + dx] |= 1 << dy;
  rotation.underside[dx] = ctz(rotation.columnMasks[WIDEST + dx]);
  rotation.usedColumns |= 1 << dx;
}

/** Points 4 to 7 are a T's corners. */
export function setPoint(letter: i32, point: i32, dx: i32, dy: i32): void {
  const cells = latestRotation(letter).cells;
  cells[2 * point] = dx;
  cells[2 * point + 1] = dy;
}

export function addKick(letter: i32, from: i32, dx: i32, dy: i32, earlier: i32, isDeep: bool, centreRule: bool): void {
  const rotation = latestRotation(letter);
  const kick = rotation.kicks[rotation.kickCount++];
  kick.from = from;
  kick.dx = dx;
  kick.dy = dy;
  kick.back = indexOf(-dy, from) - indexOf(0, rotation.number);
  kick.earlier = earlier;
  kick.isDeep = isDeep;
  kick.hasCentreRule = centreRule;
  pieces[letter].lift = max(pieces[letter].lift, dy);
}
