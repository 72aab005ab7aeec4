import { piecesOf, shapesOf } from '../engine/piece.ts';
import { hasCentreRule } from '../engine/rotation.ts';
import type { Rules } from '../engine/rules.ts';
import { handoutWords } from '../i18n/handout.ts';
import type { Language } from '../i18n/language.ts';
import { lockingMoves } from '../marking/steering.ts';

type Sentences = readonly (string | false)[];

/** The rules without a clock, in sentences that are exact enough to program from. */
export function exactRules(
  rules: Rules,
  language: Language,
): Record<'field' | 'spawn' | 'moves' | 'lock' | 'score' | 'end', string[]> {
  const { field, spawn, kicks, turns, ending, lock } = rules;
  const words = handoutWords[language].rules;
  const said = (sentences: Sentences): string[] => sentences.filter((sentence) => sentence !== false);
  const shapes = shapesOf(rules.shapes);
  const centred = piecesOf(shapes).filter((piece) => hasCentreRule(kicks, piece, 0, shapes[piece][0]));
  const steps = lockingMoves({ rules }).filter((move) => move !== 'drop');
  const score = scoreSentences(rules, language);
  return {
    field: said([
      words.field(field.width, field.height + field.hidden),
      field.hidden > 0 && words.hidden(field.height),
      words.fits,
    ]),
    spawn: said([words.spawn, spawn.stepDown && words.stepDown]),
    moves: said([
      words.refused,
      turns.length > 0 && (kicks.kind === 'none' ? words.noKicks : words.kicks),
      turns.length > 0 && centred.length > 0 && words.centreRule(centred.join(' ')),
    ]),
    lock: said([
      rules.hardDrop && words.dropLocks,
      lock.kind === 'touch' ? words.touchLocks : steps.length > 0 && words.stepLocks(steps),
      words.nothingElseLocks,
    ]),
    score: said([
      words.scoreStart,
      ...score,
      score.some((sentence) => String(sentence).includes('`level`')) && levelSentence(rules, language),
    ]),
    end: said([
      words.noRoom,
      ending.cells.length > 0 && words.endingCells(ending.cells.map(([x, y]) => `(${x},${y})`).join(' ')),
      ending.lockOut && words.lockOut(field.height),
      ending.score !== undefined && words.endingScore(ending.score),
      rules.levels.kind === 'sections' && words.lastLevel(rules.levels.last, levelSentence(rules, language)),
    ]),
  };
}

function scoreSentences({ scoring, allSpin, kicks }: Rules, language: Language): Sentences {
  const words = handoutWords[language].scoring;
  switch (scoring.kind) {
    case 'lines':
      return [words.lines(words.byLines(scoring.points))];
    case 'fall':
      return [words.fall(scoring.piece, scoring.row, scoring.line)];
    case 'lines-by-level':
      return [words.linesByLevel(words.byLines(scoring.points))];
    case 'product':
      return words.product;
    case 'guideline':
      return [...words.guideline, words.tSpin(kicks.kind.startsWith('srs')), allSpin === true && words.allSpin];
    case 'sum':
      return [
        words.sum,
        ...scoring.terms.map((term) =>
          words.term(
            term.per === 'clear' ? words.byLines(term.points) : `${term.points}`,
            term.per,
            term.timesLevel === true,
          ),
        ),
      ];
  }
}

function levelSentence({ levels }: Rules, language: Language): string {
  const words = handoutWords[language].levels;
  switch (levels.kind) {
    case 'fixed':
      return words.fixed;
    case 'pieces':
      return words.pieces(levels.first ?? 0, levels.every);
    case 'lines':
      return words.lines(levels.first, levels.every);
    case 'transition':
      return words.lines(0, 10);
    case 'score':
      return words.score(levels.first, levels.at.join(', '));
    case 'sections':
      return words.sections(levels.last);
  }
}
