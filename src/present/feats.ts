import { type ClearKind, clearKind, type PieceClearKind } from '../engine/clear.ts';
import type { Piece } from '../engine/piece.ts';
import type { Rules } from '../engine/rules.ts';
import { scoredFeats } from '../engine/scoring.ts';
import type { GameEvent, LockEvent } from '../engine/state.ts';
import { featWords } from '../i18n/feats.ts';
import { gameWords } from '../i18n/game.ts';
import type { Language } from '../i18n/language.ts';
import { weightOf } from './moments.ts';

type Line = readonly [role: 'run' | 'clear' | 'combo' | 'perfect' | 'level', text: string];

/** Every language names a spin by the letter T, which another piece replaces with its own. */
export function clearName(kind: PieceClearKind, language: Language): string {
  const [plain, piece = 'T'] = kind.split(':').reverse();
  return featWords[language].clears[plain as ClearKind].replace(/\bT\b/, piece);
}

function namedFeats(rules: Rules, clear: LockEvent, language: Language): Line[] {
  const { lines, spin, combo, backToBack, perfect } = scoredFeats(rules.scoring, clear);
  const kind = clearKind(clear, clear.piece);
  const words = featWords[language];
  const named: Line[] = [];
  if (backToBack) named.push(['run', words.backToBack]);
  if (kind && (lines >= 4 || spin !== 'none')) named.push(['clear', clearName(kind, language)]);
  if (combo > 0) named.push(['combo', words.combo(combo)]);
  if (perfect) named.push(['perfect', words.perfectClear]);
  return named;
}

/** The names to call out for a lock: only feats that the rule set scored, and no plain small clear. */
export function clearNames(rules: Rules, clear: LockEvent, language: Language): string[] {
  return namedFeats(rules, clear, language).map(([, text]) => text);
}

/** What to call out for a moment of a game. */
export interface News {
  readonly lines: readonly Line[];
  /** From 0 to 1: see `weightOf`. */
  readonly weight: number;
  readonly piece: Piece | null;
  readonly combo: number;
  readonly isPerfect: boolean;
}

/** The latest named lock among these events, and a new level. `null` if they have neither. */
export function newsOf(events: readonly GameEvent[], rules: Rules, language: Language): News | null {
  const locks = events.filter((event) => event.kind === 'lock');
  const lock = locks.findLast((one) => namedFeats(rules, one, language).length > 0);
  const level = events.findLast((event) => event.kind === 'level');
  const lines = lock ? namedFeats(rules, lock, language) : [];
  if (level) lines.push(['level', `${gameWords[language].figures.level} ${level.level}`]);
  if (lines.length === 0) return null;
  const isPerfect = lines.some(([role]) => role === 'perfect');
  return {
    lines,
    weight: lock ? weightOf(rules, lock) : 0,
    piece: lock?.piece ?? null,
    combo: lock?.combo ?? 0,
    isPerfect,
  };
}
