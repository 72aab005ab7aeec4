import { parseQuiz } from '../../../coach/fumen/pages.ts';
import type { Results } from '../../../records/training.ts';
import type { Subject } from '../../../session/exercises.ts';
import { say } from '../../ui/language.ts';
import { exerciseWords } from './words.ts';

export function describe(subject: Subject): { readonly title: string; readonly text: string } {
  const words = say(exerciseWords);
  if (subject.kind === 'opener') return words.openers[subject.name];
  const [{ comment }] = subject.pages;
  return { title: (!parseQuiz(comment) && comment.slice(0, 24)) || words.fumen, text: '' };
}

export function secondsText(ms: number): string {
  return say(exerciseWords).seconds((ms / 1000).toFixed(1));
}

export function resultsText({ successes, tries, bestMs }: Results): string {
  const words = say(exerciseWords);
  if (tries === 0) return words.untried;
  return words.results(successes, tries) + (bestMs === null ? '' : ` · ${words.best(secondsText(bestMs))}`);
}
