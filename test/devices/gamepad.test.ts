import { describe, expect, test } from 'vitest';
import { DEFAULT_BUTTONS, DEFAULT_SETTINGS } from '../../src/records/settings.ts';
import { settingsStore } from '../../src/records/settings-store.ts';
import { axisButton } from '../../src/web/game/input/gamepad/axes.ts';
import { BUTTON, Pad } from '../../src/web/game/input/gamepad/pad.ts';

/** The controls held after each poll. A poll is the buttons that are down, and then the left stick. */
function controlsAfter(...polls) {
  const pad = new Pad();
  return polls.map(([down, axes = [0, 0]]) => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) }));
    pad.read({ buttons, axes, mapping: 'standard' }, DEFAULT_SETTINGS.deadZone / 100, DEFAULT_BUTTONS, 0);
    return pad.controls(DEFAULT_BUTTONS);
  });
}

test.each(['left', 'right'])(
  'rolling from %s through the upper diagonal drops nothing, and a clean press does',
  (side) => {
    const [from, up] = [BUTTON[side], BUTTON.up];
    expect(controlsAfter([[from]], [[from, up]], [[up]], [[]], [[up]])).toEqual([[side], [side], [], [], ['drop']]);
    expect(controlsAfter([[from]], [[up]])).toEqual([[side], []]);
  },
);

test('a stick resting 20% off centre moves nothing, and one pushed up drops nothing', () => {
  expect(controlsAfter([[], [0.2, 0]], [[], [-0.2, 0.2]], [[], [0, -1]])).toEqual([[], [], []]);
});

test('a stick at the edge of the dead zone does not flutter', () => {
  const leans = [0.39, 0.41, 0.39, 0.41, 0.3].map((x) => [[], [x, 0]]);
  expect(controlsAfter(...leans)).toEqual([[], ['right'], ['right'], ['right'], []]);
});

describe('without the standard mapping', () => {
  const IDLE = [0, 0, -1, 0, 0, -1, 0, 0];
  const bound = { left: [axisButton(6, -1)], drop: [axisButton(7, -1)], hold: [axisButton(2, 1)] };
  const bindings = { ...DEFAULT_BUTTONS, ...bound };

  /** What is seen at each poll, 100 ms apart. A poll gives the axes that are not idle. */
  function follow(polls, { idle = IDLE, buttons = bindings } = {}) {
    const pad = new Pad();
    return polls.map((moved, poll) => {
      pad.read({ buttons: [], axes: Object.assign([...idle], moved), mapping: '' }, 0.4, buttons, 100 * poll);
      return {
        controls: pad.controls(buttons).join(),
        direction: pad.direction ?? pad.sticks[1],
        pressed: pad.pressed,
      };
    });
  }
  const controls = (...args) => follow(...args).map((seen) => seen.controls);

  test.each([[IDLE], [[-1, 1, 1, -1]], [[0.004, 0.004, 0, 0, 0, 0, 0, 0, 0, 3.28571]], [[1.28571, 0]]])(
    'a pad idling at %j does nothing',
    (idle) => {
      const nothing = { controls: '', direction: null, pressed: [] };
      expect(follow(Array(20).fill({}), { idle })).toEqual(Array(20).fill(nothing));
    },
  );

  test('a trigger is one press when pulled, and none when let go', () => {
    const seen = follow([-1, 0, 1, 0, -1, -1].map((value) => ({ 2: value })));
    expect(seen.flatMap(({ pressed }) => pressed)).toEqual(bound.hold);
    expect(seen.map((poll) => poll.controls)).toEqual(['', '', 'hold', '', '', '']);
  });

  test('a hat is the D-pad, in all eight directions', () => {
    const steps = Array.from({ length: 8 }, (_, step) => ({ 9: step / 3.5 - 1 }));
    const seen = controls([{}, ...steps, {}], { idle: [...IDLE, 0, 1.28571], buttons: DEFAULT_BUTTONS });
    expect(seen).toEqual(['', 'drop', 'right,drop', 'right', 'right,down', 'down', 'left,down', 'left', 'left', '']);
  });

  test('a D-pad on two axes plays and points once bound, and rolling onto up drops nothing', () => {
    const polls = [{}, { 6: -1 }, { 6: -1, 7: -1 }, { 7: -1 }, {}, { 7: -1 }];
    expect(controls(polls)).toEqual(['', 'left', 'left', '', '', 'drop']);
    expect(follow(polls).map(({ direction }) => direction)).toEqual([null, 'left', 'up', 'up', null, 'up']);
    expect(controls(polls, { buttons: DEFAULT_BUTTONS }).join('')).toBe('');
  });

  test('the direction that woke the pad works once it has been let go', () => {
    expect(controls([{ 6: -1 }, ...Array(6).fill({}), { 6: -1 }])).toEqual([...Array(7).fill(''), 'left']);
  });

  test('the first two axes are a stick, except for an end that is bound', () => {
    const buttons = { ...DEFAULT_BUTTONS, drop: [axisButton(1, -1)], cw: [axisButton(1, 1)] };
    expect(controls([{}, { 0: 1 }, {}, { 1: -1 }, { 1: 1 }], { buttons })).toEqual(['', 'right', '', 'drop', 'cw']);
  });

  test('bound axes are stored with the settings', () => {
    const buttons = { ...bindings, cw: [axisButton(63, 1)] };
    expect(settingsStore.parse(settingsStore.make({ ...DEFAULT_SETTINGS, buttons })).buttons).toEqual(buttons);
  });
});
