import { playerIdsIn } from '../core/late-taps.ts';
import { sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import { feeAsSold } from './fee-as-sold.ts';
import type { Fee } from './fee.ts';
import type { PaymentTerms, Purchase, SaleMethod } from './purchases.ts';

/** An intended sale is what a command will sell if it is carried out. */
export interface IntendedSale {
  kind: Purchase;
  player_ids: string[];
  /** This is how all is paid that no ticket covers. */
  method: PaymentTerms;
  ticket_value?: Money;
  with_bounty: boolean;
  side_pots: { name: string }[];
  /** This is what old debts and dues add to the payment, less any part of it that comes from credit. */
  extra: Money;
}

interface SaleInput extends Partial<Pick<IntendedSale, 'with_bounty' | 'side_pots'>> {
  method?: SaleMethod;
  top_up?: PaymentTerms;
  ticket_value?: Money;
  players?: { rebuy?: boolean }[];
  counts?: unknown;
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
  'report/accept': 'rebuy',
};

/**
 * Gives null for a command that sells nothing. A bust sells a rebuy only to those who take one at once. An accepted
 * report's sale shows only if the input names the buyer, as the app's always does.
 */
export function intendedSaleOf(command: string, input: unknown): IntendedSale | null {
  const kind = SOLD_BY[command];
  if (!kind || (input as SaleInput).counts) return null;
  const {
    method: asked = 'cash',
    top_up = 'cash',
    ticket_value,
    with_bounty = true,
    side_pots = [],
    players,
    debts = 0,
    dues,
    from_credit = 0,
  } = input as SaleInput;
  const method = asked === 'ticket' ? top_up : asked;
  const extra = debts + (dues?.price ?? 0) - from_credit;
  const player_ids = playerIdsIn(players?.filter(({ rebuy }) => rebuy) ?? input);
  return player_ids.length > 0 ? { kind, player_ids, method, ticket_value, with_bounty, side_pots, extra } : null;
}

/** Gives all that the sale takes by its method. */
export function priceOf(sale: IntendedSale, prices: Prices): Money {
  const { kind, player_ids, ticket_value = 0, with_bounty, side_pots, extra } = sale;
  const fee = prices[kind];
  const each = fee ? Math.max(0, feeAsSold(fee, with_bounty).price - ticket_value) : 0;
  const pots = prices.side_pots.filter((pot) => side_pots.some(({ name }) => name === pot.name));
  return each * player_ids.length + sum(pots.map(({ price }) => price)) + extra;
}
