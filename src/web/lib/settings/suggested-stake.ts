import { decimalsOf } from '#rules/money/currency.ts';

/** Suggests about a fifth of the buy-in, as an amount that one note or coin pays: 1, 2, 5, 10, 20, 50 and so on. */
export function suggestedStake(buy_in_price: number, currency: string): number {
  const fifth = Math.max(10 ** decimalsOf(currency), buy_in_price / 5);
  const scale = 10 ** Math.floor(Math.log10(fifth));
  return [1, 2, 5, 10]
    .map((step) => step * scale)
    .reduce((best, amount) => (Math.abs(amount - fifth) < Math.abs(best - fifth) ? amount : best));
}
