import { z } from 'zod';
import { TimeOfDay } from '../calendar/schedule.ts';
import { Warnings } from '../clock/warnings.ts';
import { MAX_PAYMENTS, MAX_PLAYERS, MAX_SEATS } from '../core/limits.ts';
import { message } from '../core/message.ts';
import { invalid, type Refusal } from '../core/refusal.ts';
import { areDistinct, Id, Money, Name } from '../core/units.ts';
import { Deductions } from '../deductions/deduction.ts';
import { BountyRules } from '../entries/bounty-rules.ts';
import { CutOff } from '../entries/cut-offs.ts';
import { TournamentFormula } from '../formulas/schemas.ts';
import { Bonuses, Fee, Offer, RebuyOffer } from '../money/fee.ts';
import { PURCHASES } from '../money/purchases.ts';
import { FlightRules, requireFlightsFit } from '../multi-day/flight-rules.ts';
import { requireMysteryFits } from '../mystery/mystery-fits.ts';
import { ExtraPrizes } from '../prizes/extra-prize.ts';
import { PayoutStructure } from '../prizes/payout-structure.ts';
import { requireSatelliteFits } from '../satellites/satellite-fits.ts';
import { TablePlans } from '../seating/table-plan.ts';
import { requireShootoutFits } from '../shootouts/shootout-fits.ts';
import { ShootoutRules } from '../shootouts/shootout-rules.ts';
import { SidePotPlans, withPotIds } from '../side-pots/side-pot-plans.ts';
import { SignUpRules } from '../sign-ups/sign-up-rules.ts';
import { ChipSet } from '../structure/chip-set.ts';
import { Levels } from '../structure/level.ts';
import { isRound, roundNumber } from '../structure/structure.ts';

/** A tournament keeps its own copy of its rules. */
export const Config = z
  .strictObject({
    min_players: z.int().min(2).max(MAX_PLAYERS),
    levels: Levels,
    chip_set: ChipSet,
    after_last_level: z.enum(['repeat', 'stop']),
    finish_time: TimeOfDay.nullable().describe("Play must be over by this `HH:MM` on the venue's clocks"),
    warnings: Warnings,
    max_entries: z.int().min(2).max(MAX_PAYMENTS).nullable().describe('Buy-ins and re-entries past this are refused'),
    max_seated: z.int().min(2).max(MAX_PLAYERS).nullable().describe('Players past this wait as alternates'),
    balance_threshold: z.int().min(1).max(MAX_SEATS).describe('Tables are uneven when they differ by more than this'),
    hand_for_hand_seconds: z.int().min(0).max(3600).describe('What each hand takes off the clock'),
    sign_up: SignUpRules.nullable().describe('Null takes no sign-ups'),
    is_private: z.boolean().describe("It is kept off the club's page, its calendar and personal links"),
    takes_own_reports: z.boolean().describe('Players may say on their own phones that they are out'),
    shootout: ShootoutRules.nullable().describe('Each table plays down by itself, round after round'),
    flights: FlightRules.nullable().describe('The rules of an event of several days, which all of its days share'),
    buy_in: Fee,
    late_registration: CutOff.nullable().describe('Null closes registration at the start'),
    re_entry: Offer.nullable(),
    rebuy: RebuyOffer.nullable(),
    add_on: Offer.nullable(),
    top_up_limit: z.int().min(1).max(1000).nullable().describe('Rebuys and add-ons together, for each player'),
    bonuses: Bonuses,
    bounty: BountyRules.nullable(),
    side_pots: SidePotPlans,
    guarantee: Money,
    guarantee_covers: z.enum(['prizes_and_bounties', 'prizes']),
    added_money: Money,
    kept_by_house: Money.describe('Off the prize pool as a whole, beyond the rake of each purchase'),
    deductions: Deductions,
    payouts: PayoutStructure,
    extra_prizes: ExtraPrizes,
    points_formula: TournamentFormula.describe('Empty for none'),
    season_id: Id.nullable(),
    counts_double: z.boolean().describe("The night's points are doubled, apart from the TD's bonuses and penalties"),
  })
  .meta({ id: 'Config' });
export type Config = z.infer<typeof Config>;

/**
 * A new tournament starts from a setup. Its tables are not part of the config, since seating keeps them from then on.
 */
export const Setup = Config.extend({ tables: TablePlans });
export type Setup = z.infer<typeof Setup>;

/** These settings can be changed once the tournament exists. */
export const TournamentSettings = Config.omit({ levels: true }).extend({ name: Name }).partial();
export type TournamentSettings = z.infer<typeof TournamentSettings>;

/** Refuses a config whose parts, though each is valid, contradict one another. */
export function requireConsistent(config: Config): Refusal | null {
  if (!areDistinct(withPotIds(config.side_pots).map(({ id }) => id)))
    return invalid('side_pots', message('invalid.side_pot_id_twice'));
  const misfit =
    requireShootoutFits(config) ??
    requireSatelliteFits(config) ??
    requireFlightsFit(config) ??
    requireMysteryFits(config.bounty, config.flights !== null);
  if (misfit) return misfit;
  for (const kind of PURCHASES) {
    if (config[kind]?.bounty && !config.bounty) {
      return invalid(`${kind}.bounty`, message('invalid.fee_has_bounty'));
    }
    const { after_round = 0, through_round = Infinity } = (kind !== 'buy_in' && config[kind]) || {};
    const has_break = config.levels.some(
      (level, index) => !isRound(level) && roundNumber(config.levels, index) === after_round,
    );
    if (after_round === through_round && !has_break) {
      return invalid(`${kind}.after_round`, message('invalid.window_has_no_break', { round: after_round }));
    }
    if (after_round > through_round) return invalid(`${kind}.after_round`, message('invalid.window_opens_too_late'));
  }
  return null;
}
