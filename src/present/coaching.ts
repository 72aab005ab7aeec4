import type { LessonGoal } from '../coach/lessons/goal.ts';
import { featWords } from '../i18n/feats.ts';
import type { Language } from '../i18n/language.ts';
import { lessonWords } from '../i18n/lessons.ts';
import type { Keystroke } from '../movegen/keys.ts';

/** Presses in order, with taps of one key counted and not repeated. */
export function runsOf(keys: readonly Keystroke[]): (Keystroke & { times: number })[] {
  const runs: (Keystroke & { times: number })[] = [];
  for (const key of keys) {
    const last = runs.at(-1);
    if (last?.action === key.action && !last.held && !key.held) last.times++;
    else runs.push({ ...key, times: 1 });
  }
  return runs;
}

export function goalText(goal: LessonGoal, language: Language): string {
  const words = featWords[language];
  switch (goal.kind) {
    case 'lines':
      return lessonWords[language].clearLines(goal.lines);
    case 'combo':
      return lessonWords[language].clearInARow(goal.clears);
    case 'clear':
      return words.clears[goal.clear];
    case 'back-to-back':
      return words.backToBack;
    case 'perfect':
      return words.perfectClear;
  }
}
