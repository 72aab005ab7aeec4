import type { Signal } from '@preact/signals';
import { computed, signal } from '@preact/signals';
import { hasComments, parseJsonc } from '../../../data/jsonc.ts';
import { LETTERS, type Piece, piecesOf, type ShapeTable } from '../../../engine/piece.ts';
import type { Rules } from '../../../engine/rules.ts';
import { gameWords } from '../../../i18n/game.ts';
import { webWords } from '../../../i18n/web.ts';
import type { SavedDraft } from '../../../records/drafts.ts';
import { draftsStore } from '../../../records/drafts.ts';
import { cleanName } from '../../../records/name.ts';
import { findNamed, freeName } from '../../../records/own-rules.ts';
import { findRuleName } from '../../../rules/built-in.ts';
import { type Changes, changeRules, onlyShapes } from '../../../rules/change.ts';
import { cellsOf, flawOf, isSameDrawing, type Sketches } from '../../../rules/drawing.ts';
import { resolveRules } from '../../../rules/file.ts';
import { builtInName } from '../../../rules/fingerprint.ts';
import type { Part, Table } from '../../../rules/parts.ts';
import { isSame, makeShortRuleFile, ruleFileText } from '../../../rules/write.ts';
import { randomSeed } from '../../../session/selection.ts';
import type { Stored } from '../../platform/local-storage.ts';
import type { AllServices } from '../../services/context.ts';
import { say } from '../../ui/language.ts';
import { EXAMPLES } from './examples.ts';
import { textFor, withFormChanges } from './typed-file.ts';

/** The rule set being edited. It can always be played. */
export interface Draft extends SavedDraft {
  /** Changes are kept apart from what they change, so that undoing a width puts the spawn back too. */
  readonly origin: Rules;
  readonly changes: Changes;
  /** As it is being typed. */
  readonly name: string;
  /** The name and text that it was opened or saved with. Any others are work to keep. */
  readonly given?: { readonly name: string; readonly text?: string };
}

const MOST_UNDOS = 100;
const TAB_KEY = 'fangkuai-workshop-draft';

function draftOf(rules: Rules, source: string | null, name: string): Draft {
  return { id: randomSeed(), source, origin: rules, changes: {}, rules, name, faultyText: null };
}

function resumed(saved: SavedDraft): Draft {
  const draft = { ...draftOf(saved.rules, saved.source, saved.rules.name), ...saved };
  try {
    if (saved.text !== undefined) resolveRules(parseJsonc(saved.text));
    return draft;
  } catch {
    // An imported draft's text may be anything.
    return { ...draft, text: undefined, faultyText: saved.faultyText ?? saved.text ?? null };
  }
}

/** Moves a piece's sketch into the rules. Throws unless they can then be played. */
function withSketch(now: Draft, piece: Piece): Draft {
  const { [piece]: rotations, ...others } = now.sketches ?? {};
  if (!rotations) return now;
  const changes = { ...now.changes, shapes: onlyShapes(now.origin, { ...now.rules.shapes, [piece]: rotations }) };
  const sketches = Object.keys(others).length > 0 ? others : undefined;
  return { ...now, changes, sketches, rules: changeRules(now.origin, changes) };
}

/** Takes in every sketch that can now be played. */
function settled(next: Draft): Draft {
  return LETTERS.reduce((now, piece) => {
    try {
      return withSketch(now, piece);
    } catch {
      return now;
    }
  }, next);
}

/** The sketches of the pieces that are still there, less those whose shapes have been replaced since `before`. */
function sketchesWithin(sketches: Sketches | undefined, shapes: ShapeTable, before = shapes): Sketches | undefined {
  const remaining = Object.entries(sketches ?? {}).filter(
    ([piece]) => shapes[piece] && isSame(shapes[piece], before[piece]),
  );
  return remaining.length > 0 ? Object.fromEntries(remaining) : undefined;
}

export type Topic = 'field' | 'pieces' | 'moves' | 'speed' | 'score' | 'file';

/** The workshop's draft, with its undo list and what of it is in view. It outlives the screen. */
export class Workshop {
  /** The unsaved drafts of every tab. Each stays until it is saved or discarded. */
  readonly drafts: Stored<readonly SavedDraft[]>;
  readonly draft: Signal<Draft>;
  /** The page of the form that is open, and the piece and rotation on its grid. */
  readonly topic = signal<Topic>('field');
  readonly inView = signal<readonly [Piece, number]>(['T', 0]);
  readonly #services: AllServices;
  readonly #earlier = signal<readonly Draft[]>([]);
  #lastControl: string | null = null;
  readonly canUndo = computed(() => this.#earlier.value.length > 0);

  /** The draft under the name that it would be saved with, which is never empty or a built-in set's. */
  readonly finished = computed<Rules>(() => {
    const { rules, name: typed } = this.draft.value;
    const name = cleanName(typed) || rules.name;
    return { ...rules, name: findRuleName(name) ? freeName(this.#services.ruleSets.own.value, name) : name };
  });

  /** The draft as a rule file: the player's own text, with the form's changes, if they have typed one. */
  readonly fileText = computed<string>(() => {
    const { text } = this.draft.value;
    return text === undefined ? ruleFileText(makeShortRuleFile(this.finished.value)) : textFor(text, this.#asTyped());
  });

  /** The error in the rule file as it is typed, if it has one. */
  readonly fault = computed<unknown>(() => {
    const { faultyText } = this.draft.value;
    try {
      if (faultyText !== null) this.#readRules(faultyText);
      return null;
    } catch (error) {
      return error;
    }
  });

  /** Opens the draft that this tab had before a reload or, in a new tab, the latest. */
  constructor(services: AllServices) {
    this.#services = services;
    this.drafts = services.stored(draftsStore);
    const own = services.browser.tabValue(TAB_KEY);
    const saved = this.drafts.current.peek().find(({ id }) => own === null || own === String(id));
    this.draft = signal(saved ? resumed(saved) : this.#draftFrom(services.ruleSets.selection.peek().rules));
    if (saved) services.browser.tabValue(TAB_KEY, String(saved.id));
    this.showSketch();
  }

  /** Shows the first drawing that cannot be played, at the rotation that needs work. */
  showSketch(): void {
    const piece = this.sketchedPiece();
    if (!piece) return;
    const flaw = flawOf(this.drawingOf(piece));
    this.topic.value = 'pieces';
    // Where the first rotation alone has changed its size, that is the one being drawn.
    const isFirstOdd =
      flaw?.kind === 'uneven' && flaw.cells === cellsOf(this.draft.peek().rules.shapes[piece][0]).length;
    this.inView.value = [piece, flaw && 'rotation' in flaw && !isFirstOdd ? flaw.rotation : 0];
  }

  undo(): void {
    this.#setDraft(this.#earlier.peek().at(-1) ?? this.draft.peek());
    this.#earlier.value = this.#earlier.peek().slice(0, -1);
    this.#lastControl = null;
  }

  /** The built-in sets, the player's own, and the examples. */
  startingPoints(): readonly Rules[] {
    return [...this.#services.ruleSets.all.value, ...EXAMPLES.map(({ rules }) => rules)];
  }

  startFrom(set: Rules): void {
    this.#step(this.#draftFrom(set), null);
  }

  resume(saved: SavedDraft): void {
    this.#step(resumed(saved), null);
  }

  /** Forgets the draft, and goes back to the set that it came from. Undo brings it back. */
  discard(): void {
    const { id, source } = this.draft.peek();
    this.#dropDraft(id);
    this.startFrom(
      this.startingPoints().find(({ name }) => name === source) ?? this.#services.ruleSets.selection.peek().rules,
    );
  }

  /** Opens a set from a file or link as a draft of its own and under a name that replaces no other. */
  openRules(rules: Rules): void {
    const twin = this.drafts.current
      .peek()
      .find((saved) => saved.faultyText === null && !saved.sketches && isSame(saved.rules, rules));
    if (isSame(findNamed(this.#services.ruleSets.own.peek(), rules.name), rules)) this.startFrom(rules);
    else if (twin) this.resume(twin);
    else this.#step(draftOf(rules, null, this.#unusedName(rules.name)), null);
  }

  rename(name: string): void {
    this.#step({ ...this.draft.peek(), name }, 'name');
  }

  /** Takes the rules as the player has written them out. Text with an error is kept beside the last good rules. */
  rewrite(text: string): void {
    const now = this.draft.peek();
    let rules: Rules;
    try {
      rules = this.#readRules(text);
    } catch {
      const lastGood = now.faultyText === null ? this.fileText.peek() : now.text;
      this.#step({ ...now, text: lastGood, faultyText: text }, 'file');
      return;
    }
    try {
      if (now.faultyText !== null && now.text !== undefined) rules = withFormChanges(rules, now.text, this.#asTyped());
    } catch (error) {
      this.#services.notices.report(error);
    }
    const { id, source, given } = now;
    const sketches = sketchesWithin(now.sketches, rules.shapes);
    this.#step(settled({ ...draftOf(rules, source, rules.name), id, given, text, sketches }), 'file');
  }

  /** The file as it is on the page, comments and all, under the name that it would be saved with. */
  exportText(): string {
    return textFor(this.fileText.peek(), this.finished.peek()).trimEnd();
  }

  dropFaultyText(): void {
    this.#step({ ...this.draft.peek(), faultyText: null }, null);
  }

  markSaved(name: string): void {
    const { text } = this.draft.peek();
    this.#setDraft({ ...this.draft.peek(), source: name, name, given: { name, text } });
    this.#lastControl = null;
  }

  /** Applies changes or, if the rules could not then be played, says why not. */
  change(more: Changes, control: string | null = null): void {
    const now = this.draft.peek();
    const changes = { ...now.changes, ...more };
    try {
      const rules = changeRules(now.origin, changes);
      this.#step(
        settled({ ...now, changes, sketches: sketchesWithin(now.sketches, rules.shapes, now.rules.shapes), rules }),
        control,
      );
    } catch (error) {
      this.#services.notices.report(error);
      // Drawing the form again puts the control back.
      this.draft.value = { ...now };
    }
  }

  /** Leaves exactly these pieces. */
  setShapes(shapes: ShapeTable, others: Changes = {}): void {
    this.change({ ...others, shapes: onlyShapes(this.draft.peek().origin, shapes) });
  }

  /** A piece's rotations as they are drawn, whether or not they can be played. */
  drawingOf(piece: Piece): readonly string[] {
    return this.draft.value.sketches?.[piece] ?? this.draft.value.rules.shapes[piece];
  }

  /** The first piece whose drawing cannot be played yet. */
  sketchedPiece(): Piece | undefined {
    return piecesOf(this.draft.value.sketches ?? {})[0];
  }

  /** Takes a piece's rotations as drawn. Until they can be played, they wait beside its last good ones. */
  draw(piece: Piece, rotations: readonly string[], control: string | null = null): void {
    const now = this.draft.peek();
    // A shape that is drawn back as it was keeps its spelling, so the set counts as unchanged.
    const spelt = rotations.map((text, index) => {
      const original = now.origin.shapes[piece]?.[index];
      return original && isSameDrawing(cellsOf(original), cellsOf(text)) ? original : text;
    });
    this.#step(settled({ ...now, sketches: { ...now.sketches, [piece]: spelt } }), control);
  }

  /** What the rules have against a piece's sketch. */
  drawingFault(piece: Piece): unknown {
    try {
      withSketch(this.draft.value, piece);
      return null;
    } catch (error) {
      return error;
    }
  }

  /** `others` are values of the same part that must change with it. */
  changeValue(part: Part, key: string, value: unknown, others: Table = {}): void {
    this.change(
      { [part]: { ...(this.draft.peek().changes[part] as Table), ...others, [key]: value } },
      `${part}.${key}`,
    );
  }

  #unusedName(wanted: string): string {
    return freeName(
      [...this.#services.ruleSets.own.peek(), ...this.drafts.current.peek().map(({ rules }) => rules)],
      wanted,
    );
  }

  #draftFrom(set: Rules): Draft {
    const base = builtInName(set);
    const name = base
      ? this.#unusedName(say(webWords).newRulesName(base, say(gameWords).ruleSets[base].title))
      : set.name;
    return { ...draftOf(set, set.name, name), given: { name } };
  }

  /** A name that is being typed in the file stays as it is, even where it could not be saved. */
  #asTyped(): Rules {
    const { rules, name } = this.draft.value;
    return name === rules.name ? rules : this.finished.value;
  }

  #readRules(text: string): Rules {
    return resolveRules(parseJsonc(text), this.finished.peek().name);
  }

  #dropDraft(dropped: number): void {
    this.drafts.update((drafts) => drafts.filter(({ id }) => id !== dropped));
  }

  /** A draft is stored while it has anything that no saved set has, so that a reload loses no work. */
  #setDraft(next: Draft): void {
    this.draft.value = next;
    const { id, source, text, faultyText, sketches, given } = next;
    const rules = this.finished.peek();
    const isSaved = this.startingPoints().some((set) => isSame({ ...set, name: rules.name }, rules));
    const hasOwnText = text !== undefined && (text !== given?.text || hasComments(text));
    const isRenamed =
      rules.name !== given?.name && !isSame(findNamed(this.startingPoints(), rules.name) ?? null, rules);
    if (isSaved && !hasOwnText && !isRenamed && faultyText === null && !sketches) this.#dropDraft(id);
    else
      this.drafts.update((drafts) => [
        { id, source, rules, text, faultyText, sketches },
        ...drafts.filter((other) => other.id !== id),
      ]);
    this.#services.browser.tabValue(TAB_KEY, String(id));
  }

  /** A run of steps by one `control`, such as the drag of a slider, is undone as one. */
  #step(next: Draft, control: string | null): void {
    if (control === null || control !== this.#lastControl)
      this.#earlier.value = [...this.#earlier.peek(), this.draft.peek()].slice(-MOST_UNDOS);
    this.#lastControl = control;
    this.#setDraft(next);
  }
}
