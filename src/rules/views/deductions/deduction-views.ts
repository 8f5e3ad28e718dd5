import { z } from 'zod';
import { DEDUCTION_CATEGORIES, PAYEES } from '../../money/deduction-categories.ts';
import { dueTo, paidOutTo } from '../../tournament/money/deductions.ts';
import { resultsOf } from '../../tournament/results/results.ts';
import type { Tournament } from '../../tournament/tournament.ts';

export const DeductedView = z.object({ name: z.string(), category: z.enum(DEDUCTION_CATEGORIES), amount: z.int() });

export const PayeeBalance = z
  .object({
    category: z.enum(PAYEES),
    paid: z.int(),
    due: z.int().describe('Still to pay out, or below zero if too much has been'),
  })
  .meta({ id: 'PayeeBalance' });
export type PayeeBalance = z.infer<typeof PayeeBalance>;

/** Gives a balance for the staff and for charity, if they have a deduction or have been paid for one. */
export function payeeBalances(tournament: Tournament): PayeeBalance[] {
  const { deduction_list } = resultsOf(tournament).pool;
  return PAYEES.map((category) => ({
    category,
    paid: paidOutTo(category, tournament),
    due: dueTo(category, tournament),
  })).filter(({ category, paid }) => paid !== 0 || deduction_list.some((one) => one.category === category));
}
