import { z } from 'zod';
import { Refusal } from '../../core/refusal.ts';
import { Id } from '../../core/units.ts';
import { duesItemFor } from '../../membership/renewal.ts';
import { PAYMENT_TERMS } from '../../money/purchases.ts';
import type { VenueContext, VenueDecision } from '../venue/venue-action.ts';
import { post } from './payments.ts';

export const DuesSale = z.strictObject({
  kind_id: Id.optional().describe('With none given, the kind that they have, or the only one on sale'),
  method: z.enum(PAYMENT_TERMS).default('cash').describe('With `later` they are a member at once, and owe the dues'),
});
export type DuesSale = z.infer<typeof DuesSale>;

/** Sells a player their next term of membership, away from any tournament's door. */
export function sellDues(player_id: string, { kind_id, method }: DuesSale, context: VenueContext): VenueDecision {
  const { currency } = context.membershipKinds();
  const item = duesItemFor({ player_id, kind_id, currency }, context);
  return item instanceof Refusal ? item : [post({ player_id, currency, method, parts: [], items: [item] }, context)];
}
