import { playerIdsIn } from '../core/late-taps.ts';
import { sum } from '../core/sums.ts';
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
  side_pots: { name: string }[];
  /** This is what old debts and dues add to the payment, less any part of it that comes from credit. */
  extra: Money;
}

interface SaleInput extends Partial<Pick<IntendedSale, 'method' | 'with_bounty' | 'side_pots'>> {
  players?: { rebuy?: boolean }[];
  debts?: Money;
  dues?: { price?: Money };
  from_credit?: Money;
}

type Prices = Record<Purchase, Fee | null> & { side_pots: readonly { name: string; price: Money }[] };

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
    side_pots = [],
    players,
    debts = 0,
    dues,
    from_credit = 0,
  } = input as SaleInput;
  const extra = debts + (dues?.price ?? 0) - from_credit;
  const player_ids = playerIdsIn(players?.filter(({ rebuy }) => rebuy) ?? input);
  return player_ids.length > 0 ? { kind, player_ids, method, with_bounty, side_pots, extra } : null;
}

/** Gives all that the sale takes by its method. */
export function priceOf({ kind, player_ids, with_bounty, side_pots, extra }: IntendedSale, prices: Prices): Money {
  const fee = prices[kind];
  const pots = prices.side_pots.filter((pot) => side_pots.some(({ name }) => name === pot.name));
  return (
    (fee ? feeAsSold(fee, with_bounty).price * player_ids.length : 0) + sum(pots.map(({ price }) => price)) + extra
  );
}
