import { sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import { deductedFrom, type Deducted } from '../deductions/deducted.ts';
import type { Deduction } from '../deductions/deduction.ts';
import type { Takings } from '../money/ledger.ts';
import { KEPT_FROM_THE_POOL } from '../money/rake.ts';

/** These settings say what comes off the pool, and what the house puts into it. */
interface PoolTerms {
  readonly kept_by_house: Money;
  readonly deductions: readonly Deduction[];
  readonly payouts: { readonly rounding_unit?: Money };
  readonly guarantee: Money;
  readonly guarantee_covers: 'prizes_and_bounties' | 'prizes';
  readonly added_money: Money;
}

/** It always holds that collected + carried + overlay + added money = rake + bounty pool + deductions + prize pool. */
export interface Pool extends Omit<Takings, 'for_prizes'> {
  /** This is the total of `deduction_list`. */
  deductions: Money;
  deduction_list: Deducted[];
  overlay: Money;
  /** This is the part of the overlay that fixed prizes cause, beyond any guarantee. */
  fixed_prize_overlay: Money;
  added_money: Money;
  prize_pool: Money;
  /** A final day has this much from its flights. A flight's is below zero, by what it leaves for the final day. */
  carried?: Money;
}

/**
 * The deductions come off first. Then the house makes up a guarantee, whether of money or of tickets, adds its money,
 * and makes up any fixed prizes.
 */
export function poolOf(
  all_takings: Takings,
  terms: PoolTerms,
  fixed_prizes: Money,
  guaranteed_tickets: Money = 0,
): Pool {
  const { guarantee, guarantee_covers, added_money } = terms;
  const { for_prizes: base, ...takings } = withHouseShare(all_takings, terms.kept_by_house);
  const deduction_list = deductionsOn(all_takings.for_prizes, terms);
  const deductions = sum(deduction_list.map(({ amount }) => amount));
  const for_prizes = base - deductions;
  const covered = for_prizes + (guarantee_covers === 'prizes' ? 0 : takings.bounty_pool);
  const guarantee_overlay = Math.max(0, guarantee - covered, guaranteed_tickets - for_prizes);
  const fixed_prize_overlay = Math.max(0, fixed_prizes - for_prizes - guarantee_overlay - added_money);
  const overlay = guarantee_overlay + fixed_prize_overlay;
  const prize_pool = for_prizes + overlay + added_money;
  return { ...takings, deductions, deduction_list, overlay, fixed_prize_overlay, added_money, prize_pool };
}

/** Works the deductions out from what the purchases put towards the prizes. What the house keeps is rake, so it is left out. */
export function deductionsOn(for_prizes: Money, { kept_by_house, deductions, payouts }: PoolTerms): Deducted[] {
  return deductedFrom(Math.max(0, for_prizes - kept_by_house), deductions, payouts.rounding_unit ?? 1);
}

/**
 * Takes the house's share off the prize money as a whole. It counts as rake, and is never more than the players put in.
 */
function withHouseShare(takings: Takings, wanted: Money): Takings {
  const amount = Math.min(wanted, takings.for_prizes);
  if (amount === 0) return takings;
  const rake_by_category = [...takings.rake_by_category, { category: KEPT_FROM_THE_POOL, amount }];
  return { ...takings, rake: takings.rake + amount, rake_by_category, for_prizes: takings.for_prizes - amount };
}
