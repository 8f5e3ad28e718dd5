import { shareOf, sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import type { DeductionCategory } from '../money/deduction-categories.ts';
import type { Deduction } from './deduction.ts';

/** This is what one deduction comes to. */
export interface Deducted {
  name: string;
  category: DeductionCategory;
  amount: Money;
}

/**
 * Works each deduction out on the whole of `base`, and rounds it down to the unit. If there is not enough for them all,
 * the earlier ones come first.
 */
export function deductedFrom(base: Money, deductions: readonly Deduction[], unit: Money): Deducted[] {
  let left = base;
  return deductions.map(({ name, category, basis_points = 0, amount: fixed }) => {
    const most = Math.min(left, fixed ?? shareOf(base, basis_points, 10_000, 1));
    const amount = most - (most % unit);
    left -= amount;
    return { name, category, amount };
  });
}

export function totalForCategory(
  category: DeductionCategory,
  all: readonly { category: string; amount: Money }[],
): Money {
  return sum(all.map((one) => (one.category === category ? one.amount : 0)));
}
