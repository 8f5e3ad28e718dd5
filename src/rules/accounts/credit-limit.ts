import type { Amount } from '../core/message.ts';
import type { Money } from '../core/units.ts';
import { sameFigureIn } from '../money/currency.ts';

/** Felt knows no exchange rates, so the limit has the same figure in every currency. */
export function creditLimitIn(currency: string, limit: Amount): Amount {
  return { amount: sameFigureIn(currency, limit.currency, limit.amount), currency };
}

/**
 * Says whether putting `added` on the slate takes a player who owes `owed` past the venue's limit. Their credit does not
 * count, since they could withdraw it the next minute.
 */
export function isPastCreditLimit(limit: Amount | null, added: Amount, owed: Money): boolean {
  return limit !== null && added.amount > 0 && owed + added.amount > creditLimitIn(added.currency, limit).amount;
}
