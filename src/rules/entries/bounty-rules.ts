import { z } from 'zod';
import { Money } from '../core/units.ts';

/** Each bust keeps the rules that it was made under. `rules/bounties/` applies them. */
export const BountyRules = z.strictObject({
  mode: z.enum(['fixed', 'progressive']),
  rounding_unit: Money.min(1)
    .optional()
    .describe("With none given, the venue's unit, or the largest part of it that fits the bounties"),
  uses_chips: z.boolean().default(false).describe('Each bounty is handed out as a chip'),
  restricted: z
    .boolean()
    .optional()
    .describe(
      'The bounty is optional, and only a player who bought one can win one. A player knocked out by any other keeps their own',
    ),
});
export type BountyRules = z.infer<typeof BountyRules>;
