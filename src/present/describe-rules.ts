import { ACTIONS } from '../engine/action.ts';
import { type Piece, piecesOf } from '../engine/piece.ts';
import { cancels, type Rules, type Term } from '../engine/rules.ts';
import type { KindWords } from '../i18n/facts.ts';
import { gameWords } from '../i18n/game.ts';
import type { Language } from '../i18n/language.ts';
import { rulesWords } from '../i18n/rules.ts';
import { settingsWords } from '../i18n/settings.ts';
import { withOptionalParts } from '../rules/defaults.ts';
import { isTable, type Part } from '../rules/parts.ts';
import { keyLabel } from '../session/keys.ts';

/** The values that come in kinds: most parts, and the Down key of timed controls. */
export type Kinded = keyof typeof rulesWords.en.kinds;

export function kindWords(topic: Kinded, kind: string, language: Language): KindWords {
  const kinds: Readonly<Record<string, KindWords>> = rulesWords[language].kinds[topic];
  return kinds[kind];
}

/** What a value of some kind does, with its own figures filled in. */
export function kindSentence(topic: Kinded, value: { readonly kind: string }, language: Language): string {
  const [, sentence] = kindWords(topic, value.kind, language);
  return sentence.replace(/\{(\w+)\}/g, (_, key: string) => {
    const figure: unknown = Reflect.get(value, key) ?? 0;
    if (key === 'terms')
      return (figure as Term[]).map((term) => termText(term, language)).join(rulesWords[language].and);
    if (isTable(figure)) return kindSentence('down', { ...figure, kind: String(figure.kind) }, language);
    if (!Array.isArray(figure)) return String(figure);
    if (key === 'offsets') return figure.map(pointText).join(' ');
    return Array.isArray(figure[0]) ? figure.map((row) => row.join('→')).join(', ') : figure.join('/') || '–';
  });
}

/** One part of a rule set in words. Shapes are better drawn. */
export function describePart(rules: Rules, part: Exclude<Part, 'shapes'>, language: Language): string {
  const words = rulesWords[language];
  return clauses(rules, part, language).filter(Boolean).join(words.and) || words.none;
}

function termText({ per, points, timesLevel = false }: Term, language: Language): string {
  const words = rulesWords[language];
  return words.term([points].flat().join('/'), timesLevel, words.terms[per]);
}

/** `D 2, I 3`. */
function piecesText(table: Readonly<Record<Piece, unknown>>): string {
  return piecesOf(table)
    .map((piece) => `${piece} ${table[piece]}`)
    .join(', ');
}

function pointText(point: readonly number[]): string {
  return `[${point.join(', ')}]`;
}

function clauses(rules: Rules, part: Exclude<Part, 'shapes'>, language: Language): (string | false)[] {
  const words = rulesWords[language];
  const { controls, spaceKey } = gameWords[language];
  const { field, spawn, clearDelay, grades, ending, keys } = rules;
  switch (part) {
    case 'field':
      return [words.field(field.width, field.height), field.hidden > 0 && words.hidden(field.hidden, field.peek)];
    case 'spawn':
      return [
        words.spawnAt(spawn.x, spawn.y),
        ...Object.entries(spawn.nudge).map(([piece, offset]) => words.nudge(piece, ...offset)),
        spawn.state === 'random' && words.anyWayUp,
        spawn.stepDown && words.stepDown,
      ];
    case 'start':
      return [rules.start?.join(' / ') ?? words.emptyBoard];
    case 'colors':
      return [rules.colors ? piecesText(rules.colors) : words.skinColors];
    case 'turns':
      return rules.turns.map((turn) => controls[turn]);
    case 'previews':
      return [String(rules.previews)];
    case 'skin':
      return [rules.skin === 'ink' ? settingsWords[language].ink : gameWords[language].ruleSets[rules.skin].title];
    case 'hold':
    case 'hardDrop':
    case 'allSpin':
      return [rules[part] ? words.yes : words.no];
    case 'clearDelay':
      if (clearDelay.frames === 0) return [];
      return [words.frames(clearDelay.frames), clearDelay.align > 1 && words.aligned(clearDelay.align)];
    case 'ending':
      return [
        words.blockOut,
        ending.lockOut && words.lockOut,
        ending.cells.length > 0 && words.endingCells(ending.cells.map(pointText).join(' ')),
        ending.lines !== null && words.endingLines(ending.lines),
        ending.score !== undefined && words.endingScore(ending.score),
      ];
    case 'attack': {
      const { lines, spin, mini, combo, comboPercent, backToBack, chargeFrom, perfect } = rules.attack;
      const [plain, spins, minis, combos] = [lines, spin, mini, combo].map((rows) => rows.join('/'));
      return [
        words.attack(plain, spins, minis),
        words.attackBonus(combos, backToBack, perfect),
        !!comboPercent && words.comboPercent(comboPercent),
        !!chargeFrom && words.charge(chargeFrom),
      ];
    }
    case 'garbage': {
      const { delayFrames, cap, messiness, backfire } = rules.garbage;
      return [
        words.garbage(delayFrames, cap),
        !!messiness && words.messiness(messiness),
        !!backfire && words.backfire(backfire),
        !cancels(rules) && words.noCancelling,
      ];
    }
    case 'keys': {
      if (!keys) return [words.yourKeys];
      const label = (code: string): string => (code === 'Space' ? spaceKey : keyLabel(code));
      return ACTIONS.map((action) => !!keys[action] && `${controls[action]} ${keys[action].map(label).join(' / ')}`);
    }
    default: {
      const value = withOptionalParts(rules)[part];
      if (value.kind === 'fade' && value.frames === 0) return [words.invisible];
      if (value.kind === 'linear' && value.stepMs === 0) return [words.steady(Math.max(value.ms, value.leastMs))];
      const [title] = kindWords(part, value.kind, language);
      const checks = part === 'grades' && grades.kind === 'score' ? grades.checks : [];
      return [
        `${title}${words.colon}${kindSentence(part, value, language)}`,
        'weights' in value && !!value.weights && words.weights(piecesText(value.weights)),
        ...checks.map(({ level, score, frames }) => words.gradeCheck(level, score, frames)),
      ];
    }
  }
}
