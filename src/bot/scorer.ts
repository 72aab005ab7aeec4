import { attackOf } from '../engine/attack.ts';
import { isBackToBackClear } from '../engine/clear.ts';
import type { Piece } from '../engine/piece.ts';
import { cancels, type Rules } from '../engine/rules.ts';
import type { Spin } from '../engine/spin.ts';
import { spotSpin } from '../movegen/spot.ts';
import { longestSpan } from '../rules/pieces.ts';
import { type Listener, loadRows, loadWeights, setListener, wasm } from '../wasm/wasm.ts';
import { DEATH, hazardsOf } from './hazards.ts';
import { BestOnly, type Node, rootOf, type Sieve } from './node.ts';
import { bestClearOf, chargeValue, pricedFor, wasteOf } from './prices.ts';
import type { View } from './view.ts';
import type { Weights } from './weights.ts';

/** The scorer whose rules and weights the WebAssembly module holds. */
let loaded: Scorer | undefined;

/**
 * Scores placements as a weighted sum of features. Higher is better. docs/computer.md lists them. The WebAssembly
 * module judges the stacks, and this adds what depends on the rules: clears, attacks and garbage.
 */
export class Scorer implements Listener {
  readonly #view: View;
  readonly #weights: Weights;
  readonly #wasteValues: readonly number[];
  /** How many rows the well should have ready. */
  readonly #bestClear: number;
  // The placements being scored.
  #parent: Node;
  #gained = 0;
  #piece: Piece;
  #hold: Piece | null = null;
  #taken = 0;
  #wait = 0;
  #due = 0;
  #sieve: Sieve = new BestOnly();

  constructor(view: View, weights: Weights) {
    const { scoring } = view.rules;
    this.#view = view;
    this.#weights = pricedFor(view.rules, weights);
    this.#wasteValues = wasteOf(scoring).map((lines) => (view.calm ? 0 : Math.round(weights.waste * lines) | 0));
    this.#bestClear = weights.waste === 0 ? 4 : bestClearOf(scoring);
    this.#parent = rootOf(view);
    this.#piece = view.piece.piece;
  }

  /** Takes the stack that the next placements go on. */
  begin(rows: Int32Array, height: number): void {
    if (loaded !== this) this.#load();
    loadRows(rows, height);
    wasm.surveyStack(height);
  }

  /** Scores the first `count` listed spots into a sieve, with a T due in `wait` pieces. Returns the best score. */
  score(
    parent: Node,
    piece: Piece,
    letter: number,
    count: number,
    hold: Piece | null,
    taken: number,
    wait: number,
    sieve: Sieve,
  ): number {
    const { incoming, risen, backToBackReady } = parent;
    // Garbage may come at any time, so each position on the way counts a little, and not only the last.
    const toll = ((this.#weights.haste * (parent.score - parent.gained)) / 100) | 0;
    const gained = parent.gained + toll;
    this.#gained = gained;
    this.#parent = parent;
    this.#piece = piece;
    this.#hold = hold;
    this.#taken = taken;
    this.#wait = wait;
    this.#due = Math.min(incoming, this.#view.rules.garbage.cap);
    this.#sieve = sieve;
    const charge = chargeValue(this.#view.rules, this.#weights, parent.backToBackRun);
    const quiet =
      gained + charge + this.#lockValue(0, 'none', 0) + this.#runsValue(-1, backToBackReady, risen + incoming);
    return wasm.scoreSpots(letter, count, risen, this.#due, incoming, wait, quiet, parent.score + toll, gained + DEATH);
  }

  cutoff(): number {
    return this.#sieve.cutoff;
  }

  /** A lock that clears nothing lets garbage rise. */
  keep(spot: number, placed: number, score: number): void {
    const { backToBackReady, incoming, risen } = this.#parent;
    const due = this.#due;
    this.#add(
      spot,
      -1,
      backToBackReady,
      incoming - due,
      risen + due,
      this.#gained + placed + this.#lockValue(0, 'none', 0),
      score,
    );
  }

  /** A clear holds garbage off, and cancels what it can. */
  scoreClear(spot: number, lines: number, placed: number, perfect: boolean): number {
    const parent = this.#parent;
    const { rules } = this.#view;
    const spin = spotSpin(spot);
    const combo = parent.combo + 1;
    const backToBackReady = isBackToBackClear(lines, spin);
    const attack = attackOf(
      rules.attack,
      {
        lines,
        spin,
        combo,
        backToBack: backToBackReady && parent.backToBackReady,
        perfect,
      },
      parent.backToBackRun,
    );
    const incoming = cancels(rules) ? Math.max(0, parent.incoming - attack) : parent.incoming;
    const lift = parent.risen + incoming;
    const gained = this.#gained + placed + this.#lockValue(lines, spin, attack);
    const charge = chargeValue(rules, this.#weights, this.#runAfter(combo, backToBackReady));
    const score = gained + charge + wasm.valueAfter(lift, this.#wait) + this.#runsValue(combo, backToBackReady, lift);
    if (score > this.#sieve.cutoff) this.#add(spot, combo, backToBackReady, incoming, parent.risen, gained, score);
    return score;
  }

  #add(
    spot: number,
    combo: number,
    backToBackReady: boolean,
    incoming: number,
    risen: number,
    gained: number,
    score: number,
  ): void {
    // As small integers, the two values are stored in the node itself, and compare faster.
    // biome-ignore format: a list
    this.#sieve.add({
      parent: this.#parent, piece: this.#piece, spot, hold: this.#hold, taken: this.#taken,
      combo, backToBackReady, backToBackRun: this.#runAfter(combo, backToBackReady), incoming, risen,
      gained: gained | 0, score: score | 0,
    });
  }

  /** The back-to-backs in a row after a lock that leaves these runs. */
  #runAfter(combo: number, backToBackReady: boolean): number {
    const parent = this.#parent;
    if (combo < 0 || !this.#view.rules.attack.chargeFrom) return parent.backToBackRun;
    return backToBackReady && parent.backToBackReady ? parent.backToBackRun + 1 : 0;
  }

  /** What a lock gains or spends for good. */
  #lockValue(lines: number, spin: Spin, attack: number): number {
    const weights = this.#weights;
    const wastedT = this.#piece === 'T' && (lines === 0 || spin !== 'full') ? weights.wastedT : 0;
    if (lines === 0) return wastedT;
    const value = wastedT + weights.attack * attack + this.#wasteValues[Math.min(lines, 4)];
    if (lines === this.#bestClear) return value + weights.bestClear;
    if (spin === 'none') return value + weights.burn + weights.burnLines * lines;
    if (spin === 'mini') return value + weights.mini;
    return lines === 1 ? value + weights.spinSingle : value;
  }

  /** What a position promises besides its stack: the held piece, the runs, and the garbage. */
  #runsValue(combo: number, backToBackReady: boolean, garbage: number): number {
    const weights = this.#weights;
    const held = this.#hold === 'T' ? weights.heldT : this.#hold === 'I' ? weights.heldI : 0;
    return held + weights.combo * (combo + 1) + weights.garbage * garbage + (backToBackReady ? weights.backToBack : 0);
  }

  #load(): void {
    const { rules, rowsPerTap } = this.#view;
    const { field, spawn } = rules;
    const weights = this.#weights;
    const fall = rowsPerTap?.soon ?? 0;
    const safeShare = Math.max(0, weights.safeShare - weights.safeShareByFall * fall);
    loadWeights(weights);
    if (loaded === undefined || loaded.#view.rules !== rules) loadField(rules);
    wasm.prepareEvaluation(Math.round((8 * field.height * safeShare) / 1000));
    wasm.prepareSurface(this.#bestClear, Math.min(spawn.y, field.height - 1), fall);
    setListener(this);
    loaded = this;
  }
}

function loadField(rules: Rules): void {
  const { width, height, hidden } = rules.field;
  wasm.prepareField(width, height, height + hidden, longestSpan(rules.shapes), rules.ending.lockOut, DEATH);
  for (const { x, y, cost } of hazardsOf(rules)) wasm.addHazard(x, y, cost);
}
