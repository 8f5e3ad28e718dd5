import { z } from 'zod';
import { MAX_PLAYERS } from '../core/limits.ts';
import { Money } from '../core/units.ts';

/** Each bust keeps the rules that it was made under. `rules/bounties/` applies them. */
export const BountyRules = z.strictObject({
  mode: z.enum(['fixed', 'progressive', 'mystery']),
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
  from_players_left: z
    .int()
    .min(2)
    .max(MAX_PLAYERS)
    .optional()
    .describe('Mystery bounties begin with this many players left. With no start given, they begin at the money'),
  from_final_day: z.boolean().optional().describe("Mystery bounties begin when an event's final day starts"),
  waits_for_entry: z
    .boolean()
    .optional()
    .describe('Mystery bounties begin no sooner than the last cut-off of any sale, and so close none early'),
  uses_paper: z
    .boolean()
    .optional()
    .describe('The mystery envelopes are on paper, so the screens ask for the amount that was drawn'),
});
export type BountyRules = z.infer<typeof BountyRules>;
