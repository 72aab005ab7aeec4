import { isBlocked } from '../engine/board.ts';
import {
  cellsAt,
  MOST_CELLS,
  type Piece,
  type Point,
  parseOffsets,
  piecesOf,
  type Shape,
  type ShapeTable,
  shapesOf,
} from '../engine/piece.ts';
import { type Field, type Kicks, type Rules, type ScoreGrades, spawnOrigin } from '../engine/rules.ts';
import { within } from '../i18n/problem.ts';
import { rulesProblem } from '../i18n/problems/rules.ts';
import { isUsualPiece } from './pieces.ts';
import { checkPieces, readBoard } from './position.ts';

// What a schema cannot say: that values which are each in range make sense together.

const CELLS = /^\s*(-?[0-7],-?[0-7](\s+|$))+$/;
const COLOR = /^\s*#([\da-f]{3}){1,2}\s*$/i;
const UNPRINTABLE = /^\s|\s$|[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/u;

export function checkRules(rules: Rules): void {
  const { field, controls, gravity, entryDelay, levels, grades } = rules;
  checkName('name', rules.name);
  checkAtMost('field.peek', field.peek, 'field.hidden', field.hidden);
  checkShapes(rules.shapes);
  checkKicks(rules);
  checkSpawn(rules);
  checkWeights(rules);
  checkColors(rules);
  checkDistinct('turns', rules.turns);
  if (controls.kind === 'joypad') checkAtMost('controls.repeat', controls.repeat, 'controls.das', controls.das);
  if ('table' in gravity)
    checkRising(
      'gravity.table',
      gravity.table.map(([from]) => from),
    );
  if ('table' in entryDelay)
    checkRising(
      'entryDelay.table',
      entryDelay.table.map(([from]) => from),
    );
  if (levels.kind === 'score') checkRising('levels.at', levels.at);
  if ('every' in levels) checkAtMost('levels.first', levels.first ?? 0, 'levels.maxStart', levels.maxStart);
  if (grades.kind === 'score') checkGrades(grades);
  checkEndingCells(rules);
  within('start', () => checkStart(rules));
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

function checkRising(path: string, values: readonly number[]): void {
  const index = values.findIndex((value, row) => row > 0 && value <= values[row - 1]);
  if (index > 0) throw rulesProblem.notRising(values[index], values[index - 1]).at(`${path}[${index}]`);
}

export function checkShapes(shapes: ShapeTable): void {
  const pieces = piecesOf(shapes);
  if (pieces.length === 0) throw rulesProblem.noPieces().at('shapes');
  for (const piece of pieces) checkRotations(piece, shapes[piece]);
}

function checkRotations(piece: Piece, rotations: readonly string[]): void {
  if (rotations.length === 3) throw rulesProblem.threeStates().at(`shapes.${piece}`);
  rotations.forEach((text, index) => {
    const path = `shapes.${piece}[${index}]`;
    if (!CELLS.test(text)) throw rulesProblem.badShape(text).at(path);
    const cells = parseOffsets(text);
    const size = parseOffsets(rotations[0]).length;
    if (cells.length > MOST_CELLS) throw rulesProblem.tooManyCells(cells.length, MOST_CELLS).at(path);
    checkDistinct(path, cells.map(String));
    if (cells.length !== size) throw rulesProblem.unevenStates(cells.length, size).at(path);
  });
}

export function needsFourRotations({ kind }: Kicks): boolean {
  return kind === 'srs' || kind === 'srs-plus';
}

/** One of the seven whose kicks would be wrong under SRS. Any other piece kicks as T does, between the states it has. */
export function twoRotationPiece(shapes: ShapeTable): Piece | undefined {
  return piecesOf(shapes).find((piece) => shapes[piece].length === 2 && isUsualPiece(shapes, piece));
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
  within('spawn.nudge', () => checkPieces(rules, piecesOf(rules.spawn.nudge)));
  const { width, height, hidden } = rules.field;
  for (const piece of piecesOf(rules.shapes)) {
    const stray = spawnCells(rules, piece).find((cell) => isOutside(rules.field, cell));
    if (stray) throw rulesProblem.cannotSpawn(piece, ...stray, width, height + hidden).at('spawn');
  }
}

function checkWeights(rules: Rules): void {
  const weights = ('weights' in rules.randomizer && rules.randomizer.weights) || {};
  within('randomizer.weights', () => {
    checkPieces(rules, piecesOf(weights));
    if (piecesOf(rules.shapes).every((piece) => weights[piece] === 0)) throw rulesProblem.noWeight();
  });
}

function checkColors({ shapes, colors = {} }: Rules): void {
  within('colors', () => checkPieces({ shapes }, piecesOf(colors)));
  const piece = piecesOf(colors).find((one) => !COLOR.test(colors[one]));
  if (piece) throw rulesProblem.badColor(colors[piece]).at(`colors.${piece}`);
}

/** A game must not be lost before it has begun. */
function checkStart(rules: Rules): void {
  if (!rules.start) return;
  const board = readBoard(rules, rules.start);
  const needed = [...piecesOf(rules.shapes).flatMap((piece) => spawnCells(rules, piece)), ...rules.ending.cells];
  const filled = needed.find((cell) => isBlocked(board, ...cell));
  if (filled) throw rulesProblem.startInTheWay(...filled);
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
  checkRising(
    'grades.ladder',
    ladder.map(([score]) => score),
  );
  checkDistinct('grades', names);
  for (const name of names) checkName('grades', name);
}
