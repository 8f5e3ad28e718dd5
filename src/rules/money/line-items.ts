import type { Day } from '../calendar/days.ts';
import { present } from '../core/assert.ts';
import { message, type Message, type MessageCode } from '../core/message.ts';
import { deductionCategoryName, type Payee } from './deduction-categories.ts';
import type { SaleSubject } from './purchases.ts';

/** These codes are stored in the journal and given out by the API, so none may ever be renamed or removed. */
export const ITEM_CODES = [
  'sale',
  'refund',
  'corrected_sale',
  'debt_paid',
  'overpayment_returned',
  'prize_paid',
  'prize_returned',
  'bounties_paid',
  'bounties_returned',
  'side_pot_paid',
  'side_pot_returned',
  'reversal',
  'deposit',
  'withdrawal',
  'dues',
  'dues_paid',
  'overdraft_paid',
  'debt_refunded',
  'deposit_refunded',
  'dues_refunded',
  'deduction_paid',
  'deduction_returned',
  'ticket_change',
  'ticket_change_returned',
  'ticket_cashed',
] as const;
export type ItemCode = (typeof ITEM_CODES)[number];

/** An item says what a line of a receipt is for, in no language. */
export interface LineItem {
  code: ItemCode;
  params: {
    /** A sale, a refund and a corrected sale each name what was bought. */
    purchase?: SaleSubject;
    /** The line of a deduction names who it is paid to. */
    category?: Payee;
    /** A line of a posting names the tournament that it settles with. */
    tournament_id?: string;
    /** Dues name the first and the last day of the membership that they buy. */
    first_day?: Day;
    last_day?: Day;
    /** The line says that an earlier line with the same item did not happen. */
    is_void?: true;
  };
}

const ITEM_MESSAGES: Record<ItemCode, MessageCode> = {
  sale: 'line_item.sale',
  refund: 'line_item.refund',
  corrected_sale: 'line_item.corrected_sale',
  debt_paid: 'line_item.debt_paid',
  overpayment_returned: 'line_item.overpayment_returned',
  prize_paid: 'line_item.prize_paid',
  prize_returned: 'line_item.prize_returned',
  bounties_paid: 'line_item.bounties_paid',
  bounties_returned: 'line_item.bounties_returned',
  side_pot_paid: 'line_item.side_pot_paid',
  side_pot_returned: 'line_item.side_pot_returned',
  reversal: 'line_item.reversal',
  deposit: 'line_item.deposit',
  withdrawal: 'line_item.withdrawal',
  dues: 'line_item.dues',
  dues_paid: 'line_item.dues_paid',
  overdraft_paid: 'line_item.overdraft_paid',
  debt_refunded: 'line_item.debt_refunded',
  deposit_refunded: 'line_item.deposit_refunded',
  dues_refunded: 'line_item.dues_refunded',
  deduction_paid: 'line_item.deduction_paid',
  deduction_returned: 'line_item.deduction_returned',
  ticket_change: 'line_item.ticket_change',
  ticket_change_returned: 'line_item.ticket_change_returned',
  ticket_cashed: 'line_item.ticket_cashed',
};

/** Gives the label of an item, such as "refund of buy-in". */
export function describeItem({ code, params: { purchase, category, is_void } }: LineItem): Message {
  const item: Message = {
    code: ITEM_MESSAGES[code],
    params: { ...(purchase && { purchase }), ...(category && { category }) },
  };
  return is_void ? message('line_item.void', { item }) : item;
}

/** Names whoever a line without a player was paid to, such as "Staff". */
export function describePayee(item: LineItem | undefined): Message {
  return deductionCategoryName(present(item?.params.category, 'the payee of a line without a player'));
}
