import type { Money } from '../core/units.ts';
import type { Ledger } from '../money/ledger.ts';
import type { HasDay } from '../multi-day/days.ts';
import { fixedPaymentsOf, payoutFieldOf } from '../multi-day/pools.ts';
import { disqualifiedFromSatellite } from '../satellites/disqualified.ts';
import type { PayoutTable } from '../prizes/payouts.ts';
import type { Pool } from '../prizes/pool.ts';
import type { Config } from '../settings/config.ts';
import type { ShootoutState } from '../shootouts/matches.ts';
import { stagesOf } from '../shootouts/stages.ts';

export interface Standing {
  player_id: string;
  /** The place is null while the player is still in. */
  place: number | null;
  /** The prize is in cash, and leaves out any ticket. On a final day, it includes the payment for a stack given up. */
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
  /** The pool is this tournament's own books. */
  pool: Pool;
  /** Only a final day has this, which is the pool of all its event's days together. */
  event_pool?: Pool;
  /** The payouts include any bubble prizes, and take no account of a deal. */
  payouts: PayoutTable;
  /** These are the payouts before any bubble prize. */
  scheduled: Money[];
  /** These actions added bubble prizes that a later change left no room for. Such a prize pays nothing meanwhile. */
  lapsed_bubble_ids: string[];
  /** Any who took a ticket at a milestone come first, then those still in, then the rest from best place to worst. */
  standings: Standing[];
  /**
   * A finished final day has this too: everybody who entered the event, from best place to worst, with what they paid
   * and won over all its days. Only the standings say what this day is to pay.
   */
  ranking?: Standing[];
  /** The points formula gave no number for these players. */
  unscored_ids: string[];
}

/** Gives the pool that players are told of, which for a final day is the whole event's. */
export function wholePoolIn({ pool, event_pool }: Results): Pool {
  return event_pool ?? pool;
}

/** Gives the places that count for leagues and statistics, and that results are shown by. */
export function everybodyIn({ ranking, standings }: Pick<Results, 'ranking' | 'standings'>): Standing[] {
  return ranking ?? standings;
}

/** Gives each player these points, in the standings and in any ranking. */
export function withPointsOf(results: Results, pointsOf: (player_id: string) => number): Results {
  const scored = (list: Standing[]): Standing[] => list.map((one) => ({ ...one, points: pointsOf(one.player_id) }));
  return {
    ...results,
    standings: scored(results.standings),
    ...(results.ranking && { ranking: scored(results.ranking) }),
  };
}

/** A close records its payout table, before any bubble prize, with all that the table was worked out from. */
export interface RecordedPayouts {
  basis: unknown[];
  table: PayoutTable;
}

/** The payout table is worked out from these parts of a tournament. */
export interface PayoutInputs extends HasDay, ShootoutState {
  readonly ledger: Ledger;
  readonly config: Config;
}

export function payoutBasisOf(tournament: PayoutInputs, { prize_pool }: Pool): unknown[] {
  const { config } = tournament;
  const to_divide = prize_pool - fixedPaymentsOf(tournament, config).stack_payments;
  const of_format = config.shootout ? stagesOf(tournament) : disqualifiedFromSatellite(tournament);
  return [to_divide, payoutFieldOf(tournament), config.payouts, ...of_format];
}

export function recordPayouts(tournament: PayoutInputs, { pool, payouts, scheduled }: Results): RecordedPayouts {
  return {
    basis: payoutBasisOf(tournament, pool),
    table: { ...payouts, amounts: scheduled },
  };
}
