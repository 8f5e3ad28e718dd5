import { assert } from '../core/assert.ts';
import { derivedOnce, forgetDerived } from '../core/derived.ts';
import type { Slice } from '../core/slice.ts';
import { addTo, sum } from '../core/sums.ts';
import type { Chips, Money } from '../core/units.ts';
import {
  SEASON_RESERVE,
  type Purchase,
  type SaleMethod,
  type SaleSubject,
  type SettlementMethod,
} from './purchases.ts';
import { totalRake, type Rake } from './rake.ts';
import { besidesTicket, partsOf, type TicketUse } from './ticket-payments.ts';

/** A charge is what a payment for a purchase and a stake in a side pot have in common. */
export interface Charge {
  payment_id: string;
  player_id: string;
  kind: SaleSubject;
  price: Money;
  method: SaleMethod;
  ticket?: TicketUse;
}

/** A payment is one purchase, at the price that applied when it was made. */
export interface Payment extends Charge {
  action_id: string;
  kind: Purchase;
  /**
   * The payment brought the player in, or back in. A life is such a payment and the player's top-ups until the next
   * one: together they make one stack and one head.
   */
  opens_life: boolean;
  elapsed_ms: number;
  rake: Rake[];
  bounty: Money;
  chips: Chips;
  bonus_chips: Chips;
  points: number;
  /** An admin allowed the purchase after its cut-off. */
  overridden: boolean;
  /** The player was barred, and an admin let them in. */
  is_despite_bar?: true;
}

/**
 * A tournament's ledger has the payments that stand, by id and in order. It is not the venue's ledger of accounts,
 * which is in `rules/accounts/`. A refunded payment remains only in the journal.
 */
export type Ledger = Map<string, Payment>;

/** The map says when each sale was made, refunded or not, on the scale of a bust's `order`. */
export type SaleOrder = Map<string, number>;

export interface Refund<Paid extends Charge = Payment> {
  payment: Paid;
  /** This is how the money was handed back, if that differs from how it was paid. */
  method?: SettlementMethod;
}

export type LedgerEvent =
  /** `order` is given for a sale that is recorded after later ones. */
  | { type: 'ledger.paid'; payment: Payment; order?: number }
  | ({ type: 'ledger.refunded' } & Refund)
  | { type: 'ledger.refunds_voided'; refunds: Refund[] }
  | { type: 'ledger.edited'; from: Payment; to: Payment };

/** A top-up belongs to the life before it, so a payment that is restored must go back to its original position. */
function putInOrder(ledger: Ledger, sale_order: SaleOrder): void {
  const payments = [...sale_order].sort(([, a], [, b]) => a - b).flatMap(([id]) => ledger.get(id) ?? []);
  ledger.clear();
  for (const payment of payments) ledger.set(payment.payment_id, payment);
}

/** A purchase that went on the slate is always refunded by taking it off the slate, and a ticket goes back as a ticket. */
export function termsOfRefund({ payment, method }: Refund<Charge>): SaleMethod {
  return payment.method === 'later' || payment.method === 'ticket' ? payment.method : (method ?? payment.method);
}

/** Divides a refund into parts that each go back by one method. */
export function partsOfRefund({ payment, method }: Refund<Charge>): Refund<Charge>[] {
  return partsOf(payment).map((part) => ({ payment: part, method }));
}

export const paymentsByPlayer = derivedOnce((ledger: Ledger): ReadonlyMap<string, readonly Payment[]> =>
  Map.groupBy(ledger.values(), ({ player_id }) => player_id),
);

export function paymentsOf(ledger: Ledger, player_id: string): readonly Payment[] {
  return paymentsByPlayer(ledger).get(player_id) ?? [];
}

export function countPurchases(payments: Iterable<Pick<Payment, 'kind'>>, kind: Purchase): number {
  let count = 0;
  for (const payment of payments) if (payment.kind === kind) count += 1;
  return count;
}

/** Adds up what was paid at the desk, which leaves out tickets and what went on the slate. */
export function totalPaidAtDesk(payments: Iterable<Charge>): Money {
  return sum(Array.from(payments, besidesTicket).map(({ method, price }) => (method === 'later' ? 0 : price)));
}

/** The takings say where the players' money went. */
export interface Takings {
  collected: Money;
  rake: Money;
  rake_by_category: Rake[];
  bounty_pool: Money;
  for_prizes: Money;
}

export function takingsOf(payments: Iterable<Pick<Payment, 'price' | 'rake' | 'bounty'>>): Takings {
  const takings = { collected: 0, rake: 0, bounty_pool: 0, for_prizes: 0 };
  const categories = new Map<string, Money>();
  for (const { price, rake, bounty } of payments) {
    const raked = totalRake(rake);
    takings.collected += price;
    takings.rake += raked;
    takings.bounty_pool += bounty;
    takings.for_prizes += price - raked - bounty;
    for (const { category, amount } of rake) addTo(categories, category, amount);
  }
  return { ...takings, rake_by_category: [...categories].map(([category, amount]) => ({ category, amount })) };
}

interface LedgerState {
  readonly ledger: Ledger;
  readonly sale_order: SaleOrder;
  /** These are running totals of the standing payments: their rake for the season's reserve, and their part for prizes. */
  readonly running: { reserve_rake: Money; for_prizes: Money };
}

function addToRunning({ running }: LedgerState, payment: Payment | undefined, sign: 1 | -1): void {
  if (!payment) return;
  const { price, rake, bounty } = payment;
  running.reserve_rake += sign * totalRake(rake.filter(({ category }) => category === SEASON_RESERVE));
  running.for_prizes += sign * (price - totalRake(rake) - bounty);
}

/** Adds a payment, or replaces the one that has its id. */
function setPayment(state: LedgerState, payment: Payment): void {
  addToRunning(state, state.ledger.get(payment.payment_id), -1);
  addToRunning(state, payment, 1);
  state.ledger.set(payment.payment_id, payment);
}

export const LEDGER_SLICE: Slice<LedgerState, LedgerEvent> = {
  initial: () => ({ ledger: new Map(), sale_order: new Map(), running: { reserve_rake: 0, for_prizes: 0 } }),
  events: {
    'ledger.paid': 'purchases',
    'ledger.refunded': 'purchases',
    'ledger.refunds_voided': 'purchases',
    'ledger.edited': 'purchases',
  },
  evolve(state, event, { seq }) {
    const { ledger, sale_order } = state;
    forgetDerived(ledger);
    switch (event.type) {
      case 'ledger.paid':
        setPayment(state, event.payment);
        sale_order.set(event.payment.payment_id, event.order ?? seq);
        if (event.order !== undefined) putInOrder(ledger, sale_order);
        return;
      case 'ledger.edited':
        setPayment(state, event.to);
        return;
      case 'ledger.refunded':
        addToRunning(state, ledger.get(event.payment.payment_id), -1);
        assert(ledger.delete(event.payment.payment_id), 'a refunded payment was standing');
        return;
      case 'ledger.refunds_voided':
        for (const { payment } of event.refunds) setPayment(state, payment);
        return putInOrder(ledger, sale_order);
    }
  },
};
