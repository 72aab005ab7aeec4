import { signal } from '@preact/signals';
import { parseFumen } from '../../../../coach/fumen/pages.ts';
import { outlineOfPage, positionOfPage, suitsPages } from '../../../../coach/fumen/position.ts';
import type { PlacedPiece } from '../../../../coach/picture.ts';
import { isAtHand } from '../../../../coach/plan.ts';
import { positionUnder } from '../../../../coach/position.ts';
import { NO_PRESSURE } from '../../../../coach/pressure.ts';
import { drawQueue, isPattern } from '../../../../coach/queue.ts';
import { practiceStore } from '../../../../coach/saved-practice.ts';
import { placedPiece } from '../../../../coach/solution.ts';
import type { OpenPage, Start } from '../../../../coach/timeline.ts';
import type { Cell } from '../../../../engine/board.ts';
import { makeBoard } from '../../../../engine/board.ts';
import type { Location } from '../../../../engine/piece.ts';
import { piecesOf, shapesOf } from '../../../../engine/piece.ts';
import type { Rules } from '../../../../engine/rules.ts';
import type { Game, Position } from '../../../../engine/state.ts';
import { practiceWords } from '../../../../i18n/practice.ts';
import { modern } from '../../../../rules/sets/modern.ts';
import { isSame } from '../../../../rules/write.ts';
import { Practice } from '../../../../session/practice.ts';
import { randomSeed } from '../../../../session/selection.ts';
import type { AllServices } from '../../../services/context.ts';
import { say } from '../../../ui/language.ts';

/** What another screen puts in the practice screen's state, as `request`. */
export interface PracticeRequest {
  readonly rules: Rules;
  readonly position: Position;
  /** A placement to outline until the first piece is played. */
  readonly outline?: Location;
}

/** The one practice, which outlives its screen and the page. */
export class PracticeState {
  readonly practice: Practice;
  readonly isPainting = signal(false);
  readonly brush = signal<Cell>('X');
  readonly #services: AllServices;
  /** The home screen's rule set as it last was, so that a change of it can be told. */
  #menuRules: Rules;

  constructor(services: AllServices) {
    const saved = services.stored(practiceStore).current.peek();
    const { rules } = services.ruleSets.selection.peek();
    this.#services = services;
    this.#menuRules = saved && saved.menuRules !== rules.name ? saved.timeline.current.game.rules : rules;
    this.practice = new Practice(saved?.timeline ?? { rules, seed: randomSeed(), position: null }, {
      gravity: saved?.gravity ?? false,
      handling: services.settings.peek().handling,
      pressure: saved?.pressure ?? NO_PRESSURE,
    });
  }

  save(): void {
    const { timeline, conditions } = this.practice;
    const { gravity, pressure = NO_PRESSURE } = conditions;
    this.#services
      .stored(practiceStore)
      .update(() => ({ timeline, gravity, pressure, menuRules: this.#menuRules.name }));
  }

  /** Takes up what has changed on other screens: the handling, and the home screen's rule set. */
  sync(): void {
    const { rules } = this.#services.ruleSets.selection.peek();
    this.practice.conditions = { ...this.practice.conditions, handling: this.#services.settings.peek().handling };
    if (rules !== this.#menuRules) this.setRules(rules);
    this.#menuRules = rules;
  }

  start(rules: Rules, position: Position | null = null, shown: Pick<Start, 'outline' | 'page' | 'pattern'> = {}): void {
    this.practice.restart({ rules, seed: randomSeed(), position, ...shown });
  }

  /** Plays on from the same board and pieces, if the new field can hold them. */
  setRules(rules: Rules): void {
    const { game } = this.practice.timeline.current;
    if (isSame(rules, game.rules)) return;
    const hasWork = !isSame(makeBoard(game.board), game.rules.start ?? []) || game.config.position !== null;
    const position = hasWork ? positionUnder(rules, game) : null;
    if (hasWork && !position) this.#services.notices.notify(say(practiceWords).boardLeft);
    this.start(rules, position);
  }

  /** Goes back to the board as it was set up or, if none was, deals a new game. A pattern is drawn afresh. */
  retry(): void {
    const moments = this.practice.timeline.sinceStart();
    const setUp = moments.findLast(({ cause }) => cause.kind !== 'lock');
    const [{ cause: first }] = moments;
    if (setUp && first.kind === 'start' && first.pattern) this.setQueue(first.pattern, setUp.game);
    else if (setUp && (setUp.cause.kind === 'paint' || setUp.game.config.position)) this.practice.undoTo(setUp);
    else this.start(this.practice.game.rules);
  }

  setGravity(gravity: boolean): void {
    this.practice.conditions = { ...this.practice.conditions, gravity };
  }

  /** Keeps the board, and deals these pieces first. Of a pattern's queues, it deals one at random. */
  setQueue(text: string, { rules, board }: Game = this.practice.timeline.current.game): void {
    const position = {
      board: makeBoard(board),
      queue: drawQueue(text, piecesOf(rules.shapes)),
      hold: null,
      afterQueue: 'random',
    } as const;
    this.start(rules, position, { pattern: isPattern(text) ? text : undefined });
  }

  loadFumen(fumen: string): void {
    const pages = parseFumen(fumen);
    const { rules } = this.practice.game;
    const suits = isSame(rules, modern) || suitsPages(rules, pages);
    if (!suits) this.#services.notices.notify(say(practiceWords).otherRules);
    this.openPage({ fumen, pages, index: 0 }, suits ? rules : modern);
  }

  openPage(page: OpenPage, rules = this.practice.game.rules): void {
    this.start(rules, positionOfPage(page.pages, page.index), { page, outline: outlineOfPage(page.pages[page.index]) });
  }

  /** Opens a position from another screen. Random pieces follow its queue. */
  openRequest({ rules, position, outline }: PracticeRequest): void {
    this.start(
      rules,
      { ...position, afterQueue: 'random' },
      { outline: outline && placedPiece(shapesOf(rules.shapes), outline) },
    );
  }

  /** The placement that the game was opened with, until a piece is played or its own is put away. */
  currentOutline(): PlacedPiece | undefined {
    const { game } = this.practice;
    const { cause } = this.practice.timeline.current;
    const outline = cause.kind === 'start' ? cause.outline : undefined;
    return outline && (!game.holdUsed || isAtHand(game, outline.piece)) ? outline : undefined;
  }

  /** The page that the game in hand started from. */
  currentPage(): OpenPage | undefined {
    const [{ cause }] = this.practice.timeline.sinceStart();
    return cause.kind === 'start' ? cause.page : undefined;
  }
}
