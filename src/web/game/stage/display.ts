import { signal } from '@preact/signals';
import { pictureHash } from '../../../engine/picture.ts';
import { type Game, type GameEvent, previews } from '../../../engine/state.ts';
import type { Figure } from '../../../present/figures.ts';
import { drawGame, type FieldView, type Mark } from '../board/field.ts';

/** A figure may follow another clock than the game's. */
const STALE_MS = 200;

const tenthOf = ({ time }: Game): number => Math.floor(time / 100);

/** What the settings of a stage are for one frame. */
export interface Frame {
  readonly game: Game;
  readonly figures: readonly Figure[];
  readonly marks: readonly Mark[];
  readonly isVeiled: boolean;
  readonly wantsGhost: boolean;
}

/** Brings one stage's canvas and signals up to date with a game, touching only what has changed. */
export class Display {
  readonly figures = signal<readonly Figure[]>([]);
  readonly next = signal('');
  /** In lower case while it may not be swapped. */
  readonly hold = signal('');
  /** Which of its skin's colourings the game has reached. */
  readonly colouring = signal(0);
  view: FieldView | null = null;
  /** For the part of the stage that loads late. */
  onShown?: (game: Game, events: readonly GameEvent[], isVeiled: boolean) => void;
  #drawn: number | null = null;
  #shownTenth = 0;
  #shownAt = 0;

  /** Makes the next frame draw, even if the game looks the same. */
  invalidate(): void {
    this.#drawn = null;
  }

  /** Whether a frame with no events has anything new to show. Most have not. */
  isStale(game: Game, now: number): boolean {
    return pictureHash(game) !== this.#drawn || tenthOf(game) !== this.#shownTenth || now > this.#shownAt + STALE_MS;
  }

  show({ game, figures, marks, isVeiled, wantsGhost }: Frame, events: readonly GameEvent[]): void {
    const { view } = this;
    if (figures.join() !== this.figures.peek().join()) this.figures.value = figures;
    this.#shownTenth = tenthOf(game);
    this.#shownAt = performance.now();
    const picture = pictureHash(game);
    if (view && picture !== this.#drawn) {
      this.#drawn = picture;
      const held = (!isVeiled && game.hold) || '';
      this.next.value = isVeiled ? '' : previews(game).join('');
      this.hold.value = game.holdUsed ? held.toLowerCase() : held;
      if (isVeiled) view.drawBoard(game.board, () => 0);
      else {
        drawGame(view, game, wantsGhost);
        for (const mark of marks) view.drawMark(mark);
      }
    }
    this.onShown?.(game, events, isVeiled);
  }
}
