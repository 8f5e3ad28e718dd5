import { z } from 'zod';
import { Levels } from '../blinds/level.ts';
import { Warnings } from '../clock/warnings.ts';
import { LateRegistration } from '../entries/late-registration.ts';
import { Fee } from '../ledger/fee.ts';
import { MAX_PLAYERS } from '../limits.ts';
import { Brackets } from '../prizes/brackets.ts';
import { TablePlans } from '../seating/table-plan.ts';
import { Money, Name } from '../units.ts';

const Payouts = z.strictObject({ rounding_unit: Money.min(1), brackets: Brackets });

/** A tournament's own copy of its rules. */
export const Config = z
  .strictObject({
    min_players: z.int().min(2).max(MAX_PLAYERS),
    levels: Levels,
    after_last_level: z.enum(['repeat', 'stop']),
    warnings: Warnings,
    buy_in: Fee,
    late_registration: LateRegistration,
    payouts: Payouts,
  })
  .meta({ id: 'Config' });
export type Config = z.infer<typeof Config>;

/** All that a new tournament starts from. The tables leave the config once they are on the floor. */
export const Setup = Config.extend({
  tables: TablePlans,
  payouts: Payouts.partial({ rounding_unit: true }).describe("With no rounding unit, the venue's is used"),
});
export type Setup = z.infer<typeof Setup>;

/** The parts of a setup that replace a template's. Each format that Felt doesn't run can be named only as absent. */
export const SetupChanges = Setup.partial().extend({
  rebuy: z.null('Felt does not run rebuys').optional(),
  re_entry: z.null('Felt does not run re-entries').optional(),
  add_on: z.null('Felt does not run add-ons').optional(),
  bounty: z.null('Felt does not run bounties').optional(),
  guarantee: z.literal(0, 'Felt does not run guarantees').optional(),
});
export type SetupChanges = z.infer<typeof SetupChanges>;

/** What can be changed once the tournament exists. */
export const Settings = Config.omit({ levels: true }).extend({ name: Name }).partial();
export type Settings = z.infer<typeof Settings>;
