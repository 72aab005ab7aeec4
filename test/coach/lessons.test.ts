import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../src/coach/lessons/course.ts';
import { meetsGoal } from '../../src/coach/lessons/goal.ts';
import { lessonPlan, lessonPosition, lessonRules } from '../../src/coach/lessons/lesson.ts';
import { locksOf } from '../../src/coach/timeline.ts';
import { parseQueue } from '../../src/engine/piece.ts';
import { lessonWords } from '../../src/i18n/lessons.ts';
import { lessonsStore, withSolved } from '../../src/records/lessons.ts';
import { parseMoves } from '../../src/scenario/moves.ts';
import { runScenario } from '../../src/scenario/run.ts';
import { player } from '../support/practice-player.ts';

function locksAfter(lesson, moves) {
  const events = [];
  // A scenario's queue includes the piece that follows its last lock.
  const queue = parseQueue(`${lesson.queue}O`);
  runScenario(lessonRules(lesson), { board: lesson.board, queue, moves: parseMoves(moves) }, events);
  return events.filter(({ kind }) => kind === 'lock');
}

describe.each(LESSONS)('$id', (lesson) => {
  test('its moves reach the goal with their last piece, and plain drops do not', () => {
    const locks = locksAfter(lesson, lesson.moves);
    expect(meetsGoal(lesson.goal, locks)).toBe(true);
    expect(meetsGoal(lesson.goal, locks.slice(0, -1))).toBe(false);
    expect(meetsGoal(lesson.goal, locksAfter(lesson, `drop*${lesson.queue.length}`))).toBe(false);
  });

  test('the keys that its hints show solve it in live play', () => {
    const { practice, strike } = player({ rules: lessonRules(lesson), position: lessonPosition(lesson) });
    for (const { keys } of lessonPlan(lesson)) strike(keys);
    expect(meetsGoal(lesson.goal, locksOf(practice.timeline.sinceStart()))).toBe(true);
  });
});

test('every lesson that has words is in the course once', () => {
  expect(LESSONS.map(({ id }) => id)).toEqual(Object.keys(lessonWords.en.lessons));
});

test('saved progress is read and written back unchanged, and that of a newer version is refused', () => {
  const sample = JSON.parse(readFileSync('test/samples/lessons-v1.json', 'utf8'));
  const progress = lessonsStore.parse(sample);
  expect(lessonsStore.make(withSolved(progress, 'turn'))).toEqual(sample);
  expect(withSolved(progress, 'mini').solved).toEqual([...sample.solved, 'mini']);
  expect(() => lessonsStore.parse({ ...sample, version: 2 })).toThrow(/newer/);
});
