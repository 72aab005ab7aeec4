import { ACTIONS, type Input } from '../engine/action.ts';
import { replayProblem } from '../words/problems/replay.ts';
import { LONGEST_GAME_MS, REPLAY_LIMITS } from './limits.ts';

// Inputs as text. `120L85l` is Left pressed 120 ms after the start, and released 85 ms after that.

/** One letter for each of `ACTIONS`: capital for a press, small for a release. */
const LETTERS = 'LRSDCAFHlrsdcafh';

/** `start` is the time from which the first delay counts. */
export function makeInputs(inputs: readonly Input[], start: number): string {
  return inputs
    .map(({ time, action, down }, index) => {
      const delay = time - (index > 0 ? inputs[index - 1].time : start);
      return `${delay || ''}${LETTERS[ACTIONS.indexOf(action) + (down ? 0 : ACTIONS.length)]}`;
    })
    .join('');
}

export function parseInputs(text: string, start: number): Input[] {
  const inputs: Input[] = [];
  let time = start;
  for (let at = 0; at < text.length; at++) {
    const from = at;
    let delay = 0;
    for (; text[at] >= '0' && text[at] <= '9'; at++) delay = delay * 10 + Number(text[at]);
    const letter = LETTERS.indexOf(text[at] ?? '?');
    if (letter < 0) throw replayProblem.badInput(inputs.length + 1, text.slice(from, at + 1));
    time += delay;
    if (time > LONGEST_GAME_MS) throw replayProblem.tooLong(REPLAY_LIMITS.hours);
    if (inputs.length === REPLAY_LIMITS.inputs) throw replayProblem.tooManyInputs(REPLAY_LIMITS.inputs);
    inputs.push({ time, action: ACTIONS[letter % ACTIONS.length], down: letter < ACTIONS.length });
  }
  return inputs;
}
