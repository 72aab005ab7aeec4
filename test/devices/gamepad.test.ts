import { expect, test } from 'vitest';
import { DEFAULT_BUTTONS, DEFAULT_SETTINGS } from '../../src/records/settings.ts';
import { BUTTON, Pad } from '../../src/web/input/gamepad/pad.ts';

/** The controls held after each poll. A poll is the buttons that are down, and then the left stick. */
function controlsAfter(...polls) {
  const pad = new Pad();
  return polls.map(([down, axes = [0, 0]]) => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) }));
    pad.read({ buttons, axes }, DEFAULT_SETTINGS.deadZone / 100);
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
