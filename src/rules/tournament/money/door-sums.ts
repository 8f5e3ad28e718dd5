import { receiptLinesOf } from '../../accounts/posting-lines.ts';
import { postingEventsIn, type PostingEvent } from '../../accounts/postings.ts';
import { sum } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import type { UndatedLine } from '../../money/money-lines.ts';
import type { LineMethod } from '../../money/purchases.ts';
import type { Action } from '../events.ts';

/** This is what one player paid by one method, or is handed back by it. */
export interface Paid {
  player_id: string;
  method: LineMethod;
  amount: Money;
}

/**
 * Gives the lines that an action took through postings, or those that it handed back, as they were when they were paid.
 * Voiding a refund takes its money again.
 */
export function postedLinesIn(action: Pick<Action, 'events'>, way: 'taken' | 'handed_back'): (UndatedLine & Paid)[] {
  const isTaken = ({ type, posting }: PostingEvent): boolean =>
    type === (posting.refund_of ? 'accounts.voided' : 'accounts.posted');
  return postingEventsIn(action)
    .filter((event) => isTaken(event) === (way === 'taken') && !event.posting.is_set_off)
    .flatMap(({ posting }) =>
      receiptLinesOf({ type: 'accounts.posted', posting: { ...posting, refund_of: undefined } }).map((line) => ({
        ...line,
        player_id: posting.player_id,
      })),
    );
}

/**
 * Adds up purchases and the lines of postings, for each player and method. What went into an account only to be spent
 * from there counts once, by the method that brought it in.
 */
export function totalsByMethod(purchases: readonly Paid[], posted: readonly (UndatedLine & Paid)[]): Paid[] {
  const passed_through = posted
    .filter(({ code }) => code === 'deposit')
    .map(({ player_id, amount }): Paid => ({ player_id, method: 'account', amount: -amount }));
  const totals = new Map<string, Paid>();
  for (const { player_id, method, amount } of [...purchases, ...posted, ...passed_through]) {
    const key = `${player_id} ${method}`;
    totals.set(key, { player_id, method, amount: amount + (totals.get(key)?.amount ?? 0) });
  }
  return [...totals.values()].filter(({ amount }) => amount > 0);
}

export function duesIn(lines: readonly UndatedLine[]): Money {
  return sum(lines.map(({ code, amount }) => (code === 'dues' ? amount : 0)));
}

export function debtsIn(lines: readonly UndatedLine[]): Money {
  return sum(lines.map(({ code, amount }) => (code === 'dues' || code === 'deposit' ? 0 : amount)));
}
