import type { GameEvent } from '../../../engine/state.ts';
import type { Note } from './voice.ts';

/** Notes one after another. */
function run(pitches: readonly number[], gap: number, length: number, loudness: number, delay = 0): Note[] {
  return pitches.map((pitch, index) => ({ pitch, length, loudness, wave: 'triangle', delay: delay + index * gap }));
}

/** The pentatonic scale, in which clears and combos climb. */
function scaleStep(step: number): number {
  return 72 + 12 * Math.floor(step / 5) + [0, 2, 4, 7, 9][step % 5];
}

const HIGHEST_COMBO = 10;

/** The weight under a big clear. */
const DRUM: Note = { pitch: 50, to: 33, length: 0.35, loudness: 0.14, wave: 'sine' };
/** A gong's partials are out of tune with each other. */
const GONG = [48, 55.3, 61.6].map((pitch): Note => ({ pitch, length: 1.6, loudness: 0.07, wave: 'sine', delay: 0.6 }));

/** Each clear of a combo is a step higher, and a long one gains an echo and then a second. */
const COMBOS = Array.from({ length: HIGHEST_COMBO }, (_, index) => {
  const pitches = [4, 6, 9].slice(0, 1 + Math.floor(index / 4)).map((step) => scaleStep(step + index));
  return run(pitches, 0.07, 0.3, 0.12 - 0.004 * index, 0.15);
});

export const SOUNDS = {
  move: [{ pitch: 79, length: 0.03, loudness: 0.08, wave: 'triangle' }],
  turn: [{ pitch: 74, to: 83, length: 0.06, loudness: 0.1, wave: 'triangle' }],
  hold: run([76, 69], 0.04, 0.07, 0.1),
  lock: [{ pitch: 52, to: 40, length: 0.08, loudness: 0.2, wave: 'triangle' }],
  drop: [{ pitch: 60, to: 31, length: 0.12, loudness: 0.18, wave: 'sine' }],
  // As many notes as lines, and one more on top of a quad.
  single: run([72], 0, 0.25, 0.2),
  double: run([72, 76], 0.06, 0.25, 0.2),
  triple: run([72, 76, 79], 0.06, 0.28, 0.2),
  quad: [...run([72, 76, 79, 84, 88], 0.06, 0.45, 0.18), DRUM],
  spin: [{ pitch: 62, to: 91, length: 0.22, loudness: 0.05, wave: 'square' }],
  spinClear: [...run([67, 74, 79], 0.02, 0.45, 0.07, 0.12), DRUM],
  backToBack: run([96, 100, 103], 0.045, 0.3, 0.05, 0.28),
  // A run up the scale, and then a gong under a held chord.
  perfect: [
    ...run([79, 81, 84, 88, 91], 0.055, 0.3, 0.1, 0.3),
    ...run([84, 88, 91, 96], 0.012, 1.3, 0.07, 0.6),
    ...GONG,
  ],
  incoming: [{ pitch: 81, to: 62, length: 0.16, loudness: 0.06, wave: 'triangle' }],
  cancel: run([91, 86], 0.04, 0.08, 0.07),
  garbage: [{ pitch: 36, to: 43, length: 0.2, loudness: 0.1, wave: 'sawtooth' }],
  danger: [0.1, 0.3].map((delay) => ({ pitch: 58, length: 0.16, loudness: 0.07, wave: 'square', delay })),
  level: run([67, 72, 67, 79], 0.08, 0.2, 0.14, 0.3),
  lost: run([64, 60, 57, 52], 0.17, 0.5, 0.22, 0.1),
  won: run([72, 76, 79, 84, 79, 84], 0.11, 0.45, 0.18, 0.35),
  best: run([79, 84, 88, 91, 96], 0.08, 0.6, 0.14, 1.1),
} as const satisfies Record<string, readonly Note[]>;

export type SoundName = keyof typeof SOUNDS;

const CLEARS = [SOUNDS.single, SOUNDS.double, SOUNDS.triple, SOUNDS.quad];

export type Sound = readonly Note[];
export const ALL_SOUNDS: readonly Sound[] = [...Object.values(SOUNDS), ...COMBOS];

function soundsOf(event: GameEvent): (Sound | false)[] {
  switch (event.kind) {
    case 'spawn':
      return [];
    case 'shift':
      return [SOUNDS.move];
    case 'over':
      return [event.ending === 'finished' || event.ending === 'time-up' ? SOUNDS.won : SOUNDS.lost];
    case 'lock':
      return [
        SOUNDS.lock,
        event.lines > 0 && CLEARS[Math.min(event.lines, CLEARS.length) - 1],
        event.spin !== 'none' && SOUNDS.spin,
        event.spin === 'full' && event.lines > 0 && SOUNDS.spinClear,
        event.backToBack && SOUNDS.backToBack,
        event.perfect && SOUNDS.perfect,
        event.combo > 0 && COMBOS[Math.min(event.combo, HIGHEST_COMBO) - 1],
      ];
    default:
      return [SOUNDS[event.kind]];
  }
}

/** What one frame's events sound like. A sound that comes twice in it plays once. */
export function soundsFor(events: readonly GameEvent[]): Sound[] {
  return [...new Set(events.flatMap(soundsOf))].filter((sound) => sound !== false);
}
