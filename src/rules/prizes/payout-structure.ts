import { z } from 'zod';
import { MAX_PAID_PLACES } from '../core/limits.ts';
import { because } from '../core/schema-messages.ts';
import { isFalling } from '../core/sums.ts';
import { Money } from '../core/units.ts';
import { hasValueForItsTerms, SatelliteTerms } from '../satellites/satellite-terms.ts';
import { Brackets, OUT_OF_ORDER, PoolBrackets } from './brackets.ts';

const structure = z.strictObject({
  rounding_unit: Money.min(1).optional().describe("With none given, the venue's, or the one that was in use"),
  count_re_entries: z.boolean().optional().describe('Size the field by entries, not by unique players'),
  brackets: Brackets.optional().describe('Percentages, by the size of the field'),
  pool_brackets: PoolBrackets.optional().describe('Percentages, by the size of the prize pool'),
  amounts: z
    .array(Money.min(1))
    .min(1)
    .max(MAX_PAID_PLACES)
    .refine(isFalling, OUT_OF_ORDER)
    .optional()
    .describe('Fixed prizes'),
  field_basis_points: z
    .int()
    .min(1)
    .max(5_000)
    .optional()
    .describe('Generate a table that pays this share of the field'),
  ...SatelliteTerms.shape,
});

export const PayoutStructure = structure
  .refine(
    ({ brackets, pool_brackets, amounts, field_basis_points, ticket_value }) =>
      [brackets, pool_brackets, amounts, field_basis_points, ticket_value].filter(Boolean).length === 1,
    because('invalid.one_payout_method'),
  )
  .refine(hasValueForItsTerms, { path: ['ticket_value'], message: because('invalid.ticket_terms_need_value') })
  .meta({ id: 'PayoutStructure' });
export type PayoutStructure = z.infer<typeof PayoutStructure>;
