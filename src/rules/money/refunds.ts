import { sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import { playersLines, type MoneyLine } from './money-lines.ts';
import { isSaleSubject, type LineMethod } from './purchases.ts';

/**
 * A repayment is what one player is handed back by one method. If the method is `later`, it is what they no longer owe.
 */
interface Repayment {
  player_id: string;
  method: LineMethod;
  amount: Money;
}

function isForPurchase({ subject }: MoneyLine): boolean {
  return isSaleSubject(subject);
}

function repaymentsOf(player_id: string, lines: readonly MoneyLine[]): Repayment[] {
  // What the player had paid of a debt is handed back, and what was written off is reversed. Only the rest is forgiven.
  const paid_off = -sum(lines.map(({ subject, amount }) => (subject === 'fees' ? amount : 0)));
  return [...Map.groupBy(lines, ({ method }) => method)]
    .map(([method, own]) => {
      const amount = -sum(own.map((line) => line.amount)) - (method === 'later' ? paid_off : 0);
      return { player_id, method, amount };
    })
    .filter(({ method, amount }) => amount > 0 && method !== 'written_off');
}

/** Gives the refunds in one action's lines. */
export function refundsIn(lines: readonly MoneyLine[]): Repayment[] {
  if (lines.some(({ is_void }) => is_void) || !lines.some(isForPurchase)) return [];
  return [...Map.groupBy(playersLines(lines), ({ player_id }) => player_id)].flatMap(([id, own]) =>
    repaymentsOf(id, own),
  );
}

/** Gives the refunds that one action's lines void, leaving out those that only came off the slate. */
export function refundsVoidedIn(lines: readonly MoneyLine[]): Repayment[] {
  if (!lines.every(({ is_void }) => is_void)) return [];
  const originals = lines.map((line) => ({ ...line, amount: -line.amount, is_void: false }));
  return refundsIn(originals).filter(({ method }) => method !== 'later');
}

/**
 * Gives the refunds of the last action that touched a purchase, which in a cancelled tournament is the cancellation.
 */
export function lastRefunds(lines: readonly MoneyLine[]): Repayment[] {
  const last = lines.findLast(isForPurchase);
  return refundsIn(lines.filter(({ seq }) => seq === last?.seq));
}
