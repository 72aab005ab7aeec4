import { ACTIONS, actionIndex, type Input } from '../engine/action.ts';
import { isAttack, isInput, type Log, type LogEntry } from '../engine/log.ts';
import { replayProblem } from '../i18n/problems/replay.ts';
import { LONGEST_GAME_MS, REPLAY_LIMITS } from './limits.ts';

// A log as text. `120L85l40` is Left pressed 120 ms after the start, released 85 ms later, and then 40 ms of
// waiting. `G(1,4,0)` takes in an attack, with its sender, rows and `seen`. `X` forfeits, and `T` is time up.

/** A letter for each key number. */
const LETTERS = 'LRSDCAFHlrsdcafh';
const ATTACK = /G\((\d{1,2}),([1-9]\d{0,2}),(\d{1,9})\)/y;

/** A press's key is its action's place in `ACTIONS`, and a release's is this much more. */
export const RELEASED = 8;

export function keyOf({ action, down }: Input): number {
  return actionIndex(action) + (down ? 0 : RELEASED);
}

export function inputAt(time: number, key: number): Input {
  return { time, action: ACTIONS[key % RELEASED], down: key < RELEASED };
}

export function checkInputCount(count: number): void {
  if (count > REPLAY_LIMITS.inputs) throw replayProblem.tooManyInputs(REPLAY_LIMITS.inputs);
}

export function checkTime(time: number): void {
  if (time > LONGEST_GAME_MS) throw replayProblem.tooLong(REPLAY_LIMITS.hours);
}

/** How many entries a log's text has, found without reading them. */
export function countEntries(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) > 64) count++;
  return count;
}

/** `start` is the time from which the first delay counts. */
export function makeEntries(entries: readonly LogEntry[], start: number): string {
  return entries.map((entry, at) => `${entry.time - (entries[at - 1]?.time ?? start) || ''}${codeOf(entry)}`).join('');
}

export function makeLog({ entries, time }: Log, start: number): string {
  return `${makeEntries(entries, start)}${time - (entries.at(-1)?.time ?? start) || ''}`;
}

function codeOf(entry: LogEntry): string {
  if (isInput(entry)) return LETTERS[keyOf(entry)];
  return isAttack(entry) ? `G(${entry.from},${entry.rows},${entry.seen})` : entry.ending === 'forfeit' ? 'X' : 'T';
}

export function parseLog(text: string, start: number): Log {
  const entries: LogEntry[] = [];
  let time = start;
  for (let at = 0; at < text.length; at++) {
    const from = at;
    let delay = 0;
    for (; text[at] >= '0' && text[at] <= '9'; at++) delay = delay * 10 + Number(text[at]);
    time += delay;
    checkTime(time);
    if (at === text.length) break;
    const key = LETTERS.indexOf(text[at]);
    if (key >= 0) entries.push(inputAt(time, key));
    else if (text[at] === 'X' || text[at] === 'T')
      entries.push({ time, ending: text[at] === 'X' ? 'forfeit' : 'time-up' });
    else {
      ATTACK.lastIndex = at;
      const attack = ATTACK.exec(text);
      if (!attack) throw replayProblem.badInput(entries.length + 1, text.slice(from, at + 1));
      entries.push({ time, from: Number(attack[1]), rows: Number(attack[2]), seen: Number(attack[3]) });
      at = ATTACK.lastIndex - 1;
    }
  }
  return { entries, time };
}
