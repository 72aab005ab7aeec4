import { computed, effect, signal } from '@preact/signals';
import type { Game } from '../../../engine/state.ts';
import { isBattle } from '../../../match/places.ts';
import { isInDanger } from '../../../present/board-cues.ts';
import type { SettingsService } from '../../services/settings.ts';
import type { Devices } from '../devices.ts';
import type { Sound, SoundName } from './effects.ts';
import { ALL_SOUNDS, SOUNDS, soundsFor } from './effects.ts';
import { STEPS_A_BAR, stepOf } from './music.ts';
import { TUNES } from './tunes.ts';
import { playNotes, renderNotes } from './voice.ts';

const LOOK_AHEAD_SECONDS = 0.3;
/** A board that has been silent for this long is no longer in play. */
const DANGER_LASTS_MS = 4000;
/** Two boards side by side each show the countdown, and it ticks once. */
const SAME_SOUND_MS = 100;
const SAMPLE_BARS = 4;

/** `sample` is the start of the chosen music. */
export type Cue = SoundName | 'sample';

type Volume = 'effectsVolume' | 'musicVolume';

/** Plays the sound of every stage, and the music while someone is playing. Returns a way to play any other sound. */
export function startSound(settings: SettingsService, { feedback, seats }: Devices): (cue: Cue) => void {
  const context = new AudioContext();
  const isHidden = signal(document.hidden);
  document.addEventListener('visibilitychange', () => {
    isHidden.value = document.hidden;
  });
  // A browser lets sound start only from something that the player does.
  for (const type of ['keydown', 'pointerup'])
    addEventListener(type, () => context.state !== 'running' && context.resume());

  /** Ears hear ratios, so a slider's share is squared. */
  const gainOf = (name: Volume): number =>
    settings.value.muted || isHidden.value ? 0 : (settings.value[name] / 100) ** 2;
  const [effects, recordings] = [new GainNode(context), new Map<Sound, Promise<AudioBuffer>>()];
  connect(effects, () => gainOf('effectsVolume'));

  function recordingOf(sound: Sound): Promise<AudioBuffer> {
    const recording = recordings.get(sound) ?? renderNotes(sound, context.sampleRate);
    recordings.set(sound, recording);
    return recording;
  }
  // One at a time, so that no frame has to build them all.
  void ALL_SOUNDS.reduce(
    (earlier: Promise<unknown>, sound) => earlier.then(() => recordingOf(sound)),
    Promise.resolve(),
  );

  function play(sound: Sound): void {
    // Sounds given to a context that has not started would all play together when it does.
    if (context.state !== 'running' || gainOf('effectsVolume') === 0) return;
    void recordingOf(sound).then((recording) => {
      const source = context.createBufferSource();
      source.buffer = recording;
      source.connect(effects);
      source.start();
    });
  }

  let danger: { readonly game: Game; readonly at: number } | null = null;
  feedback.add((events, game) => {
    for (const sound of soundsFor(events, isBattle(game))) play(sound);
    if (isInDanger(game) && game.phase.kind !== 'over') {
      danger = { game, at: performance.now() };
      if (events.some(({ kind }) => kind === 'lock')) play(SOUNDS.danger);
    } else if (danger?.game === game) danger = null;
  });
  seats.subscribe(() => {
    danger = null;
  });

  /** The step at which a sample ends, while one plays. */
  const sampleEnd = signal(0);
  const tune = computed(() =>
    (seats.value.length > 0 || sampleEnd.value > 0) && gainOf('musicVolume') > 0 ? TUNES[settings.value.music] : null,
  );
  let step = 0;
  effect(() => {
    const playing = tune.value;
    if (!playing) return undefined;
    const output = new GainNode(context);
    const disconnect = connect(output, () => gainOf('musicVolume'));
    let nextAt = 0;
    const timer = setInterval(() => {
      nextAt = Math.max(nextAt, context.currentTime);
      while (nextAt < context.currentTime + LOOK_AHEAD_SECONDS) {
        const { notes, seconds } = stepOf(playing, step++, !!danger && performance.now() - danger.at < DANGER_LASTS_MS);
        playNotes(output, notes, nextAt);
        nextAt += seconds;
      }
      if (step > sampleEnd.peek()) sampleEnd.value = 0;
    }, 100);
    return () => {
      clearInterval(timer);
      disconnect();
    };
  });

  const playedAt = new Map<Cue, number>();
  return (cue) => {
    if (performance.now() < (playedAt.get(cue) ?? 0) + SAME_SOUND_MS) return;
    playedAt.set(cue, performance.now());
    if (cue !== 'sample') play(SOUNDS[cue]);
    else if (gainOf('musicVolume') > 0) {
      step = 0;
      sampleEnd.value = SAMPLE_BARS * STEPS_A_BAR;
    }
  };
}

/** Connects a node to the speakers, at a gain that follows the settings. Returns a way to disconnect it. */
function connect(node: GainNode, gain: () => number): () => void {
  node.connect(node.context.destination);
  const stop = effect(() => {
    node.gain.value = gain();
  });
  return () => {
    stop();
    node.disconnect();
  };
}
