import type { Settings } from '../../../records/settings.ts';

/** A bar's melody as `pitch:eighths`, where 0 is a rest, and the root and third of its chord. */
type Bar = readonly [melody: string, root: number, third: number];

export interface Tune {
  /** An eighth note, in seconds. A bar has eight. */
  readonly eighth: number;
  readonly wave: OscillatorType;
  readonly loudness: number;
  /** What the bass plays on each eighth, in semitones above the root. `null` is a rest. */
  bass(third: number): readonly (number | null)[];
  readonly bars: readonly Bar[];
}

// biome-ignore format: scores
export const TUNES: Readonly<Record<Settings['music'], Tune>> = {
  // Slow and plucked, on the five notes of A minor.
  inkstone: {
    eighth: 0.26, wave: 'triangle', loudness: 0.16,
    bass: (third) => [0, null, 7, 12, 12 + third, null, 7, null],
    bars: [
      ['69:2 72:1 74:1 76:3 74:1', 45, 3], ['72:2 69:2 67:2 69:2', 41, 4], ['72:3 74:1 76:2 79:2', 48, 4], ['74:6 0:2', 43, 4],
      ['76:2 79:1 81:1 84:3 81:1', 45, 3], ['81:2 76:1 74:1 72:4', 41, 4], ['74:2 76:1 74:1 72:2 67:2', 43, 4], ['69:6 0:2', 45, 3],
      ['81:3 79:1 81:2 72:2', 41, 4], ['79:3 76:1 79:4', 48, 4], ['74:1 76:1 79:2 76:1 74:1 67:2', 43, 4], ['76:6 0:2', 45, 3],
      ['81:1 84:1 86:2 84:2 81:2', 50, 3], ['79:2 84:2 76:4', 48, 4], ['74:3 72:1 74:1 76:1 67:2', 43, 4], ['69:4 0:4', 45, 3],
    ],
  },
  // A skipping dance on the five notes of D major.
  lanterns: {
    eighth: 0.2, wave: 'square', loudness: 0.05,
    bass: (third) => [0, 12 + third, 7, 12 + third, 0, 19, 7, 12 + third],
    bars: [
      ['74:1 78:1 81:2 78:1 81:1 83:2', 50, 4], ['78:1 76:1 74:1 71:1 74:3 0:1', 47, 3], ['71:1 74:1 76:2 74:1 76:1 83:2', 43, 4], ['81:3 78:1 76:3 0:1', 45, 4],
      ['74:1 78:1 81:2 78:1 81:1 86:2', 50, 4], ['83:1 81:1 78:1 81:1 83:3 0:1', 47, 3], ['81:1 78:1 76:2 69:1 71:1 76:2', 45, 4], ['74:2 81:1 78:1 74:2 0:2', 50, 4],
      ['83:3 86:1 0:1 83:1 81:2', 43, 4], ['78:3 81:1 0:1 78:1 74:2', 50, 4], ['76:1 76:1 83:2 76:1 78:1 71:2', 40, 3], ['69:2 76:2 81:3 0:1', 45, 4],
      ['83:3 86:1 0:1 88:1 86:2', 43, 4], ['83:1 81:1 78:2 83:1 81:1 78:2', 47, 3], ['76:1 81:1 76:1 71:1 69:2 76:2', 45, 4], ['74:4 0:2 69:1 71:1', 50, 4],
    ],
  },
  // Driving, in E minor, with accents of three, three and two.
  rapids: {
    eighth: 0.175, wave: 'sawtooth', loudness: 0.06,
    bass: () => [0, 0, 12, 0, 0, 12, 0, 7],
    bars: [
      ['64:3 71:3 69:2', 40, 3], ['67:1 69:1 71:1 74:3 71:2', 40, 3], ['72:3 67:3 76:2', 36, 4], ['74:3 69:3 0:2', 38, 4],
      ['64:3 71:3 76:2', 40, 3], ['79:1 78:1 76:1 74:3 71:2', 43, 4], ['72:3 76:3 69:2', 45, 3], ['71:4 0:1 71:1 75:1 78:1', 47, 4],
      ['79:3 76:3 79:2', 36, 4], ['81:3 78:3 74:2', 38, 4], ['83:3 79:1 81:1 79:1 76:2', 40, 3], ['74:1 76:1 0:1 76:3 0:2', 40, 3],
      ['84:3 81:3 76:2', 45, 3], ['79:3 76:1 72:2 76:2', 36, 4], ['78:3 75:3 71:2', 47, 4], ['76:3 64:3 0:2', 40, 3],
    ],
  },
  // Not ours: a Russian folk song of the 1860s.
  korobeiniki: {
    eighth: 0.215, wave: 'triangle', loudness: 0.16,
    bass: (third) => [0, 12 + third, 7, 12 + third, 0, 12 + third, 7, 19],
    bars: [
      ['69:3 73:1 76:2 73:1 69:1', 45, 4], ['74:3 77:1 81:2 79:1 77:1', 50, 3], ['76:3 77:1 79:2 81:2', 45, 4], ['77:2 74:2 74:3 0:1', 50, 3],
      ['82:3 84:1 86:2 84:1 82:1', 43, 3], ['81:3 82:1 81:2 79:1 77:1', 50, 3], ['76:3 77:1 79:2 81:2', 45, 4], ['77:2 74:2 74:2 0:2', 50, 3],
    ],
  },
};
