import { splitEvenly, sum } from '../core/sums.ts';
import type { PayoutTable } from '../prizes/payouts.ts';
import type { ShootoutState } from './matches.ts';
import { stagesOf, tiedSpans } from './stages.ts';

/**
 * Shares the prizes of each round's places among all of those places, as for any tie. The table is shared in advance, so
 * that a round's first loser can be paid before the rest are out. Odd minor units go to those who go out first.
 */
export function shareAmongTies(state: ShootoutState, table: PayoutTable): PayoutTable {
  const { amounts } = table;
  const shared = tiedSpans(stagesOf(state))
    .filter(({ first, last }) => first <= Math.min(last, amounts.length))
    .reverse()
    .flatMap(({ first, last }) => splitEvenly(sum(amounts.slice(first - 1, last)), last - first + 1));
  if (shared.length === 0) return table;
  return { ...table, amounts: [...amounts.slice(0, untiedPlaces(state)), ...shared.filter((prize) => prize > 0)] };
}

/** Counts the places of the last table. Only these stand alone, so a bubble prize can reach no others. */
export function untiedPlaces(state: ShootoutState): number {
  return stagesOf(state).at(-1)?.players ?? 0;
}
