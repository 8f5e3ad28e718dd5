import { totalForCategory } from '../../deductions/deducted.ts';
import { PAYEES } from '../../money/deduction-categories.ts';
import type { Event } from '../events.ts';
import { dueTo, paidOutTo } from '../money/deductions.ts';
import type { Results } from '../recorded-results.ts';
import { resultsOf } from '../results/results.ts';
import { isOver, type Tournament } from '../tournament.ts';

/**
 * Records that a deduction no longer comes to what was paid out, so that the feed says so. During play any sale can
 * change it again, so the difference waits for the end.
 */
export function announceDeductionDifferences(
  tournament: Tournament,
  { was_over, results }: { was_over: boolean; results: Results | null },
): Event[] {
  if (tournament.deduction_payouts.size === 0 || !isOver(tournament)) return [];
  const now = resultsOf(tournament).pool.deduction_list;
  return PAYEES.flatMap((category): Event[] => {
    const has_changed =
      results !== null && totalForCategory(category, results.pool.deduction_list) !== totalForCategory(category, now);
    const due = dueTo(category, tournament);
    if (due === 0 || paidOutTo(category, tournament) === 0 || (was_over && !has_changed)) return [];
    return [{ type: 'deductions.difference_announced', category, due }];
  });
}
