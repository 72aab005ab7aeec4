import { effect, signal } from '@preact/signals';
import type { Rules, SkinName } from '../../engine/rules.ts';
import type { Game, GameEvent } from '../../engine/state.ts';
import type { Services } from '../services/context.ts';
import { type Look, lookOf } from './board/look.ts';
import type { Gamepads } from './input/gamepad/poll.ts';
import { GameKeyboard, type SeatControls } from './input/keyboard.ts';
import type { Cue } from './sound/player.ts';

/** What a game is played with and shown on. The code for each device loads when that device shows itself. */
export class Devices {
  /** The seats in play, first player first. With none, keys and buttons work the menus. */
  readonly seats = signal<readonly SeatControls[]>([]);
  /** Told what happens on every stage that is not quiet. */
  readonly feedback = new Set<(events: readonly GameEvent[], game: Game) => void>();
  readonly keyboard: GameKeyboard;
  readonly gamepads = signal<Gamepads | null>(null);
  readonly touch = signal<typeof import('./input/touch/layer.tsx') | null>(null);
  readonly speech = signal<typeof import('./stage/announcer.tsx') | null>(null);
  /** A stage's effects, names of clears, counts and garbage meter. */
  readonly extras = signal<typeof import('./stage/extras.tsx') | null>(null);
  /** Every skin but the first. */
  readonly skins = signal<typeof import('./board/skins.ts') | null>(null);
  readonly skinsLoaded: Promise<void>;
  readonly #services: Services;
  #sound: Promise<(name: Cue) => void> | undefined;

  constructor(services: Services) {
    const { keyboard, media, settings } = services;
    this.#services = services;
    this.keyboard = new GameKeyboard(keyboard, this.seats);
    this.skinsLoaded = this.#load(import('./board/skins.ts'), this.skins);
    void this.#load(import('./stage/extras.tsx'), this.extras);

    const loadTouch = (): void => void this.#load(import('./input/touch/layer.tsx'), this.touch);
    effect(() => void (media.isTouch.value && loadTouch()));
    // A laptop's main pointer is its mouse, even if its screen takes touches.
    addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' && !this.touch.peek() && loadTouch());
    effect(() => void (settings.value.announce && this.#load(import('./stage/announcer.tsx'), this.speech)));

    const startGamepads = async (): Promise<Gamepads> =>
      new (await import('./input/gamepad/poll.ts')).Gamepads(services, this.seats);
    addEventListener('gamepadconnected', () => this.#load(startGamepads(), this.gamepads), { once: true });
    // Until the player does something, a browser would refuse to make a sound.
    for (const type of ['keydown', 'pointerup', 'gamepadconnected'])
      addEventListener(type, () => this.playSound(), { once: true });
  }

  /** How these rules look now. A component that calls it is drawn again when the settings change. */
  lookFor(rules: Rules, skin?: SkinName, colouring?: number): Look {
    return lookOf(rules, this.#services.settings, this.skins.value, skin, colouring);
  }

  /** Starts the sound, and plays one that no game's event causes. Sound that cannot load is not worth a notice. */
  playSound(name?: Cue): void {
    this.#sound ??= import('./sound/player.ts').then(({ startSound }) => startSound(this.#services.settings, this));
    this.#sound.then((play) => name && play(name)).catch(() => {});
  }

  async #load<Value>(loading: Promise<Value>, into: { value: Value | null }): Promise<void> {
    try {
      into.value = await loading;
    } catch (error) {
      this.#services.notices.reportNotLoaded(error);
    }
  }
}
