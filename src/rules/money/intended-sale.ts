import { playerIdsIn } from '../core/late-taps.ts';
import type { Money } from '../core/units.ts';
import { feeAsSold } from './fee-as-sold.ts';
import type { Fee } from './fee.ts';
import type { PaymentTerms, Purchase } from './purchases.ts';

/** An intended sale is what a command will sell if it is carried out. */
export interface IntendedSale {
  kind: Purchase;
  player_ids: string[];
  method: PaymentTerms;
  with_bounty: boolean;
}

const SOLD_BY: Partial<Record<string, Purchase>> = {
  'buy-in': 'buy_in',
  'buy-in-many': 'buy_in',
  're-entry': 're_entry',
  rebuy: 'rebuy',
  'add-on': 'add_on',
  bust: 'rebuy',
};

/** Gives null for a command that sells nothing. A bust sells a rebuy only to those who take one at once. */
export function intendedSaleOf(command: string, input: unknown): IntendedSale | null {
  const kind = SOLD_BY[command];
  if (!kind) return null;
  const {
    method = 'cash',
    with_bounty = true,
    players,
  } = input as { method?: PaymentTerms; with_bounty?: boolean; players?: { rebuy?: boolean }[] };
  const player_ids = playerIdsIn(players?.filter(({ rebuy }) => rebuy) ?? input);
  return player_ids.length > 0 ? { kind, player_ids, method, with_bounty } : null;
}

export function priceOf({ kind, player_ids, with_bounty }: IntendedSale, fees: Record<Purchase, Fee | null>): Money {
  const fee = fees[kind];
  return fee ? feeAsSold(fee, with_bounty).price * player_ids.length : 0;
}
