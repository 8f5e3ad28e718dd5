import { shareOf, sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import type { PayoutStructure } from '../prizes/payout-structure.ts';
import { payoutTable, type PayoutTable } from '../prizes/payouts.ts';
import type { ShootoutState } from './matches.ts';
import { stagesOf, tiedSpans, type Span } from './stages.ts';

function sizeOf({ first, last }: Span): number {
  return last - first + 1;
}

/** Gives the spans that are paid: a place each at the last table, and then one for each round's losers. */
function paidSpans(state: ShootoutState, places: number, keeps_all: boolean): Span[] {
  const stages = stagesOf(state);
  const own = Array.from({ length: Math.min(places, stages.at(-1)?.players ?? 0) }, (_, index) => index + 1);
  const ties = tiedSpans(stages).filter(
    (span) => sizeOf(span) > 0 && places - span.first + 1 >= (keeps_all ? 1 : sizeOf(span) / 2),
  );
  return [...own.map((place) => ({ first: place, last: place })), ...ties.reverse()];
}

function fits(amounts: readonly Money[], spans: readonly Span[]): boolean {
  const ends_with_a_round = (spans.at(-1)?.last ?? amounts.length) === amounts.length;
  return ends_with_a_round && spans.every(({ first, last }) => amounts[first - 1] === amounts[last - 1]);
}

/**
 * Fits a payout table to the rounds, so that all who lose in one round have the same prize. A round is paid if the table
 * pays at least half of its places. Otherwise its money goes to the places above in proportion, unless the prizes are
 * fixed. Each prize rounds down to the unit, and first place takes the remainder.
 */
export function fitToRounds(
  state: ShootoutState,
  table: PayoutTable,
  structure: PayoutStructure,
  re_entries: number,
): PayoutTable {
  const are_fixed = structure.amounts !== undefined;
  const pool = sum(table.amounts);
  if (pool === 0 || fits(table.amounts, paidSpans(state, table.amounts.length, are_fixed))) return table;
  // The shares are taken from a table that is not rounded, so that no prize is rounded down twice.
  const { amounts } = payoutTable(pool, state.field.player_ids.size, { ...structure, rounding_unit: 1 }, re_entries);
  const spans = paidSpans(state, amounts.length, are_fixed);
  const totals = spans.map(({ first, last }) => sum(amounts.slice(first - 1, last)));
  const divide = (rounding_unit: Money): PayoutTable => {
    const below_first = spans.slice(1).flatMap((span, index) => {
      const prize = shareOf(pool, totals[index + 1] ?? 0, sum(totals) * sizeOf(span), rounding_unit);
      return Array.from({ length: sizeOf(span) }, () => prize);
    });
    return { amounts: [pool - sum(below_first), ...below_first], rounding_unit };
  };
  const rounded = divide(are_fixed ? 1 : table.rounding_unit);
  return rounded.amounts.includes(0) ? divide(1) : rounded;
}

/** Counts the places of the last table. Only these stand alone, so a bubble prize can reach no others. */
export function untiedPlaces(state: ShootoutState): number {
  return stagesOf(state).at(-1)?.players ?? 0;
}
