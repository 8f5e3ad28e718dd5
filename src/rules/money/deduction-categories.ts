import { message, type Message } from '../core/message.ts';
import { SEASON_RESERVE } from './purchases.ts';

/** A deduction in one of these categories is owed to someone outside the venue's books, until it is paid out. */
export const PAYEES = ['staff', 'charity'] as const;
export type Payee = (typeof PAYEES)[number];

export const DEDUCTION_CATEGORIES = [...PAYEES, 'house', SEASON_RESERVE] as const;
export type DeductionCategory = (typeof DEDUCTION_CATEGORIES)[number];

export function isPayee(subject: string): subject is Payee {
  return PAYEES.some((payee) => payee === subject);
}

/** Names a category as a heading would, such as "Staff". */
export function deductionCategoryName(category: DeductionCategory): Message {
  return message('deduction_category', { category });
}
