import { cellsAt, PIECES, type Point } from '../../../engine/piece.ts';
import type { Field } from '../../../engine/rules.ts';
import type { Game, GameEvent, LockEvent } from '../../../engine/state.ts';
import { BIG, FlashLimit, weightOf } from '../../../present/moments.ts';
import type { Palette } from '../../../present/palettes.ts';
import type { Settings } from '../../../records/settings.ts';
import type { Effect } from './layer.ts';
import { bands, beams, glow, ripple, sweep, trail, walls, whirl } from './lights.ts';
import { confetti, shards } from './specks.ts';

const EMBER = '#f0902a';
const GOLD = '#f0b429';
const VERMILION = '#e5432b';

/** `still` is for a player who asks for reduced motion, whatever their other setting. */
export type Mood = Settings['effects'] | 'still';

export interface Scene {
  readonly game: Game;
  readonly palette: Palette;
  readonly mood: Mood;
  readonly now: number;
}

export interface Staging {
  readonly effects: Effect[];
  /** How far the field gives way, in cells. */
  readonly dip: number;
}

const pieceColours = ({ cells }: Palette): string[] => [...new Set(PIECES.map((piece) => cells[piece]))];
const isQuiet = (mood: Mood): boolean => mood === 'still' || mood === 'calm';

/** The confetti for a win, over an area of so many cells. */
export function celebration(area: Field, { palette, mood }: Scene): Effect[] {
  return isQuiet(mood) ? [] : [confetti(area, pieceColours(palette), mood === 'lively' ? 170 : 100, 0.9)];
}

/** Decides what each moment of one board gets, in proportion to its weight and to the player's setting. */
export class Director {
  readonly #flashes = new FlashLimit();

  stage(events: readonly GameEvent[], scene: Scene): Staging {
    const { game, palette, mood } = scene;
    // A burst, as from a replay at speed, shows only its last lock.
    const index = events.findLastIndex((event) => event.kind === 'lock');
    const [before, lock] = [events[index - 1], events[index]];
    const dropped = before?.kind === 'drop' ? before.rows : 0;
    const staging = lock?.kind === 'lock' ? this.#lock(lock, dropped, scene) : { effects: [], dip: 0 };
    if (!isQuiet(mood) && events.some(({ kind }) => kind === 'level')) {
      staging.effects.push(sweep(game.rules.field, palette.cells.I));
    }
    return staging;
  }

  /** The light on a field that has won. */
  win({ game, mood, now }: Scene): Effect[] {
    return this.#flashes.allows(now, 'big') ? [walls(game.rules.field, GOLD, 1, mood !== 'still')] : [];
  }

  #lock(lock: LockEvent, dropped: number, { game, palette, mood, now }: Scene): Staging {
    const { field } = game.rules;
    const { piece, rows, perfect } = lock;
    const weight = weightOf(game.rules, lock);
    const isBig = weight >= BIG;
    const own = palette.falling ?? palette.cells[piece];
    const colour = isBig ? lightOf(lock, own) : own;
    const mayFlash = (mood !== 'still' || isBig) && this.#flashes.allows(now, isBig ? 'big' : 'small');
    const effects = mayFlash && isBig ? [walls(field, colour, weight, mood !== 'still')] : [];
    if (mood === 'still') return { effects, dip: 0 };

    const cells = cellsAt(game.shapes[piece][lock.rotation], lock.x, lock.y);
    if (dropped > 1) effects.push(trail(cells, dropped, own));
    if (mayFlash) effects.push(rows.length > 0 ? bands(rows, field, colour) : glow(cells));
    if (mood === 'calm') return { effects, dip: 0 };

    const force = mood === 'lively' ? 0.25 + 1.25 * weight : weight;
    const colours = isBig ? pieceColours(palette) : [own];
    if (mayFlash && isBig) effects.push(beams(rows, field, colour));
    if (rows.length > 0) effects.push(shards(rows, field, colours, force));
    if (lock.spin !== 'none') effects.push(whirl(middleOf(cells), own, 1 + 2.2 * force));
    if (perfect) {
      effects.push(ripple(field, VERMILION, 0), ripple(field, GOLD, 0.15));
      effects.push(confetti(field, colours, mood === 'lively' ? 150 : 90, 0.5));
    }
    const thud = mood === 'lively' && dropped > 0 ? 0.1 : 0;
    return { effects, dip: isBig || (mood === 'lively' && rows.length > 0) ? 0.4 * force : thud };
  }
}

/** The colour of a big moment says what made it one. */
function lightOf({ perfect, backToBack, lines, spin }: LockEvent, own: string): string {
  if (perfect) return VERMILION;
  if (backToBack) return GOLD;
  return lines < 4 && spin === 'none' ? EMBER : own;
}

function middleOf(cells: readonly Point[]): Point {
  const mean = (axis: 0 | 1): number => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length + 0.5;
  return [mean(0), mean(1)];
}
