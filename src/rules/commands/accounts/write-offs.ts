import { z } from 'zod';
import { clearing, coveredBy } from '../../accounts/player-account.ts';
import { because } from '../../core/schema-messages.ts';
import { totalOf } from '../../core/sums.ts';
import { Money, Note } from '../../core/units.ts';
import type { VenueContext, VenueDecision } from '../venue/venue-action.ts';
import { moreThanOwed, post, type Holder } from './payments.ts';

export const WriteOff = z.strictObject({
  amount: Money.min(1),
  reason: Note.min(1, because('invalid.write_off_reason')),
});
export type WriteOff = z.infer<typeof WriteOff>;

/** The house gives up the oldest debts first. */
export function writeOff(holder: Holder, { amount, reason }: WriteOff, context: VenueContext): VenueDecision {
  const { debts } = context.accountOf(holder.player_id, holder.currency);
  if (amount > totalOf(debts)) return moreThanOwed(holder, debts, context);
  return [post({ ...holder, method: 'written_off', ...clearing(coveredBy(amount, debts)), reason }, context)];
}
