import { signal } from '@preact/signals';
import { stackHeight } from '../../../engine/board.ts';
import { scoredFeats } from '../../../engine/scoring.ts';
import type { Game, GameEvent } from '../../../engine/state.ts';
import { isInDanger } from '../../../present/board-cues.ts';
import { type News, newsOf } from '../../../present/feats.ts';
import { type Fight, FightWatcher } from '../../../present/fight.ts';
import { colouringOf } from '../../../present/level-colours.ts';
import { type Tallies, talliesOf } from '../../../present/tallies.ts';
import { requestFrame } from '../../platform/frames.ts';
import { language } from '../../ui/language.ts';
import type { Look } from '../board/look.ts';
import type { Display } from './display.ts';
import type { Feed } from './stage.tsx';

/** What a stage gives the parts of it that load late. */
export interface ExtrasProps {
  readonly display: Display;
  readonly feed: Feed;
  readonly look: Look;
}

/** What those parts show. Each job takes a frame of its own after a lock, so that none of them makes a slow one. */
export class Cues {
  readonly news = signal<News | null>(null);
  /** Whether the stack was too high for the latest news to lie over the field. */
  isStackHigh = false;
  readonly combo = signal(0);
  readonly tallies = signal<Tallies | null>(null);
  readonly fight = signal<Fight | null>(null);
  onEvents?: (events: readonly GameEvent[], game: Game) => void;
  readonly #display: Display;
  #watcher = new FightWatcher();
  #tallied = '';
  /** A practice puts another game on the same feed, whose clock and counts may be the same. */
  #config: Game['config'] | null = null;
  #hasTallies = false;

  constructor(display: Display) {
    this.#display = display;
  }

  follow(game: Game, events: readonly GameEvent[], isVeiled: boolean): void {
    const { view, colouring } = this.#display;
    if (view) colouring.value = colouringOf(view.brush.look.name, game);
    view?.pen.canvas.parentElement?.toggleAttribute('data-danger', !isVeiled && isInDanger(game));
    const fight = this.#watcher.read(game, events);
    if (JSON.stringify(fight) !== JSON.stringify(this.fight.peek())) this.fight.value = fight;
    if (events.some(({ kind }) => kind === 'lock' || kind === 'level' || kind === 'over')) {
      inFrames(1, () => this.onEvents?.(events, game));
      inFrames(2, () => this.#tell(events, game));
    } else if (game.combo < 1) this.combo.value = 0;
    const moment = `${game.taken} ${game.pieces} ${Math.floor(game.time / 1000)} ${game.phase.kind}`;
    if (moment === this.#tallied && game.config === this.#config) return;
    this.#tallied = moment;
    this.#config = game.config;
    const tallies = talliesOf(game);
    if (!tallies && !this.#hasTallies) return;
    this.#hasTallies = tallies !== null;
    inFrames(1, () => {
      this.tallies.value = tallies;
    });
  }

  /** For another game on the same stage. */
  reset(): void {
    this.news.value = null;
    this.#watcher = new FightWatcher();
    this.#tallied = '';
  }

  #tell(events: readonly GameEvent[], game: Game): void {
    const lock = events.findLast((event) => event.kind === 'lock');
    if (lock) this.combo.value = Math.max(0, scoredFeats(game.rules.scoring, lock).combo);
    const news = newsOf(events, game.rules, language.value);
    if (!news) return;
    this.isStackHigh = stackHeight(game.board) > game.rules.field.height - ROWS_FOR_NEWS;
    this.news.value = news;
  }
}

/** The rows that news takes at the top of a narrow stage's field, and that the stack may grow while it shows. */
const ROWS_FOR_NEWS = 11;

function inFrames(count: number, work: () => void): void {
  requestFrame(count > 1 ? () => inFrames(count - 1, work) : work);
}

const known = new WeakMap<Display, Cues>();

export function cuesOf(display: Display): Cues {
  const cues = known.get(display) ?? new Cues(display);
  known.set(display, cues);
  display.onShown = (...shown) => cues.follow(...shown);
  return cues;
}
