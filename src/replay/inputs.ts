import { ACTIONS, type Input } from '../engine/action.ts';
import { replayProblem } from '../words/problems/replay.ts';
import { LONGEST_GAME_MS, REPLAY_LIMITS } from './limits.ts';

// Inputs as text. `120L85l` is Left pressed 120 ms after the start, and released 85 ms after that.

/** A letter for each key number. */
const LETTERS = 'LRSDCAFHlrsdcafh';

/** A press is its action's place in `ACTIONS`, and a release is eight more. */
export function keyOf({ action, down }: Input): number {
  return ACTIONS.indexOf(action) + (down ? 0 : 8);
}

/** An input that has been read, unless it comes too late for any game. */
export function inputAt(time: number, key: number): Input {
  if (time > LONGEST_GAME_MS) throw replayProblem.tooLong(REPLAY_LIMITS.hours);
  return { time, action: ACTIONS[key % 8], down: key < 8 };
}

export function checkInputCount(count: number): void {
  if (count > REPLAY_LIMITS.inputs) throw replayProblem.tooManyInputs(REPLAY_LIMITS.inputs);
}

/** `start` is the time from which the first delay counts. */
export function makeInputs(inputs: readonly Input[], start: number): string {
  return inputs
    .map((input, index) => `${input.time - (index > 0 ? inputs[index - 1].time : start) || ''}${LETTERS[keyOf(input)]}`)
    .join('');
}

export function parseInputs(text: string, start: number): Input[] {
  checkInputCount(text.replace(/\d+/g, '').length);
  const inputs: Input[] = [];
  let time = start;
  for (let at = 0; at < text.length; at++) {
    const from = at;
    let delay = 0;
    for (; text[at] >= '0' && text[at] <= '9'; at++) delay = delay * 10 + Number(text[at]);
    const key = LETTERS.indexOf(text[at] ?? '?');
    if (key < 0) throw replayProblem.badInput(inputs.length + 1, text.slice(from, at + 1));
    time += delay;
    inputs.push(inputAt(time, key));
  }
  return inputs;
}
