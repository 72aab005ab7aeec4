import { computed, effect, signal } from '@preact/signals';
import { isInDanger } from '../../../present/board-cues.ts';
import type { SettingsService } from '../../services/settings.ts';
import type { Devices } from '../devices.ts';
import type { Sound, SoundName } from './effects.ts';
import { ALL_SOUNDS, SOUNDS, soundsFor } from './effects.ts';
import { BAR_SECONDS, barNotes } from './music.ts';
import { playNotes, renderNotes } from './voice.ts';

const LOOK_AHEAD_SECONDS = 0.4;

type Volume = 'effectsVolume' | 'musicVolume';

/** Plays the sound of every stage, and the music while someone is playing. Returns a way to play any other sound. */
export function startSound(settings: SettingsService, { feedback, seats }: Devices): (name: SoundName) => void {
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

  feedback.add((events, game) => {
    for (const sound of soundsFor(events)) play(sound);
    if (events.some(({ kind }) => kind === 'lock') && isInDanger(game) && game.phase.kind !== 'over')
      play(SOUNDS.danger);
  });

  const wantsMusic = computed(() => seats.value.length > 0 && gainOf('musicVolume') > 0);
  let bar = 0;
  effect(() => {
    if (!wantsMusic.value) return undefined;
    const output = new GainNode(context);
    const disconnect = connect(output, () => gainOf('musicVolume'));
    let nextAt = 0;
    const timer = setInterval(() => {
      if (nextAt > context.currentTime + LOOK_AHEAD_SECONDS) return;
      nextAt = Math.max(nextAt, context.currentTime);
      playNotes(output, barNotes(bar++), nextAt);
      nextAt += BAR_SECONDS;
    }, 100);
    return () => {
      clearInterval(timer);
      disconnect();
    };
  });
  return (name) => play(SOUNDS[name]);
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
