import { message, type Message } from '../core/message.ts';

export const PURCHASES = ['buy_in', 're_entry', 'rebuy', 'add_on'] as const;
export type Purchase = (typeof PURCHASES)[number];

export function isPurchase(subject: string): subject is Purchase {
  return PURCHASES.some((kind) => kind === subject);
}

export const SIDE_POT_KINDS = ['last_longer', 'high_hand'] as const;
export type SidePotKind = (typeof SIDE_POT_KINDS)[number];

/** A tournament sells its purchases, which go into the pool, and stakes in side pots, which stay outside it. */
export const SALE_SUBJECTS = [...PURCHASES, ...SIDE_POT_KINDS] as const;
export type SaleSubject = (typeof SALE_SUBJECTS)[number];

export function isSaleSubject(subject: string): subject is SaleSubject {
  return SALE_SUBJECTS.some((kind) => kind === subject);
}

export function purchaseName(kind: Purchase): Message {
  return message(`purchase.${kind}`);
}

/** These are the ways in which money changes hands. */
export const PAYMENT_METHODS = ['cash', 'card', 'transfer'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

export function isPaymentMethod(method: string): method is PaymentMethod {
  return PAYMENT_METHODS.some((one) => one === method);
}

/** What is due can also be paid from the credit in a player's account, or into it. */
export const SETTLEMENT_METHODS = [...PAYMENT_METHODS, 'account'] as const;
export type SettlementMethod = (typeof SETTLEMENT_METHODS)[number];

/** A purchase can also be paid for later, which the room calls going on the slate. */
export const PAYMENT_TERMS = [...SETTLEMENT_METHODS, 'later'] as const;
export type PaymentTerms = (typeof PAYMENT_TERMS)[number];

/** A purchase can also be paid for with a ticket, which takes no part in any other payment. */
export const SALE_METHODS = [...PAYMENT_TERMS, 'ticket'] as const;
export type SaleMethod = (typeof SALE_METHODS)[number];

/**
 * What is due can also be cleared with no payment. A debt is `written_off` at the house's cost. An old debt or prize is
 * `settled` if an admin says that it was paid, though nobody recorded when or how.
 */
export const LINE_METHODS = [...SALE_METHODS, 'written_off', 'settled'] as const;
export type LineMethod = (typeof LINE_METHODS)[number];
export type HandoverMethod = Exclude<LineMethod, 'later' | 'ticket'>;

export function methodName(method: LineMethod): Message {
  return message(`payment_method.${method}`);
}

/** Rake in this category is held back, and totalled across a season's tournaments. */
export const SEASON_RESERVE = 'season_reserve';
export const RAKE_CATEGORIES = ['house', 'staff', 'league', SEASON_RESERVE];

/** By these methods something that is due is cleared, though no money changes hands. */
export const BOOK_METHODS = ['account', 'ticket', 'written_off', 'settled'] as const satisfies readonly LineMethod[];
