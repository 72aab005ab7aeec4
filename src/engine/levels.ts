import type { Levels } from './rules.ts';
import type { Game } from './state.ts';

/** The lowest and highest level that a player may start on. */
export function startLevels(levels: Levels): { readonly min: number; readonly max: number } {
  if (levels.kind === 'fixed' || levels.kind === 'sections') return { min: 0, max: 0 };
  if (levels.kind === 'score') return { min: levels.first, max: levels.first };
  return { min: levels.kind === 'transition' ? 0 : (levels.first ?? 0), max: levels.maxStart };
}

/** The level once a lock that cleared `cleared` rows is counted in the game's lines and pieces. */
export function levelAfterLock({ rules: { levels }, config, level, lines, pieces }: Game, cleared: number): number {
  if (config.goal.keepsLevel) return level;
  const start = config.startLevel;
  switch (levels.kind) {
    case 'fixed':
    case 'score':
      return level;
    case 'pieces':
      return Math.max(start, (levels.first ?? 0) + Math.floor(pieces / levels.every));
    case 'lines':
      return Math.max(start, levels.first + Math.floor(lines / levels.every));
    case 'transition': {
      const firstChange = Math.min(10 * start + 10, Math.max(100, 10 * start - 50));
      return lines < firstChange ? start : start + 1 + Math.floor((lines - firstChange) / 10);
    }
    case 'sections':
      return Math.min(levels.last, level + cleared);
  }
}

/** The level once a lock's points are in the score. */
export function levelAfterPoints({ rules: { levels }, config, level, score }: Game): number {
  if (levels.kind !== 'score' || config.goal.keepsLevel) return level;
  return Math.max(level, levels.first + levels.at.filter((figure) => score >= figure).length);
}

/** The level once a new piece has entered. */
export function levelAfterSpawn({ rules: { levels }, config, level, pieces }: Game): number {
  if (levels.kind !== 'sections' || config.goal.keepsLevel || pieces === 0) return level;
  const atStop = level % 100 === 99 || level >= levels.last - 1;
  return atStop ? level : level + 1;
}

/** So many section levels count as one level of any other kind. */
const SECTION_STEP = 25;

/** The level so many steps above the start, as far as the levels go without completing the game. */
export function levelAbove(levels: Levels, start: number, steps: number): number {
  if (levels.kind === 'fixed') return start;
  if (levels.kind === 'sections') return Math.min(levels.last - 1, steps * SECTION_STEP);
  return start + (levels.kind === 'score' ? Math.min(steps, levels.at.length) : steps);
}

export function isLastLevel({ rules: { levels }, level }: Game): boolean {
  return levels.kind === 'sections' && level >= levels.last;
}

/** The level as far as it is news. Section levels tick with every piece, so there only the hundreds count. */
export function chapterOf(levels: Levels, level: number): number {
  return levels.kind === 'sections' ? Math.floor(level / 100) : level;
}

export function setLevel(game: Game, level: number): void {
  const { levels } = game.rules;
  if (chapterOf(levels, level) > chapterOf(levels, game.level)) {
    game.events?.push({ kind: 'level', level });
    if (levels.kind === 'sections') game.tally.sections.push(game.time);
  }
  game.level = level;
}
