import { z } from 'zod';
import { PastFigures } from '../../rules/past-results/past-night.ts';
import { STATUSES } from '../../rules/tournament/tournament.ts';

/** An appearance is one player's part in one tournament. */
export const Appearance = z.object({
  tournament_id: z.string(),
  name: z.string(),
  status: z.enum(STATUSES),
  currency: z.string(),
  at_ms: z.int(),
  field_size: z.int().describe('0 if a spreadsheet of past results did not give it'),
  is_past_night: z.boolean().describe('It came from a spreadsheet, and so has no receipts'),
  ...PastFigures.shape,
  place: z
    .int()
    .nullable()
    .describe('Null until the tournament closes. Any figure is null if a spreadsheet left it out'),
});
