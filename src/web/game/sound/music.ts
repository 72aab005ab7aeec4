import type { Tune } from './tunes.ts';
import type { Note } from './voice.ts';

// Music is made an eighth note at a time, so that it answers to danger at once.

export const STEPS_A_BAR = 8;
/** The melody, the melody with an echo, and the melody an octave down over broken chords. */
export const VERSES = 3;
const DANGER_TEMPO = 1.25;

const KICK: Note = { pitch: 48, to: 29, length: 0.12, loudness: 0.09, wave: 'sine' };
const TAP: Note = { pitch: 108, to: 96, length: 0.03, loudness: 0.02, wave: 'square' };

interface Step {
  readonly notes: readonly Note[];
  readonly seconds: number;
}

/** The note of a melody that starts on this eighth, if one does. */
function noteAt(melody: string, beat: number): { pitch: number; eighths: number } | null {
  let start = 0;
  for (const text of melody.split(' ')) {
    const [pitch, eighths] = text.split(':').map(Number);
    if (start === beat && pitch > 0) return { pitch, eighths };
    start += eighths;
  }
  return null;
}

/** One eighth of a tune, which goes round for ever. In danger it is faster, gains drums, and its bass hammers on two notes. */
export function stepOf(tune: Tune, index: number, isInDanger: boolean): Step {
  const { bars, wave, loudness } = tune;
  const [bar, beat] = [Math.floor(index / STEPS_A_BAR), index % STEPS_A_BAR];
  const [melody, root, third] = bars[bar % bars.length];
  const verse = Math.floor(bar / bars.length) % VERSES;
  const seconds = tune.eighth / (isInDanger ? DANGER_TEMPO : 1);
  const notes: Note[] = [];

  const sung = noteAt(melody, beat);
  if (sung) {
    const pitch = sung.pitch - (verse === 2 && !isInDanger ? 12 : 0);
    const note: Note = { pitch, length: (sung.eighths + 1) * seconds, loudness, wave };
    notes.push(note);
    if (verse === 1) notes.push({ ...note, loudness: 0.05, wave: 'sine', delay: seconds });
  }

  const calm = verse === 2 ? [0, 7, 12, 12 + third, 19, 12 + third, 12, 7] : tune.bass(third);
  const above = (isInDanger ? [0, 0, 0, 1, 0, 0, 1, 0] : calm)[beat];
  if (above !== null)
    notes.push({ pitch: root + above, length: 1.6 * seconds, loudness: beat % 2 ? 0.05 : 0.11, wave: 'triangle' });
  if (isInDanger) notes.push(beat % 2 ? TAP : KICK);
  return { notes, seconds };
}
