import { z } from 'zod';
import { MAX_BATCH, MAX_POINTS } from '../core/limits.ts';
import { because } from '../core/schema-messages.ts';
import { areDistinct, DistinctIds, Name, Note } from '../core/units.ts';
import { SeasonFormula } from '../formulas/schemas.ts';
import { BOUNTY_TARGETS, MAX_DROPPED_NIGHTS, MAX_FINALISTS, SCORINGS, TIE_BREAKS } from './scoring.ts';

export const AdjustmentPoints = z
  .number()
  .min(-MAX_POINTS)
  .max(MAX_POINTS)
  .multipleOf(0.01)
  .refine(Boolean, because('invalid.zero_points'));
export const AdjustmentReason = Note.min(1, because('invalid.reason_missing'));

export const BountyPoints = z.number().min(0.01).max(MAX_POINTS).multipleOf(0.01);
export const Finalists = z.int().min(2).max(MAX_FINALISTS);

export const SeasonRules = z
  .strictObject({
    scoring: z.enum(SCORINGS).default('sum'),
    best_count: z.int().min(1).max(1000).default(10).describe('How many nights count, where only the best do'),
    formula: SeasonFormula.default('sum(scores)').describe(
      'Where a formula scores it. It reads the list `scores`, and `numberOfTournaments`',
    ),
    drop_worst: z
      .int()
      .min(0)
      .max(MAX_DROPPED_NIGHTS)
      .default(0)
      .describe("How many of each player's worst nights so far are left out before scoring. Missed nights go first"),
    points_bounty: z
      .strictObject({ on: z.enum(BOUNTY_TARGETS), points: BountyPoints })
      .nullable()
      .default(null)
      .describe('It goes to whoever knocks its carrier out'),
    finalists: Finalists.nullable().default(null).describe('How many qualify for the final'),
    min_nights: z.int().min(0).max(1000).default(0).describe('Those who have played fewer are listed, and not ranked'),
    tie_breaks: z
      .array(z.enum(TIE_BREAKS))
      .max(TIE_BREAKS.length)
      .refine(areDistinct, because('invalid.tie_break_named_twice'))
      .default([]),
    members_only: z.boolean().optional().describe('Players who are not members of the club count as guests'),
    guest_ids: DistinctIds.max(MAX_BATCH).default([]).describe('They are listed, and not ranked'),
  })
  .meta({ id: 'SeasonRules' });
export type SeasonRules = z.infer<typeof SeasonRules>;

export const SeasonDraft = z.strictObject({ name: Name, rules: SeasonRules.prefault({}) });
export type SeasonDraft = z.infer<typeof SeasonDraft>;

export const Season = SeasonDraft.extend({
  id: z.string(),
  league_id: z.string(),
  public_key: z.string(),
  began_at_ms: z.int().describe("A league's latest season is the one that new tournaments join"),
});
export type Season = z.infer<typeof Season>;

/**
 * An adjustment is a bonus or a penalty for the season as a whole. It is added after the tournaments have been scored.
 */
export const SeasonAdjustment = z.object({
  id: z.string(),
  player_id: z.string(),
  points: z.number(),
  reason: z.string(),
  at_ms: z.int(),
});
export type SeasonAdjustment = z.infer<typeof SeasonAdjustment>;
