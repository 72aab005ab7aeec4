import { PIECES, type Piece } from './piece.ts';
import { createRandom, draw, type Random } from './random.ts';
import type { Randomizer } from './rules.ts';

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

export function deal(randomizer: Randomizer, dealer: Dealer): Piece {
  switch (randomizer.kind) {
    case 'uniform':
      return PIECES[draw(dealer.random, 7)];
    case 'bag':
      return dealFromBag(dealer);
    case 'reroll':
      return dealWithReroll(dealer);
    case 'history':
      return dealWithHistory(dealer, randomizer.size, randomizer.tries);
  }
}

function dealFromBag({ random, memory: bag }: Dealer): Piece {
  if (bag.length === 0) bag.push(...PIECES);
  const index = draw(random, bag.length);
  const piece = bag[index];
  bag[index] = bag[bag.length - 1];
  bag.pop();
  return piece;
}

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

function dealWithHistory({ random, memory: history }: Dealer, size: number, tries: number): Piece {
  let piece: Piece;
  if (history.length === 0) {
    while (history.length < size) history.push('Z');
    piece = OPENERS[draw(random, OPENERS.length)];
  } else {
    piece = PIECES[draw(random, 7)];
    for (let tried = 1; tried < tries && history.includes(piece); tried++) piece = PIECES[draw(random, 7)];
  }
  history.shift();
  history.push(piece);
  return piece;
}
