import {
  cellsAt,
  PIECES,
  type Piece,
  type Point,
  parseOffsets,
  type Shape,
  type ShapeTable,
  shapesOf,
} from '../engine/piece.ts';
import { type Field, type Kicks, type Rules, type ScoreGrades, spawnOrigin } from '../engine/rules.ts';
import { rulesProblem } from '../i18n/problems/rules.ts';

// What a schema cannot say: that values which are each in range make sense together.

const FOUR_CELLS = /^\s*(-?[0-4],-?[0-4]\s+){3}-?[0-4],-?[0-4]\s*$/;
const UNPRINTABLE = /^\s|\s$|[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/u;

export function checkRules(rules: Rules): void {
  const { field, controls, gravity, entryDelay, levels, grades } = rules;
  checkName('name', rules.name);
  checkAtMost('field.peek', field.peek, 'field.hidden', field.hidden);
  checkShapes(rules.shapes);
  checkKicks(rules);
  checkSpawn(rules);
  checkDistinct('turns', rules.turns);
  if (controls.kind === 'joypad') checkAtMost('controls.repeat', controls.repeat, 'controls.das', controls.das);
  if ('table' in gravity) checkRising('gravity.table', gravity.table);
  if ('table' in entryDelay) checkRising('entryDelay.table', entryDelay.table);
  if (levels.kind === 'lines') checkAtMost('levels.first', levels.first, 'levels.maxStart', levels.maxStart);
  if (grades.kind === 'score') checkGrades(grades);
  checkEndingCells(rules);
  checkDistinct('keys', Object.values(rules.keys ?? {}).flat());
}

function checkName(path: string, name: string): void {
  if (UNPRINTABLE.test(name)) throw rulesProblem.badName(name).at(path);
}

function checkAtMost(path: string, value: number, otherPath: string, most: number): void {
  if (value > most) throw rulesProblem.above(value, otherPath, most).at(path);
}

function checkDistinct(path: string, items: readonly string[]): void {
  const repeated = items.find((item, index) => items.indexOf(item) < index);
  if (repeated) throw rulesProblem.repeated(repeated).at(path);
}

function checkRising(path: string, table: readonly (readonly [number, unknown])[]): void {
  const index = table.findIndex(([from], row) => row > 0 && from <= table[row - 1][0]);
  if (index > 0) throw rulesProblem.notRising(table[index][0], table[index - 1][0]).at(`${path}[${index}]`);
}

export function checkShapes(shapes: ShapeTable): void {
  for (const piece of PIECES) checkRotations(piece, shapes[piece]);
}

function checkRotations(piece: Piece, rotations: readonly string[]): void {
  if (rotations.length === 3) throw rulesProblem.threeStates().at(`shapes.${piece}`);
  rotations.forEach((text, index) => {
    const path = `shapes.${piece}[${index}]`;
    if (!FOUR_CELLS.test(text)) throw rulesProblem.badShape(text).at(path);
    if (!isJoined(parseOffsets(text))) throw rulesProblem.looseCells(text).at(path);
  });
}

/** Four different cells are all joined exactly when at least three pairs of them share an edge. */
export function isJoined(cells: readonly Point[]): boolean {
  const distances = cells.flatMap(([x, y], index) =>
    cells.slice(index + 1).map(([otherX, otherY]) => Math.abs(x - otherX) + Math.abs(y - otherY)),
  );
  return !distances.includes(0) && distances.filter((distance) => distance === 1).length >= 3;
}

export function needsFourRotations({ kind }: Kicks): boolean {
  return kind === 'srs' || kind === 'srs-plus';
}

export function twoRotationPiece(shapes: ShapeTable): Piece | undefined {
  return PIECES.find((piece) => shapes[piece].length === 2);
}

function checkKicks({ kicks, shapes }: Rules): void {
  const piece = needsFourRotations(kicks) && twoRotationPiece(shapes);
  if (piece) throw rulesProblem.kicksNeedFourStates(kicks.kind, piece).at('kicks');
}

/** The cells that a new piece may cover, in whichever rotation it enters. */
export function spawnCells(rules: Pick<Rules, 'shapes' | 'spawn'>, piece: Piece): Point[] {
  const rotations = shapesOf(rules.shapes)[piece];
  const entering: readonly Shape[] = rules.spawn.state === 'random' ? rotations : [rotations[0]];
  return entering.flatMap((shape) => cellsAt(shape, ...spawnOrigin(rules, piece)));
}

function checkSpawn(rules: Rules): void {
  const { width, height, hidden } = rules.field;
  for (const piece of PIECES) {
    const stray = spawnCells(rules, piece).find((cell) => isOutside(rules.field, cell));
    if (stray) throw rulesProblem.cannotSpawn(piece, ...stray, width, height + hidden).at('spawn');
  }
}

function checkEndingCells({ ending, field }: Rules): void {
  const index = ending.cells.findIndex((cell) => isOutside(field, cell));
  if (index < 0) return;
  const rows = field.height + field.hidden;
  throw rulesProblem.outsideField(...ending.cells[index], field.width, rows).at(`ending.cells[${index}]`);
}

function isOutside({ width, height, hidden }: Field, [x, y]: Point): boolean {
  return x < 0 || x >= width || y < 0 || y >= height + hidden;
}

function checkGrades({ ladder, master }: ScoreGrades): void {
  const names = [...ladder.map(([, name]) => name), master];
  checkRising('grades.ladder', ladder);
  checkDistinct('grades', names);
  for (const name of names) checkName('grades', name);
}
