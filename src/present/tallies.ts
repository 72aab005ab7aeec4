import { PIECES, type Piece } from '../engine/piece.ts';
import type { Game } from '../engine/state.ts';
import { LINES_A_SPLIT } from '../engine/stats.ts';
import type { TallyWords } from '../i18n/tally.ts';
import type { Entry } from '../records/entry.ts';
import { hasSevenPieces } from '../rules/pieces.ts';
import { formatTime } from './figures.ts';

// The counts that players of some rule sets keep an eye on. What is shown follows from the rules' parts.

type QuadFigure = readonly [name: 'quadRate' | 'drought' | 'burn', text: string];
/** A stretch of a game, such as `100` for the levels up to there, and how long it took. */
export type Lap = readonly [name: string, time: string];

export interface Tallies {
  readonly figures: readonly QuadFigure[];
  readonly pieces: readonly (readonly [piece: Piece, count: number])[];
  readonly sections: readonly Lap[];
}

/** From this many pieces without an I, a wait is a drought. */
export const LONG_DROUGHT = 13;

/** `null` for a game that has none to show. */
export function talliesOf(game: Game): Tallies | null {
  const { rules, config, tally } = game;
  if (config.goal.onAttack) return null;
  // Where only lines score, and quads by far the most, play is a wait for the next I.
  const isForQuads = rules.scoring.kind === 'lines-by-level' && hasSevenPieces(rules.shapes);
  const sections = sectionTimes(game);
  if (!isForQuads && sections.length === 0) return null;
  const pieces = isForQuads ? PIECES.map((piece, index) => [piece, tally.dealt[index]] as const) : [];
  return { figures: isForQuads ? quadFigures(game) : [], pieces, sections };
}

function quadFigures({ stats, lines, tally }: Game): QuadFigure[] {
  const inQuads = 4 * (stats.clears.quad ?? 0);
  return [
    ['quadRate', lines > 0 ? `${Math.round((100 * inQuads) / lines)}%` : '–'],
    ['drought', String(tally.drought)],
    ['burn', String(lines - inQuads)],
  ];
}

/** Each section so far, named by the level that ends it. The last is still running, unless the game is over. */
function sectionTimes({ rules: { levels }, config, tally, time, phase }: Game): Lap[] {
  if (levels.kind !== 'sections' || config.goal.keepsLevel) return [];
  const ends = [...tally.sections, Math.max(0, time)].slice(0, Math.ceil(levels.last / 100));
  return ends.map((end, index) => [
    String(Math.min(levels.last, 100 * (index + 1))),
    formatTime(end - (ends[index - 1] ?? 0), index < tally.sections.length || phase.kind === 'over' ? 1 : 0),
  ]);
}

/** The clock at every tenth line of a race. Other games keep splits too, but they say little there. */
export function shownSplits({ table, splits }: Pick<Entry, 'table' | 'splits'>): Lap[] {
  if (table.by !== 'time') return [];
  return splits.map((time, index) => [String((index + 1) * LINES_A_SPLIT), formatTime(time, 2)]);
}

/** A game's tallies as plain rows of a name and a count, in groups. */
export function tallyRows(game: Game, words: TallyWords): Lap[][] {
  const { figures = [], pieces = [], sections = [] } = talliesOf(game) ?? {};
  return [
    figures.map(([name, text]): Lap => [words.names[name], text]),
    pieces.map(([piece, count]): Lap => [piece, String(count)]),
    [...sections],
  ].filter((group) => group.length > 0);
}
