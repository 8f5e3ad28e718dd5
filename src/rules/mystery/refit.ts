import { sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import { largestFirst } from './envelopes.ts';
import { proposeEnvelopes } from './proposal.ts';

/**
 * Fits agreed amounts, largest first, to the count and the total that a correction has left. Few envelopes change, since
 * they may be on paper, and the top one changes last, since the room has been told of it. More money goes into one of the
 * smallest. Less comes out of the large ones, which stay at least as large as the smallest.
 */
export function refitEnvelopes(agreed: readonly Money[], total: Money, count: number, unit: Money): Money[] {
  const smallest = agreed.at(-1);
  if (count === 0 || smallest === undefined || total < count * smallest) return proposeEnvelopes(total, count, unit);
  const [top = 0, ...rest] = Array.from({ length: count }, (_, index) => agreed[index] ?? smallest);
  let excess = top + sum(rest) - total;
  if (excess <= 0) {
    const amounts = [top, ...rest];
    return largestFirst(amounts.map((amount, index) => (index === count - 1 ? amount - excess : amount)));
  }
  return largestFirst(
    [...rest, top].map((amount) => {
      const taken = Math.min(excess, amount - smallest);
      excess -= taken;
      return amount - taken;
    }),
  );
}
