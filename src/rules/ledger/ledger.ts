import { assert } from '../assert.ts';
import type { Chips, Money } from '../units.ts';
import { totalRake, type Rake } from './fee.ts';

/** Money taken at the desk, at the price of that moment. */
export interface Payment {
  payment_id: string;
  action_id: string;
  player_id: string;
  kind: 'buy_in';
  price: Money;
  rake: Rake[];
  chips: Chips;
}

/** The payments that stand, by id. A refunded one is left only in the journal. */
export type Ledger = Map<string, Payment>;

export type LedgerEvent =
  { type: 'ledger.paid'; payment: Payment } | { type: 'ledger.refunded'; payment_id: string; amount: Money };

export function evolveLedger(ledger: Ledger, event: LedgerEvent): void {
  switch (event.type) {
    case 'ledger.paid':
      ledger.set(event.payment.payment_id, event.payment);
      return;
    case 'ledger.refunded':
      assert(ledger.delete(event.payment_id), 'a refunded payment was standing');
      return;
  }
}

export interface Takings {
  collected: Money;
  rake: Money;
  prize_pool: Money;
}

export function takingsOf(payments: Iterable<Payment>): Takings {
  const takings = { collected: 0, rake: 0, prize_pool: 0 };
  for (const { price, rake } of payments) {
    const raked = totalRake(rake);
    takings.collected += price;
    takings.rake += raked;
    takings.prize_pool += price - raked;
  }
  return takings;
}
