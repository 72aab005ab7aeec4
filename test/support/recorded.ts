import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { ACTIONS } from '../../src/engine/action.ts';
import { columnHeights } from '../../src/engine/board.ts';
import { copyGame } from '../../src/engine/copy.ts';
import { advance, applyInput } from '../../src/engine/game.ts';
import { activePiece, isOver } from '../../src/engine/state.ts';
import { createSetup, startGame } from '../../src/modes/setup.ts';
import { BETWEEN_GAMES, EXPORT_END, exportStart, makeExportedGame } from '../../src/records/export-file.ts';
import { replayText } from '../../src/replay/format.ts';
import { soloReplay } from '../../src/replay/replay.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';

// Real games for the tests and benchmarks of replays and records.

function recorder(setup) {
  const random = xoroshiro128plus(setup.seed);
  const recording = { setup, inputs: [], game: startGame(setup) };
  return {
    recording,
    between: (least, most) => uniformInt(random, least, most),
    input(action, down, delay) {
      const input = { time: recording.game.time + delay, action, down };
      advance(recording.game, input.time);
      if (isOver(recording.game)) return;
      recording.inputs.push(input);
      applyInput(recording.game, input);
    },
  };
}

/** Random presses and releases, some in the same millisecond, until the game ends. */
export function mashedGame(setup, mostInputs = 3000) {
  const { recording, between, input } = recorder(setup);
  while (!isOver(recording.game) && recording.inputs.length < mostInputs) {
    input(ACTIONS[between(0, 7)], between(0, 1) === 1, between(0, 3) * between(0, 90));
  }
  return soloReplay(recording.setup, recording.inputs, recording.game);
}

const TAPS = [[], ['cw'], ['flip'], ['ccw']].flatMap((turn) =>
  [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5].map((by) => [
    ...turn,
    ...Array(Math.abs(by)).fill(by < 0 ? 'left' : 'right'),
    'drop',
  ]),
);

function untidiness(game, taps) {
  const after = copyGame(game);
  for (const action of taps) for (const down of [true, false]) applyInput(after, { time: after.time, action, down });
  const heights = columnHeights(after.board);
  const cells = after.board.rows.reduce((sum, row) => sum + row.toString(2).replaceAll('0', '').length, 0);
  const area = heights.reduce((sum, height) => sum + height);
  const bumps = heights.slice(1).reduce((sum, height, x) => sum + Math.abs(height - heights[x]), 0);
  return area + 6 * (area - cells) + bumps;
}

/**
 * A tidy player of rule sets with a hard drop, who takes up to `pace` ms over each press and release. Players of
 * another `style` place the same pieces differently.
 */
export function tidyGame(setup, { pace = 150, style = 0, until = Number.POSITIVE_INFINITY } = {}) {
  const { recording, between, input } = recorder(setup);
  const { game } = recording;
  while (!isOver(game) && game.time < until) {
    if (!activePiece(game)) {
      advance(game, game.time + 17);
      continue;
    }
    const costs = TAPS.map(
      (taps, at) => untidiness(game, taps) + (style && (style * 7919 * (at + 1) * (game.pieces + 1)) % 13) / 4,
    );
    for (const action of TAPS[costs.indexOf(Math.min(...costs))]) {
      input(action, true, between(pace >> 2, pace));
      input(action, false, between(pace >> 3, Math.min(pace, 150)));
    }
  }
  return soloReplay(recording.setup, recording.inputs, recording.game);
}

export function sprintSetup(seed, changes = {}) {
  return createSetup(BUILT_IN.modern, seed, { mode: { kind: 'sprint', lines: 40 }, countdown: 1500, ...changes });
}

/** A marathon that tops out in a moment: the cheapest game that ranks. */
export function shortGame(seed, changes = {}) {
  const { recording, between, input } = recorder(createSetup(BUILT_IN.modern, seed, changes));
  while (!isOver(recording.game)) for (const down of [true, false]) input('drop', down, between(20, 200));
  return soloReplay(recording.setup, recording.inputs, recording.game);
}

/** A game in which no key is pressed. */
export function idleGame(setup) {
  const game = startGame(setup);
  while (!isOver(game)) advance(game, game.time + 1000);
  return soloReplay(setup, [], game);
}

/** A game that tops out all at once, at this time. */
export function instantGame(setup, time) {
  const { recording, input } = recorder(setup);
  input('drop', false, setup.countdown + time);
  while (!isOver(recording.game)) for (const down of [true, false]) input('drop', down, 0);
  return soloReplay(recording.setup, recording.inputs, recording.game);
}

/** The text of an export that holds these replays, each dated by its seed. */
export function exportOf(replays, name = 'Lin') {
  const games = replays.map((replay) => {
    const entry = { name, date: Date.UTC(2026, 0) + (replay.setup.seed % 1_000_000) * 60_000 };
    return makeExportedGame(entry, replayText(replay));
  });
  return exportStart() + games.join(BETWEEN_GAMES) + EXPORT_END;
}

/** The games of an export's text, without the ids that their players were given. */
export function gamesIn(text) {
  return JSON.parse(text).games.map(({ player: _, ...game }) => game);
}
