import { z } from 'zod';
import { MAX_BRACKETS, MAX_PAID_PLACES, MAX_PLAYERS } from '../core/limits.ts';
import { because } from '../core/schema-messages.ts';
import { isFalling, sum } from '../core/sums.ts';
import { areDistinct, Money } from '../core/units.ts';

export const OUT_OF_ORDER = because('invalid.prizes_out_of_order');

const Shares = z
  .array(z.int().min(1).max(10_000))
  .min(1)
  .max(MAX_PAID_PLACES)
  .refine((shares) => sum(shares) === 10_000, because('invalid.shares_total'))
  .refine(isFalling, OUT_OF_ORDER);

export const Bracket = z.strictObject({ min_entries: z.int().min(0).max(MAX_PLAYERS), basis_points: Shares });
export type Bracket = z.infer<typeof Bracket>;

export const Brackets = z
  .array(Bracket)
  .min(1)
  .max(MAX_BRACKETS)
  .refine(
    (brackets) => areDistinct(brackets.map(({ min_entries }) => min_entries)),
    because('invalid.brackets_start_together'),
  );

export const PoolBracket = z.strictObject({ min_pool: Money, basis_points: Shares });
export type PoolBracket = z.infer<typeof PoolBracket>;

export const PoolBrackets = z
  .array(PoolBracket)
  .min(1)
  .max(MAX_BRACKETS)
  .refine(
    (brackets) => areDistinct(brackets.map(({ min_pool }) => min_pool)),
    because('invalid.pool_brackets_start_together'),
  );
