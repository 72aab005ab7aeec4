import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** The generator as pure-rand makes it. It is spelt out so that the library's types need no package. */
export interface Random {
  next(): number;
  clone(): Random;
  getState(): readonly number[];
}

/** Seeds are the whole numbers from 0 to this. */
export const MAX_SEED = 0xffff_ffff;

/** One seed gives independent streams, so that garbage never changes the pieces. */
const JUMPS = { pieces: 1, holes: 2, targets: 3, slips: 4, puzzles: 5 } as const;

export function createRandom(seed: number, stream: keyof typeof JUMPS): Random {
  const random = xoroshiro128plus(seed | 0);
  // Without a jump, near seeds start alike.
  for (let jump = 0; jump < JUMPS[stream]; jump++) random.jump();
  return random;
}

export function restoreRandom(state: readonly number[]): Random {
  return xoroshiro128plusFromState(state);
}

/** A whole number from 0 to `count - 1`, each with equal chance. */
export function draw(random: Random, count: number): number {
  return uniformInt(random, 0, count - 1);
}
