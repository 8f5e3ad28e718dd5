import { derivedOnce } from '../core/derived.ts';
import type { Chips, Money } from '../core/units.ts';
import { takingsOf, type Ledger, type Payment } from './ledger.ts';
import type { Purchase } from './purchases.ts';

// These totals are cached until the ledger changes. A bust doesn't change it, so most actions find them ready.

/** A player's spending sums up their payments, with a count for each kind of purchase. */
interface Spending extends Record<Purchase, number> {
  first_action_id: string;
  paid: Money;
  /** These are the chips that the player has bought since they last came in, with any bonus. */
  chips: Chips;
  /**
   * These are the elapsed time at which the player's last life began, and the sum of the times at which the earlier
   * lives began.
   */
  last_began_ms: number;
  earlier_began_ms: number;
}

function emptySpending({ action_id }: Payment): Spending {
  return {
    first_action_id: action_id,
    buy_in: 0,
    re_entry: 0,
    rebuy: 0,
    add_on: 0,
    paid: 0,
    chips: 0,
    last_began_ms: 0,
    earlier_began_ms: 0,
  };
}

/** Gives each player's spending, in order of entry. */
export const spendingByPlayer = derivedOnce((ledger: Ledger): ReadonlyMap<string, Readonly<Spending>> => {
  const players = new Map<string, Spending>();
  for (const payment of ledger.values()) {
    const spending = players.get(payment.player_id) ?? emptySpending(payment);
    players.set(payment.player_id, spending);
    if (payment.opens_life) {
      spending.chips = 0;
      spending.earlier_began_ms += spending.last_began_ms;
      spending.last_began_ms = payment.elapsed_ms;
    }
    spending[payment.kind] += 1;
    spending.paid += payment.price;
    spending.chips += payment.chips + payment.bonus_chips;
  }
  return players;
});

/** Gives each player's payments in one list for each life: the payment that opened the life, and then its top-ups. */
export const livesByPlayer = derivedOnce((ledger: Ledger): ReadonlyMap<string, readonly (readonly Payment[])[]> => {
  const players = new Map<string, Payment[][]>();
  for (const payment of ledger.values()) {
    const lives = players.get(payment.player_id) ?? [];
    players.set(payment.player_id, lives);
    if (payment.opens_life) lives.push([payment]);
    else lives.at(-1)?.push(payment);
  }
  return players;
});

/** Counts the sales of each kind of purchase, and the chips that went with them. */
export const salesOf = derivedOnce((ledger: Ledger): Readonly<Record<Purchase | 'chips', number>> => {
  const sales = { buy_in: 0, re_entry: 0, rebuy: 0, add_on: 0, chips: 0 };
  for (const { kind, chips, bonus_chips } of ledger.values()) {
    sales[kind] += 1;
    sales.chips += chips + bonus_chips;
  }
  return sales;
});

export const totalTakings = derivedOnce((ledger: Ledger) => takingsOf(ledger.values()));

/** Counts a day's entries: one for each player in its field, and each re-entry. */
export function entryCountOf({
  field,
  ledger,
}: {
  field: { player_ids: ReadonlySet<string> };
  ledger: Ledger;
}): number {
  return field.player_ids.size + salesOf(ledger).re_entry;
}
