import type { Money } from '../core/units.ts';
import type { Purchase } from '../money/purchases.ts';

export type Fees = Record<Purchase, { bounty: Money } | null>;

/** Changes `fees` in a form. A player who comes back in pays a bounty like a buy-in's, unless the TD has typed another. */
export function setBountyOf(fees: Fees, kind: Purchase, bounty: Money): void {
  const followers =
    kind === 'buy_in' ? [fees.rebuy, fees.re_entry].filter((fee) => fee?.bounty === fees.buy_in?.bounty) : [];
  for (const fee of [...followers, fees[kind]]) if (fee) fee.bounty = bounty;
}
