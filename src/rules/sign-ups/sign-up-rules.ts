import { z } from 'zod';
import { MAX_SIGN_UP_CAP, TYPED_SIGN_UPS_PAST_CAP } from '../core/limits.ts';

export const SignUpRules = z.strictObject({
  cap: z.int().min(1).max(MAX_SIGN_UP_CAP).nullable().optional().describe('Those past this many wait'),
});
export type SignUpRules = z.infer<typeof SignUpRules>;

/** Says how many names anyone with the link can type into one tournament. Those that were withdrawn count too. */
export function typedLimitOf({ cap }: SignUpRules): number {
  return (cap ?? 0) + TYPED_SIGN_UPS_PAST_CAP;
}
