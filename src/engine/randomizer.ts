import { PIECES, type Piece, piecesOf } from './piece.ts';
import { createRandom, draw, type Random } from './random.ts';
import type { Randomizer, Rules } from './rules.ts';

export interface Dealer {
  readonly random: Random;
  /** What is left in the bag, or the pieces dealt most recently, oldest first. */
  readonly memory: Piece[];
}

export function createDealer(seed: number): Dealer {
  return { random: createRandom(seed, 'pieces'), memory: [] };
}

export function copyDealer({ random, memory }: Dealer): Dealer {
  return { random: random.clone(), memory: memory.slice() };
}

/** What pieces are drawn from: each of a set's, as many times as its weight. */
export type Deck = readonly Piece[];

const knownDecks = new WeakMap<Rules, Deck>();

/** The plain seven are always `PIECES` itself. */
export function deckOf(rules: Rules): Deck {
  let deck = knownDecks.get(rules);
  if (!deck) {
    const weights = 'weights' in rules.randomizer ? rules.randomizer.weights : undefined;
    deck = piecesOf(rules.shapes).flatMap((piece) => Array<Piece>(weights?.[piece] ?? 1).fill(piece));
    if (deck.join() === PIECES.join()) deck = PIECES;
    knownDecks.set(rules, deck);
  }
  return deck;
}

export function deal(randomizer: Randomizer, deck: Deck, dealer: Dealer): Piece {
  switch (randomizer.kind) {
    case 'uniform':
      return pick(deck, dealer.random);
    case 'bag':
      return dealFromBag(deck, dealer);
    case 'reroll':
      return deck === PIECES ? dealWithReroll(dealer) : dealWithHistory(deck, dealer, 1, 2);
    case 'history':
      return dealWithHistory(deck, dealer, randomizer.size, randomizer.tries);
  }
}

function pick(deck: Deck, random: Random): Piece {
  return deck[draw(random, deck.length)];
}

function dealFromBag(deck: Deck, { random, memory: bag }: Dealer): Piece {
  if (bag.length === 0) bag.push(...deck);
  const index = draw(random, bag.length);
  const piece = bag[index];
  bag[index] = bag[bag.length - 1];
  bag.pop();
  return piece;
}

/** The NES's own sum, which only fits its seven pieces. */
const REROLL_ORDER: readonly Piece[] = ['T', 'J', 'Z', 'O', 'S', 'L', 'I'];
const REROLL_OFFSET: Record<Piece, number> = { T: 2, J: 0, Z: 1, O: 3, S: 4, L: 0, I: 4 };

function dealWithReroll({ random, memory }: Dealer): Piece {
  const previous = memory.pop();
  let index = draw(random, 8);
  if (index === 7 || REROLL_ORDER[index] === previous) {
    index = (draw(random, 8) + (previous ? REROLL_OFFSET[previous] : 0)) % 7;
  }
  memory.push(REROLL_ORDER[index]);
  return REROLL_ORDER[index];
}

/** The pieces that leave no overhang on an empty field. */
const OPENERS: readonly Piece[] = ['I', 'J', 'L', 'T'];

function dealWithHistory(deck: Deck, { random, memory: history }: Dealer, size: number, tries: number): Piece {
  let piece: Piece;
  if (history.length === 0) {
    while (history.length < size) history.push('Z');
    piece = pick(deck === PIECES ? OPENERS : deck, random);
  } else {
    piece = pick(deck, random);
    for (let tried = 1; tried < tries && history.includes(piece); tried++) piece = pick(deck, random);
  }
  history.shift();
  history.push(piece);
  return piece;
}
