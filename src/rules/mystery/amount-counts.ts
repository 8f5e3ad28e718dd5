import type { Money } from '../core/units.ts';

export interface AmountCount {
  amount: Money;
  count: number;
}

/** Groups envelopes by their amount, largest first. */
export function countAmounts(amounts: readonly Money[]): AmountCount[] {
  const counts = new Map<Money, number>();
  for (const amount of amounts) counts.set(amount, (counts.get(amount) ?? 0) + 1);
  return Array.from(counts, ([amount, count]) => ({ amount, count })).sort((a, b) => b.amount - a.amount);
}

export function listAmounts(counts: readonly AmountCount[]): Money[] {
  return counts.flatMap(({ amount, count }) => Array<Money>(count).fill(amount));
}
