import { venueAccount } from '../../accounts/account.ts';
import type { LedgerEntry } from '../../accounts/transfers.ts';
import type { Money } from '../../core/units.ts';
import { totalForCategory } from '../../deductions/deducted.ts';
import { PAYEES, type Payee } from '../../money/deduction-categories.ts';
import { resultsOf } from '../results/results.ts';
import type { Tournament } from '../tournament.ts';

export function paidOutTo(payee: Payee, { deduction_payouts }: Tournament): Money {
  return totalForCategory(payee, [...deduction_payouts.values()]);
}

/** Gives what is still to be paid out, which is below zero if too much has been. */
export function dueTo(payee: Payee, tournament: Tournament): Money {
  return totalForCategory(payee, resultsOf(tournament).pool.deduction_list) - paidOutTo(payee, tournament);
}

/**
 * Gives what the pool has moved to the staff, to charity and to the house. Until it is shared out, that is only what has
 * been paid out already, so nobody is owed a figure that the next sale will change.
 */
export function deductionEntries(tournament: Tournament, is_shared_out: boolean): LedgerEntry[] {
  const deducted = is_shared_out
    ? resultsOf(tournament).pool.deduction_list
    : [...tournament.deduction_payouts.values()];
  return [...PAYEES, 'house' as const].map((category) => ({
    account: venueAccount(category),
    currency: tournament.currency,
    purpose: 'deduction',
    amount: totalForCategory(category, deducted),
  }));
}

/** Gives what the payouts have taken from the accounts of the staff and of charity. */
export function payoutEntries(tournament: Tournament): LedgerEntry[] {
  return PAYEES.map((payee) => ({
    account: venueAccount(payee),
    currency: tournament.currency,
    purpose: 'deduction_paid',
    amount: -paidOutTo(payee, tournament),
  }));
}
