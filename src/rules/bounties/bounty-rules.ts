import { z } from 'zod';
import { Money } from '../units.ts';

export const BountyRules = z.strictObject({
  mode: z.enum(['fixed', 'progressive']),
  rounding_unit: Money.min(1).default(1),
  uses_chips: z.boolean().default(false).describe('Each bounty is handed out as a chip'),
});
export type BountyRules = z.infer<typeof BountyRules>;
