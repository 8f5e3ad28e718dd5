import type { Slice } from '../core/slice.ts';
import type { Money } from '../core/units.ts';
import type { Payee } from '../money/deduction-categories.ts';
import { voidOf, type UndatedLine } from '../money/money-lines.ts';
import type { PaymentMethod } from '../money/purchases.ts';

/**
 * What a deduction comes to is derived and can change, but a payout is a fact. It names the category and not the
 * deduction, so renaming or splitting a deduction leaves what has been paid.
 */
export interface DeductionPayout {
  action_id: string;
  category: Payee;
  method: PaymentMethod;
  /** The amount is below zero for money that was taken back. */
  amount: Money;
}

export type DeductionsEvent =
  | { type: 'deductions.paid'; payout: DeductionPayout }
  | { type: 'deductions.payout_voided'; payout: DeductionPayout }
  /** The event records what the TD was told is due, after a change to something that had been paid out. */
  | { type: 'deductions.difference_announced'; category: Payee; due: Money };

/** The state has the payouts that stand, by the id of the action that made each. */
export const DEDUCTIONS_SLICE: Slice<{ readonly deduction_payouts: Map<string, DeductionPayout> }, DeductionsEvent> = {
  initial: () => ({ deduction_payouts: new Map() }),
  events: {
    'deductions.paid': 'cash',
    'deductions.payout_voided': 'cash',
    'deductions.difference_announced': null,
  },
  evolve({ deduction_payouts }, event) {
    if (event.type === 'deductions.paid') deduction_payouts.set(event.payout.action_id, event.payout);
    else if (event.type === 'deductions.payout_voided') deduction_payouts.delete(event.payout.action_id);
  },
};

export function payoutLinesOf(event: DeductionsEvent): UndatedLine[] {
  if (event.type === 'deductions.difference_announced') return [];
  const { action_id, category, method, amount } = event.payout;
  const line: UndatedLine = {
    source_id: action_id,
    player_id: null,
    subject: category,
    code: amount > 0 ? 'deduction_paid' : 'deduction_returned',
    amount: -amount,
    method,
    rake: [],
    bounty: 0,
    is_void: false,
  };
  return [event.type === 'deductions.paid' ? line : voidOf(line)];
}
