import { z } from 'zod';
import { MAX_DEDUCTIONS } from '../core/limits.ts';
import { because } from '../core/schema-messages.ts';
import { sum } from '../core/sums.ts';
import { Money, Name } from '../core/units.ts';
import { DEDUCTION_CATEGORIES } from '../money/deduction-categories.ts';

/** A deduction is a named share or amount of the pool, which the players don't play for. */
export const Deduction = z
  .strictObject({
    name: Name,
    basis_points: z.int().min(1).max(10_000).optional().describe('A share of collected − rake − bounties'),
    amount: Money.min(1).optional().describe('A fixed amount, in place of a share'),
    category: z.enum(DEDUCTION_CATEGORIES).describe('Who gets it'),
  })
  .refine(
    ({ basis_points, amount }) => (basis_points === undefined) !== (amount === undefined),
    because('invalid.share_or_amount'),
  )
  .meta({ id: 'Deduction' });
export type Deduction = z.infer<typeof Deduction>;

export const Deductions = z
  .array(Deduction)
  .max(MAX_DEDUCTIONS)
  .refine((all) => sum(all.map(({ basis_points = 0 }) => basis_points)) <= 10_000, because('invalid.deductions_total'))
  .describe('Off the pool, in this order, before any guarantee');
