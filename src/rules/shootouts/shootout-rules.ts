import { z } from 'zod';
import { MAX_SEATS, MIN_SEATS } from '../core/limits.ts';
import { because } from '../core/schema-messages.ts';
import { Chips } from '../core/units.ts';

export const ShootoutRules = z
  .strictObject({
    seats: z.int().min(MIN_SEATS).max(MAX_SEATS).default(9).describe('At each table. Two makes a heads-up bracket'),
    advance: z.int().min(1).max(MAX_SEATS).default(1).describe('How many go through from each table'),
    chips: Chips.min(1).nullable().default(null).describe("Each later round's fresh stack. Null gives the buy-in's"),
    restarts_clock: z.boolean().default(true).describe('Each round begins at the first level'),
  })
  // If more than half of a table went through, a round might leave as many tables as it began with.
  .refine(({ seats, advance }) => advance * 2 <= seats, {
    path: ['advance'],
    message: because('invalid.too_many_advance'),
  })
  .meta({ id: 'ShootoutRules' });
export type ShootoutRules = z.infer<typeof ShootoutRules>;
