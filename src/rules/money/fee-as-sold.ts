import type { Money } from '../core/units.ts';
import type { Purchase } from './purchases.ts';

interface Priced {
  price: Money;
  bounty: Money;
}

type BountyTerms = Record<Purchase, Priced | null> & { bounty: { restricted?: boolean } | null };

/** Where only those who bought a bounty can win one, each player chooses whether to buy it. */
export function hasOptionalBounty(config: BountyTerms, kind: Purchase): boolean {
  return config.bounty?.restricted === true && (config[kind]?.bounty ?? 0) > 0;
}

/** A player who declines the bounty pays that much less, and the rake and the prize pool get what they always do. */
export function feeAsSold<Fee extends Priced>(fee: Fee, with_bounty: boolean): Fee {
  return with_bounty ? fee : { ...fee, price: fee.price - fee.bounty, bounty: 0 };
}
