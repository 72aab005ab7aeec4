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

/** Larger attacks sound like one of this many rows. */
const LARGEST_ATTACK = 12;

function bySize(soundOf: (rows: number) => Note[]): Sound[] {
  return Array.from({ length: LARGEST_ATTACK }, (_, index) => soundOf(index + 1));
}

/** A shot that starts lower and lasts longer with each row. From four rows on, it has a thump under it. */
const ATTACKS = bySize((rows) => [
  {
    pitch: 76 - 2 * rows,
    to: 96,
    length: 0.08 + 0.035 * rows,
    loudness: 0.03 + 0.003 * rows,
    wave: 'sawtooth',
    delay: 0.08,
  },
  ...(rows >= 4 ? [{ ...DRUM, length: 0.06 * rows, loudness: 0.01 * rows, delay: 0.22 }] : []),
]);
/** A falling note for every two rows, each lower than the last. */
const INCOMING = bySize((rows) =>
  Array.from({ length: Math.ceil(rows / 2) }, (_, at): Note => {
    const pitch = 82 - rows - 3 * at;
    return { pitch, to: pitch - 19, length: 0.16, loudness: 0.055 + 0.005 * rows, wave: 'triangle', delay: 0.07 * at };
  }),
);
const GARBAGE = bySize((rows) => [
  { pitch: 39 - rows, to: 43, length: 0.14 + 0.03 * rows, loudness: 0.08 + 0.005 * rows, wave: 'sawtooth' },
]);

function sized(sounds: readonly Sound[], rows: number): Sound | false {
  return rows > 0 && sounds[Math.min(rows, LARGEST_ATTACK) - 1];
}

export const SOUNDS = {
  tick: [{ pitch: 81, length: 0.09, loudness: 0.07, wave: 'square' }],
  go: run([81, 88, 93], 0.01, 0.35, 0.08),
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
  cancel: run([91, 86], 0.04, 0.08, 0.07),
  danger: [0.1, 0.3].map((delay) => ({ pitch: 58, length: 0.16, loudness: 0.07, wave: 'square', delay })),
  level: run([67, 72, 67, 79], 0.08, 0.2, 0.14, 0.3),
  lost: run([64, 60, 57, 52], 0.17, 0.5, 0.22, 0.1),
  won: run([72, 76, 79, 84, 79, 84], 0.11, 0.45, 0.18, 0.35),
  best: run([79, 84, 88, 91, 96], 0.08, 0.6, 0.14, 1.1),
  // These follow the sound of a match's last round.
  victory: [
    ...run([67, 72, 76, 79, 76, 79], 0.1, 0.25, 0.13, 1.1),
    ...run([72, 79, 84, 88], 0.012, 1.4, 0.08, 1.75),
    ...GONG.map((note) => ({ ...note, delay: 1.75 })),
  ],
  defeat: [...run([60, 59, 56], 0.32, 0.6, 0.13, 1.1), ...run([41, 48, 53], 0.02, 1.5, 0.08, 2.1)],
} as const satisfies Record<string, readonly Note[]>;

export type SoundName = keyof typeof SOUNDS;

const CLEARS = [SOUNDS.single, SOUNDS.double, SOUNDS.triple, SOUNDS.quad];

export type Sound = readonly Note[];
export const ALL_SOUNDS: readonly Sound[] = [...Object.values(SOUNDS), ...COMBOS, ...ATTACKS, ...INCOMING, ...GARBAGE];

function soundsOf(event: GameEvent, isBattle: boolean): (Sound | false)[] {
  switch (event.kind) {
    case 'spawn':
      return [];
    case 'shift':
      return [SOUNDS.move];
    case 'incoming':
      return [sized(INCOMING, event.rows)];
    case 'garbage':
      return [sized(GARBAGE, event.rows)];
    case 'over':
      return [event.ending === 'finished' || event.ending === 'time-up' ? SOUNDS.won : SOUNDS.lost];
    case 'lock':
      return [
        SOUNDS.lock,
        isBattle && sized(ATTACKS, event.attack),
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
export function soundsFor(events: readonly GameEvent[], isBattle: boolean): Sound[] {
  return [...new Set(events.flatMap((event) => soundsOf(event, isBattle)))].filter((sound) => sound !== false);
}
