import { z } from 'zod';
import { clearing, type OpenSum } from '../../accounts/player-account.ts';
import { receiptLinesOf } from '../../accounts/posting-lines.ts';
import type { Posting, PostingEvent } from '../../accounts/postings.ts';
import { message, type Amount, type Message } from '../../core/message.ts';
import type { VenueContext } from '../venue/venue-action.ts';
import { post } from './payments.ts';

/** An old sum is a debt, or a lot of unpaid winnings, from before the date that an admin has chosen. */
export type OldSum = OpenSum & { kind: 'debt' | 'winnings'; currency: string };

export const SettledTotals = z.object({
  count: z.int().describe('How many debts and lots of winnings'),
  totals: z.array(z.object({ currency: z.string(), debts: z.int(), winnings: z.int() })),
});
export type SettledTotals = z.infer<typeof SettledTotals>;

/** Records that these sums did change hands, though nobody knows when or how. It makes no credit and takes none. */
export function settleOld(sums: readonly OldSum[], context: VenueContext): PostingEvent[] {
  const by_holder = Map.groupBy(sums, ({ player_id, currency }) => `${currency} ${player_id}`);
  return [...by_holder.values()].map((own) => {
    const [{ player_id, currency }] = own as [OldSum];
    const ofKind = (wanted: OldSum['kind']): OldSum[] => own.filter(({ kind }) => kind === wanted);
    return post({ player_id, currency, method: 'settled', ...clearing(ofKind('debt'), ofKind('winnings')) }, context);
  });
}

type Counted = Pick<OldSum, 'kind' | 'currency' | 'amount'>;

export function sumsSettledBy(posting: Posting): Counted[] {
  return receiptLinesOf({ type: 'accounts.posted', posting }).map(({ amount }) => ({
    kind: amount > 0 ? 'debt' : 'winnings',
    currency: posting.currency,
    amount: Math.abs(amount),
  }));
}

export function addToTotals(settled: SettledTotals, sums: readonly Counted[]): void {
  for (const { kind, currency, amount } of sums) {
    let total = settled.totals.find((one) => one.currency === currency);
    if (!total) settled.totals.push((total = { currency, debts: 0, winnings: 0 }));
    total[kind === 'debt' ? 'debts' : 'winnings'] += amount;
    settled.count += 1;
  }
}

export function describeSettled({ count, totals }: SettledTotals): Message {
  const amountsOf = (side: 'debts' | 'winnings'): Amount[] =>
    totals.map(({ currency, [side]: amount }) => ({ amount, currency }));
  return message('settle_old.done', { count, debts: amountsOf('debts'), winnings: amountsOf('winnings') });
}
