import { byPiece, PIECES, type Piece, type Point, piecesOf, type ShapeTable, shapesOf } from '../engine/piece.ts';
import { type Field, type OwnKeys, type Rules, type Spawn, spawnOrigin } from '../engine/rules.ts';
import { spawnCells } from './check.ts';

// The values that follow when a rule file changes what they depend on.

/** A set's spawn on another field and for other shapes, so that each piece enters where it did, and new ones at the top. */
export function followSpawn(source: Rules, field: Field, shapes: ShapeTable, state: Spawn['state']): Spawn {
  // A piece of another size is a new piece, whatever its letter.
  const sizeIn = (table: ShapeTable, piece: Piece): number | undefined => shapesOf(table)[piece]?.[0].cells.length;
  const isKept = (piece: Piece): boolean => sizeIn(source.shapes, piece) === sizeIn(shapes, piece);
  const kept = only(shapes, isKept);
  const resized = moved({ ...forShapes(source, kept), state }, resizeShift(source.field, field));
  const spawn = moved(resized, inwardShift({ shapes: kept, spawn: resized }, field));
  const origins = byPiece(shapes, (_, piece) =>
    isKept(piece)
      ? spawnOrigin({ spawn }, piece)
      : topAndMiddle(source, field, { shapes: only(shapes, (one) => one === piece), spawn }),
  );
  const added = only(nudgesFrom([spawn.x, spawn.y], origins), (piece) => !isKept(piece));
  return { ...spawn, nudge: { ...only(spawn.nudge, isKept), ...added } };
}

/** Where the only piece of `shapes` enters: in the middle, with its top on the top row, or as high as the source's. */
function topAndMiddle(source: Rules, field: Field, { shapes, spawn }: Pick<Rules, 'shapes' | 'spawn'>): Point {
  const [[{ left, right, top }]] = Object.values(shapesOf(shapes));
  const rows = piecesOf(source.shapes).flatMap((piece) => spawnCells(source, piece).map(([, y]) => y));
  const topRow = field.height + Math.max(-1, Math.max(...rows) - source.field.height);
  const [x, y] = [(field.width - 1 - left - right) >> 1, topRow - top];
  const [dx, dy] = inwardShift({ shapes, spawn: { ...spawn, x, y, nudge: {} } }, field);
  return [x + dx, y + dy];
}

/** Forgets the nudge, weight and colour of each piece that is gone. Those of a piece that never was are an error. */
export function withoutRemovedPieces(rules: Rules, base: Rules): Rules {
  const { shapes, spawn, randomizer, colors = {} } = rules;
  const stays = (piece: Piece): boolean => piece in shapes || !(piece in base.shapes || PIECES.includes(piece));
  return {
    ...rules,
    spawn: { ...spawn, nudge: only(spawn.nudge, stays) },
    randomizer:
      'weights' in randomizer ? { ...randomizer, weights: only(randomizer.weights ?? {}, stays) } : randomizer,
    colors: only(colors, stays),
  };
}

function only<Value>(table: Readonly<Record<Piece, Value>>, isKept: (piece: Piece) => boolean): Record<Piece, Value> {
  return Object.fromEntries(Object.entries(table).filter(([piece]) => isKept(piece)));
}

function nudgesFrom([x, y]: Point, origins: Readonly<Record<Piece, Point>>): Spawn['nudge'] {
  const nudges = byPiece(origins, (origin): Point => [origin[0] - x, origin[1] - y]);
  return only(nudges, (piece) => nudges[piece].some(Boolean));
}

/** A set's ending cells on another field, moved as its spawn would be. */
export function followEndingCells(source: Rules, field: Field): Point[] {
  const spawn = followSpawn(source, field, source.shapes, source.spawn.state);
  return source.ending.cells.map(([x, y]) => [
    clamp(x + spawn.x - source.spawn.x, field.width),
    clamp(y + spawn.y - source.spawn.y, field.height + field.hidden),
  ]);
}

/** Space is the usual hard drop, so a set that gains one stops using Space as a second key for something else. */
export function followKeys(keys: OwnKeys, hardDrop: boolean): OwnKeys {
  if (!keys || keys.drop || !hardDrop) return keys;
  const freed = (codes: readonly string[]): readonly string[] =>
    codes.length > 1 ? codes.filter((code) => code !== 'Space') : codes;
  return Object.fromEntries(Object.entries(keys).map(([action, codes]) => [action, freed(codes)]));
}

function moved(spawn: Spawn, [dx, dy]: Point): Spawn {
  return { ...spawn, x: spawn.x + dx, y: spawn.y + dy };
}

function clamp(value: number, size: number): number {
  return Math.max(0, Math.min(size - 1, value));
}

/** Keeps the distance from the middle and from the top. */
function resizeShift(from: Field, to: Field): Point {
  return [(to.width >> 1) - (from.width >> 1), to.height - from.height];
}

function inwardShift(rules: Pick<Rules, 'shapes' | 'spawn'>, { width, height, hidden }: Field): Point {
  const cells = piecesOf(rules.shapes).flatMap((piece) => spawnCells(rules, piece));
  const along = (axis: 0 | 1, size: number): number => {
    const places = cells.map((cell) => cell[axis]);
    return Math.max(0, -Math.min(...places)) - Math.max(0, Math.max(...places) - (size - 1));
  };
  return [along(0, width), along(1, height + hidden)];
}

/** Shape tables put their origins in different places, so each piece is lined up by its top and its middle. */
function forShapes(source: Rules, shapes: ShapeTable): Spawn {
  if (piecesOf(shapes).every((piece) => source.shapes[piece][0] === shapes[piece][0])) return source.spawn;
  const origins = byPiece(shapes, (_, piece): Point => {
    const [x, y] = spawnOrigin(source, piece);
    const [before, after] = [source.shapes, shapes].map((table) => shapesOf(table)[piece][0]);
    return [x + ((before.left + before.right - after.left - after.right) >> 1), y + before.top - after.top];
  });
  const all = Object.values(origins);
  const sharing = (origin: Point): number => all.filter(([x, y]) => x === origin[0] && y === origin[1]).length;
  const [x, y] = all.reduce((best, origin) => (sharing(origin) > sharing(best) ? origin : best));
  return { ...source.spawn, x, y, nudge: nudgesFrom([x, y], origins) };
}
