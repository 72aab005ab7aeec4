/** One synthesized note. Pitches are MIDI numbers, where 69 is A at 440 Hz, and times are seconds. */
export interface Note {
  readonly pitch: number;
  readonly length: number;
  readonly loudness: number;
  readonly wave: OscillatorType;
  readonly delay?: number;
  /** The pitch that it slides to. */
  readonly to?: number;
}

/** Any shorter, and a note starts with a click. */
const ATTACK = 0.004;

function hertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

export function playNotes(output: AudioNode, notes: readonly Note[], at = output.context.currentTime): void {
  const { context } = output;
  for (const { pitch, length, loudness, wave, delay = 0, to } of notes) {
    const [start, end] = [at + delay, at + delay + length];
    const tone = new OscillatorNode(context, { type: wave, frequency: hertz(pitch) });
    const envelope = new GainNode(context, { gain: 0 });
    if (to !== undefined)
      tone.frequency.setValueAtTime(hertz(pitch), start).exponentialRampToValueAtTime(hertz(to), end);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness, start + ATTACK)
      .exponentialRampToValueAtTime(loudness / 40, end);
    tone.connect(envelope).connect(output);
    tone.start(start);
    tone.stop(end);
  }
}

/** Notes as one recording. Playing that takes a single node, where each note takes two. */
export function renderNotes(notes: readonly Note[], sampleRate: number): Promise<AudioBuffer> {
  const seconds = Math.max(...notes.map(({ delay = 0, length }) => delay + length));
  const studio = new OfflineAudioContext(1, Math.ceil(seconds * sampleRate), sampleRate);
  playNotes(studio.destination, notes);
  return studio.startRendering();
}
