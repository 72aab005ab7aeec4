import { gradeOf } from '../engine/grades.ts';
import { resultOf } from '../engine/result.ts';
import type { Game } from '../engine/state.ts';
import { gameWords } from '../i18n/game.ts';
import type { Language } from '../i18n/language.ts';
import { raceWords } from '../i18n/race.ts';
import { resultWords } from '../i18n/result.ts';
import { gradeRank } from '../records/entry.ts';
import { rankedFigure, type Table, tableOf } from '../records/table.ts';
import { formatNumber } from './figures.ts';
import { entryFigure } from './hall.ts';
import { howFar, type Lead, type Played, progressOf, whyUnranked } from './result.ts';

// What is said of a game that is played beside the ghost of another.

/** How far a game has come, in what it is played for: lines or rows, points, levels or whole seconds. */
export function headway(by: Table['by'], game: Game): number {
  if (by === 'time') return 0 - (game.config.goal.left?.(game).count ?? 0);
  if (by === 'survival') return Math.floor(Math.max(0, game.time) / 1000);
  return by === 'grade' ? game.level : game.score;
}

/** The first number that differs decides, and higher wins. Unlike a rank, it also orders games that fell short. */
function merits(by: Table['by'], game: Game): number[] {
  if (by === 'time') return [headway(by, game), resultOf(game).ending === 'finished' ? 0 - game.time : 0];
  if (by === 'grade') return [gradeRank(game.rules.grades, gradeOf(game)), game.level, 0 - game.time];
  return [by === 'score' ? game.score : game.time];
}

/** The result to beat: a time, a score or a grade, or how far a game got that fell short. */
export function markOf(played: Played, language: Language): string {
  if (progressOf(played)) return howFar(played, language);
  return entryFigure({ table: tableOf(played.setup), result: resultOf(played.game) });
}

/** What `markOf` is a figure of. A game that fell short says that itself. */
export function markLabel(played: Played, language: Language): string {
  return progressOf(played) ? '' : gameWords[language].figures[rankedFigure(tableOf(played.setup))];
}

/** Who won, and by how much. `name` is empty for a ghost that has none, or is the player's own. */
export function raceLead(mine: Played, ghost: Played, name: string, language: Language): Lead {
  const words = raceWords[language];
  const { by } = tableOf(mine.setup);
  const theirs = merits(by, ghost.game);
  const gaps = merits(by, mine.game).map((merit, at) => merit - theirs[at]);
  const lead = gaps.find(Boolean) ?? 0;
  const mark = markOf(ghost, language);
  const hasMargin = lead !== 0 && by !== 'grade' && !progressOf(mine) && !progressOf(ghost);
  const gap = by === 'score' ? formatNumber(Math.abs(lead)) : words.seconds((Math.abs(lead) / 1000).toFixed(3));
  const reason = whyUnranked(mine);
  const details = [
    progressOf(mine) && howFar(mine, language),
    hasMargin ? words.margin(gap, mark) : words.toBeat(mark),
    reason ? resultWords[language].unranked[reason] : mine.setup.seedChosen && words.ranksApart,
  ];
  return {
    headline: lead === 0 ? words.tied : (lead > 0 ? words.won : words.lost)(name),
    details: details.filter((detail) => typeof detail === 'string'),
    isTriumph: lead > 0,
    isBeaten: lead < 0,
  };
}
