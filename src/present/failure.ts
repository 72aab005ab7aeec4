import type { Rules } from '../engine/rules.ts';
import type { Language } from '../i18n/language.ts';
import { markingWords } from '../i18n/marking.ts';
import { answerTo, parseOutput } from '../marking/case.ts';
import { cellsOf, differenceOf, pieceOffset } from '../marking/compare.ts';
import type { Marking } from '../marking/mark.ts';

/** One sentence on how a program's answer differs from the right one. */
export function describeFailure(
  rules: Rules,
  { test, reply }: NonNullable<Marking['failure']>,
  language: Language,
): string {
  const words = markingWords[language];
  if (reply.error) return words.failed(reply.error.describe(language));
  const got = parseOutput(reply.output, test);
  if ('kind' in got) {
    if (got.kind === 'empty') return words.printedNothing;
    return got.kind === 'badRow'
      ? words.badRow(got.row, test.rows[0].length, got.text)
      : words.badFigures(test.rows.length, got.text);
  }
  const expected = answerTo(rules, test);
  switch (differenceOf(expected, got)) {
    case 'lines':
      return words.wrongLines(expected.lines, got.lines);
    case 'stack': {
      const [right, found] = [expected, got].map((answer) => cellsOf(answer, '#').map((cell) => cell.join(', ')));
      const missing = right.filter((cell) => !found.includes(cell));
      const extra = found.filter((cell) => !right.includes(cell));
      return words.wrongStack(missing.length + extra.length, missing[0] ?? extra[0], missing.length > 0);
    }
    case 'over':
      return expected.over ? words.shouldBeOver : words.shouldGoOn;
    case 'hasPiece':
      return expected.over ? words.pieceAfterEnd : words.noPiece;
    case 'piece': {
      const offset = pieceOffset(expected, got);
      return offset ? words.misplaced(...offset) : words.wrongShape;
    }
    default:
      return words.wrongScore(expected.score, got.score);
  }
}

/** With repeats as in a scenario: `left*3 drop`. */
export function movesText(moves: readonly string[]): string {
  return moves.join(' ').replace(/\b(\w+)(?: \1\b){2,}/g, (run, move) => `${move}*${run.split(' ').length}`);
}
