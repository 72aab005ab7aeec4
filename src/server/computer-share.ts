import type { Sender } from './http.ts';
import { LIMITS } from './limits.ts';

/**
 * Whether a player may add a computer seat, given who added each one in the process. Some seats are kept for
 * everyone's first few, and some from each address, so that nobody can take them all.
 */
export function mayAddComputer(adders: readonly Sender[], { player, address }: Sender): boolean {
  const { aProcess, anAddress, firstFew, beyondFirstFew } = LIMITS.computers;
  const isFirstFew = adders.filter((adder) => adder.player === player).length < firstFew;
  if (adders.length >= (isFirstFew ? aProcess : beyondFirstFew)) return false;
  return adders.filter((adder) => adder.address === address).length < anAddress;
}
