import { z } from 'zod';
import { Id, Name } from '../core/units.ts';
import { Config } from '../settings/config.ts';

// Each kind of block holds one part of a tournament's config, so a template's config is just its blocks put together.

export const BLOCK_CONTENTS = {
  chip_set: Config.pick({ chip_set: true }),
  structure: Config.pick({ levels: true, after_last_level: true }),
  payouts: Config.pick({ payouts: true, guarantee: true, guarantee_covers: true, added_money: true }).extend({
    deductions: Config.shape.deductions.default([]),
    extra_prizes: Config.shape.extra_prizes.default([]),
  }),
  points: Config.pick({ points_formula: true }),
  buy_in: Config.pick({
    buy_in: true,
    late_registration: true,
    re_entry: true,
    rebuy: true,
    add_on: true,
    bonuses: true,
    bounty: true,
  }).extend({ top_up_limit: Config.shape.top_up_limit.default(null), side_pots: Config.shape.side_pots.default([]) }),
};
export type BlockKind = keyof typeof BLOCK_CONTENTS;
export type ContentOf<Kind extends BlockKind> = z.infer<(typeof BLOCK_CONTENTS)[Kind]>;

const LIBRARY_FIELDS = {
  name: Name,
  archived: z.boolean().default(false).describe('It is no longer offered, but whatever uses it still works'),
};

export const BlockDraft = z
  .discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('chip_set'), ...LIBRARY_FIELDS, content: BLOCK_CONTENTS.chip_set }),
    z.strictObject({ kind: z.literal('structure'), ...LIBRARY_FIELDS, content: BLOCK_CONTENTS.structure }),
    z.strictObject({ kind: z.literal('payouts'), ...LIBRARY_FIELDS, content: BLOCK_CONTENTS.payouts }),
    z.strictObject({ kind: z.literal('points'), ...LIBRARY_FIELDS, content: BLOCK_CONTENTS.points }),
    z.strictObject({ kind: z.literal('buy_in'), ...LIBRARY_FIELDS, content: BLOCK_CONTENTS.buy_in }),
  ])
  .meta({ id: 'Block' });
export type BlockDraft = z.infer<typeof BlockDraft>;
export type Block = BlockDraft & { id: string };

/** The house rules are the few settings that belong to no block. */
export const HouseRules = Config.pick({
  min_players: true,
  finish_time: true,
  warnings: true,
  max_entries: true,
  max_seated: true,
  balance_threshold: true,
  hand_for_hand_seconds: true,
  sign_up: true,
  is_private: true,
  takes_own_reports: true,
  shootout: true,
  flights: true,
});
export type HouseRules = z.infer<typeof HouseRules>;

export const TemplateDraft = z.strictObject({
  ...LIBRARY_FIELDS,
  block_ids: z.strictObject({ chip_set: Id, structure: Id, payouts: Id, buy_in: Id, points: Id.default('no-points') }),
  league_id: Id.nullable().default(null).describe('Its tournaments join the latest season'),
  house_rules: HouseRules.partial().default({}).describe('Those that differ from the usual'),
});
export type TemplateDraft = z.infer<typeof TemplateDraft>;
export type Template = TemplateDraft & { id: string };
