import type { Money } from '../core/units.ts';
import type { Field } from '../entries/field.ts';
import { salesOf } from '../money/ledger-totals.ts';
import type { Ledger } from '../money/ledger.ts';
import type { PayoutTable } from '../prizes/payouts.ts';
import type { Pool } from '../prizes/pool.ts';
import type { Config } from '../settings/config.ts';

export interface Standing {
  player_id: string;
  /** The place is null while the player is still in. */
  place: number | null;
  /** The prize is in cash, and leaves out any ticket. */
  prize: Money;
  /** This is the value of the ticket that the player won in a satellite. */
  ticket?: Money;
  head: Money;
  bounty_won: Money;
  knockouts: number;
  /** The formula's part of the points is added once play has ended. */
  points: number;
  /** This is the price of all the player's purchases. */
  paid: Money;
}

/** Gives what a player's place won, with a ticket counted at its value. */
export function prizeWithTicket({ prize, ticket = 0 }: Pick<Standing, 'prize' | 'ticket'>): Money {
  return prize + ticket;
}

/** The results say who has finished where, and for how much. They are complete once play has ended. */
export interface Results {
  pool: Pool;
  /** The payouts include any bubble prizes, and take no account of a deal. */
  payouts: PayoutTable;
  /** These are the payouts before any bubble prize. */
  scheduled: Money[];
  /** These actions added bubble prizes that a later change left no room for. Such a prize pays nothing meanwhile. */
  lapsed_bubble_ids: string[];
  /** Any who took a ticket at a milestone come first, then those still in, then the rest from best place to worst. */
  standings: Standing[];
  /** The points formula gave no number for these players. */
  unscored_ids: string[];
}

/** A close records its payout table, before any bubble prize, with all that the table was worked out from. */
export interface RecordedPayouts {
  basis: unknown[];
  table: PayoutTable;
}

/** The payout table is worked out from these parts of a tournament. */
export interface PayoutInputs {
  readonly field: Field;
  readonly ledger: Ledger;
  readonly config: Config;
}

export function payoutBasisOf({ field, ledger, config }: PayoutInputs, { prize_pool }: Pool): unknown[] {
  return [prize_pool, field.player_ids.size, salesOf(ledger).re_entry, config.payouts];
}

export function recordPayouts(tournament: PayoutInputs, { pool, payouts, scheduled }: Results): RecordedPayouts {
  return {
    basis: payoutBasisOf(tournament, pool),
    table: { ...payouts, amounts: scheduled },
  };
}
