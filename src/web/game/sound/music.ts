import type { Note } from './voice.ts';

// Korobeiniki, a Russian folk song of the 1860s, in D minor: a plucked tune over a rocking bass.

const EIGHTH = 0.215;
export const BAR_SECONDS = 8 * EIGHTH;

/** Each bar's tune as `pitch:eighths`, where 0 is a rest, and the root and third of its chord. */
// biome-ignore format: a score
const BARS: readonly (readonly [tune: string, root: number, third: number])[] = [
  ['69:3 73:1 76:2 73:1 69:1', 45, 4],
  ['74:3 77:1 81:2 79:1 77:1', 50, 3],
  ['76:3 77:1 79:2 81:2', 45, 4],
  ['77:2 74:2 74:3 0:1', 50, 3],
  ['82:3 84:1 86:2 84:1 82:1', 43, 3],
  ['81:3 82:1 81:2 79:1 77:1', 50, 3],
  ['76:3 77:1 79:2 81:2', 45, 4],
  ['77:2 74:2 74:2 0:2', 50, 3],
];

/** Three verses make a round: the tune, the tune with an echo, and the tune an octave down over broken chords. */
export const BARS_A_ROUND = 3 * BARS.length;

export function barNotes(index: number): Note[] {
  const [tune, root, third] = BARS[index % BARS.length];
  const verse = Math.floor((index % BARS_A_ROUND) / BARS.length);
  const notes: Note[] = [];
  let delay = 0;
  for (const text of tune.split(' ')) {
    const [written, eighths] = text.split(':').map(Number);
    const note: Note = {
      pitch: written - (verse === 2 ? 12 : 0),
      length: (eighths + 1) * EIGHTH,
      loudness: 0.16,
      wave: 'triangle',
      delay,
    };
    if (written > 0) notes.push(note);
    if (written > 0 && verse === 1) notes.push({ ...note, loudness: 0.05, wave: 'sine', delay: delay + EIGHTH });
    delay += eighths * EIGHTH;
  }
  const steps =
    verse === 2 ? [0, 7, 12, 12 + third, 19, 12 + third, 12, 7] : [0, 12 + third, 7, 12 + third, 0, 12 + third, 7, 19];
  const bass = steps.map(
    (step, beat): Note => ({
      pitch: root + step,
      length: 1.6 * EIGHTH,
      loudness: beat % 2 ? 0.05 : 0.11,
      wave: 'triangle',
      delay: beat * EIGHTH,
    }),
  );
  return [...notes, ...bass];
}
