import { z } from 'zod';
import type { Moment } from '../../clock/clock.ts';
import { sum } from '../../core/sums.ts';
import { Rake } from '../../money/rake.ts';
import { arePayoutsProvisional, windowsAt } from '../../tournament/entries/cut-offs.ts';
import { payingDayOf, type Lookups } from '../../tournament/lookups.ts';
import { arePayoutsLocked } from '../../tournament/prizes/payout-lock.ts';
import { wholePoolIn } from '../../tournament/recorded-results.ts';
import { resultsOf, unconfirmedOverlay } from '../../tournament/results/results.ts';
import { isOver, readingAt, type Tournament } from '../../tournament/tournament.ts';
import { DeductedView } from '../deductions/deduction-views.ts';
import { StaffEventView, staffEventView } from '../multi-day/event-view.ts';

/** On each day of an event of several days these are the whole event's, so they can change with no action of that day. */
export const PoolFigures = z.object({
  money: z.object({
    collected: z.int().describe('The price of every purchase, paid or on the slate'),
    rake: z.int(),
    rake_by_category: z.array(Rake),
    bounty_pool: z.int(),
    deductions: z.int().describe('The total of `deduction_list`'),
    deduction_list: z.array(DeductedView),
    overlay: z.int(),
    fixed_prize_overlay: z.int().describe('The part of the overlay that is not for a guarantee'),
    unconfirmed_overlay: z.int(),
    added_money: z.int(),
    prize_pool: z.int(),
    refunded: z.int().describe('What a cancellation hands back'),
  }),
  payouts: z
    .array(z.object({ place: z.int(), amount: z.int() }))
    .describe('With any bubble prize, and before any deal'),
  payouts_provisional: z.boolean().describe('The pool may yet grow'),
  payouts_locked: z.boolean().describe("Someone has cashed, so only an admin's `rework` can change them"),
  scheduled_prizes: z.array(z.int()).describe('The payouts before any bubble prize'),
  payout_rounding_unit: z.int().describe("1 where the config's unit would have paid a place nothing"),
  event: StaffEventView.nullable().describe('Null unless this is a day of an event of several days'),
});
export type PoolFigures = z.infer<typeof PoolFigures>;

export function mayPoolGrow(tournament: Tournament, now: Moment): boolean {
  return !isOver(tournament) && arePayoutsProvisional(windowsAt(tournament, readingAt(tournament, now)));
}

export function poolFigures(tournament: Tournament, now: Moment, lookups: Lookups): PoolFigures {
  const payer = payingDayOf(tournament, lookups);
  const results = resultsOf(payer);
  return {
    money: {
      ...wholePoolIn(results),
      unconfirmed_overlay: unconfirmedOverlay(tournament, resultsOf(tournament)),
      refunded: sum(tournament.refunds.values()),
    },
    payouts: results.payouts.amounts.map((amount, index) => ({ place: index + 1, amount })),
    payouts_provisional: mayPoolGrow(payer, now),
    payouts_locked: arePayoutsLocked(payer, readingAt(payer, now)),
    scheduled_prizes: results.scheduled,
    payout_rounding_unit: results.payouts.rounding_unit,
    event: staffEventView(tournament, payer, readingAt(tournament, now)),
  };
}
