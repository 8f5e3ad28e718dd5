import { z } from 'zod';
import { MAX_EXTRA_PRIZES, MAX_PLAYERS } from '../core/limits.ts';
import { because } from '../core/schema-messages.ts';
import { areDistinct, Name } from '../core/units.ts';

/** An extra prize is something that a place wins besides any money, such as a trophy. It is no part of the pool. */
const ExtraPrize = z.strictObject({ place: z.int().min(1).max(MAX_PLAYERS), name: Name });
export type ExtraPrize = z.infer<typeof ExtraPrize>;

export const ExtraPrizes = z
  .array(ExtraPrize)
  .max(MAX_EXTRA_PRIZES)
  .refine((prizes) => areDistinct(prizes.map(({ place }) => place)), because('invalid.extra_prize_place_twice'))
  .describe('What places win besides money, such as a trophy');
