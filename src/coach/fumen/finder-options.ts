import { solverProblem } from '../../i18n/problems/solver.ts';

/** What a fumen's comment asks of solution-finder, as it was written. */
export interface FinderOptions {
  readonly pattern?: string;
  readonly height?: string;
  readonly hold?: boolean;
}

/** Its options, by their short names. */
const OPTIONS: Readonly<Record<string, string>> = {
  p: 'patterns',
  c: 'clear-line',
  H: 'hold',
  d: 'drop',
  K: 'kicks',
  r: 'reserved',
  pp: 'patterns-path',
};
/** Those that change only how it works or what it prints, and never the answer. */
const HARMLESS =
  /^(td|tree-depth|fc|failed-count|th|threads|lp|log-path|o|output-base|f|format|k|key|s|split|L|max-layer|cb|cached-bit|so|specified-only)$/;
const YES = /^(t|true|y|yes|ok|on|use|allow|enable|visible)$/i;
const NO = /^(f|false|n|no|ng|off|avoid|disable|hidden)$/i;
/** The values that mean what this solver does anyway. */
const DEFAULTS: Readonly<Record<string, RegExp>> = {
  drop: /^soft(drop)?$/i,
  kicks: /^(default|[@+]?srs)$/i,
  reserved: NO,
};

const OPTION = /(?:^|\s)--?([a-z][a-z-]*)(?:(?:=|\s+|(?=\d))('[^']*'|"[^"]*"|[^\s-]\S*|-\d+))?/gi;

/** Reads a comment such as `4 -p *p7 -H no`, and refuses an option that cannot be honoured. Other text asks nothing. */
export function parseFinderOptions(typed: string): FinderOptions {
  const comment = typed.normalize('NFKC').trim();
  if (/^#Q=/i.test(comment)) return {};
  const given = Array.from(comment.matchAll(OPTION), ([text, name, value = '']) => ({
    text: text.trim(),
    name: Object.hasOwn(OPTIONS, name) ? OPTIONS[name] : name,
    value,
  }));
  let [height] = /^\d+(?=\s|$)/.exec(comment) ?? [];
  const isKnown = given.some(({ name }) => Object.values(OPTIONS).includes(name));
  if (!height && !isKnown && !comment.startsWith('-')) return {};
  const patterns: string[] = [];
  let hold: boolean | undefined;
  for (const { text, name, value } of given) {
    if (name === 'patterns' && value) patterns.push(value);
    else if (name === 'clear-line' && value) height ??= value;
    else if (name === 'hold' && (YES.test(value) || NO.test(value))) hold ??= YES.test(value);
    else if (!HARMLESS.test(name) && !(Object.hasOwn(DEFAULTS, name) && DEFAULTS[name].test(value))) {
      throw solverProblem.commentOption(text);
    }
  }
  return { pattern: patterns.join(';') || undefined, height, hold };
}
