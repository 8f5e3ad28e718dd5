import { sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import { playersLeft, type Field } from '../entries/field.ts';
import { salesOf } from '../money/ledger-totals.ts';
import type { Ledger, Takings } from '../money/ledger.ts';
import { KEPT_FROM_THE_POOL } from '../money/rake.ts';
import type { BountyState } from '../bounties/split-bounties.ts';
import { present } from '../core/assert.ts';
import type { Pool } from '../prizes/pool.ts';
import { finalDayOf, unfinishedFlights, type FinalDay, type HasDay } from './days.ts';
import { addTakings, carriedBy, fieldOfEvent, overFlights, stacksGivenUp } from './event-totals.ts';
import type { FlightRules } from './flight-rules.ts';

// Each day's pool is its own books, so that a report counts each coin once. The final day also works out the event's.

interface Day extends HasDay {
  readonly field: Field;
  readonly ledger: Ledger;
}

interface Rules {
  readonly flights: FlightRules | null;
}

/** The payout table is chosen by these figures. */
interface PayoutField {
  players: number;
  re_entries: number;
  /** No more places than this are paid. */
  most_places: number;
}

/** Only the final day's players are paid from the table, and how many they are is known once every flight has ended. */
export function payoutFieldOf(tournament: Day): PayoutField {
  const { size } = tournament.field.player_ids;
  const day = finalDayOf(tournament);
  if (!day) return { players: size, re_entries: salesOf(tournament.ledger).re_entry, most_places: size };
  const { players, entries } = fieldOfEvent(day, tournament);
  return { players, re_entries: entries - players, most_places: unfinishedFlights(day).length > 0 ? players : size };
}

/** Adds the flights' takings to a final day's own. */
export function withFlightTakings(tournament: HasDay, own: Takings): Takings {
  const day = finalDayOf(tournament);
  return day ? addTakings([...Array.from(day.flights.values(), ({ totals }) => totals), own]) : own;
}

/** Gives what an event pays out of its prize pool before the payout table divides the rest. */
export function fixedPaymentsOf(
  tournament: HasDay,
  { flights }: Rules,
): { flight_cashes: Money; stack_payments: Money } {
  const day = finalDayOf(tournament);
  if (!day) return { flight_cashes: 0, stack_payments: 0 };
  return {
    flight_cashes: overFlights(day, ({ end }) => end?.cashes ?? 0),
    stack_payments: stacksGivenUp(day) * (flights?.stack_payment ?? 0),
  };
}

/** Gives what the final day pays a player for the stacks that they gave up. */
export function stackPaymentTo(tournament: HasDay & { config: Rules }, player_id: string): Money {
  const stacks = finalDayOf(tournament)?.bags.get(player_id)?.given_up.length ?? 0;
  return stacks * (tournament.config.flights?.stack_payment ?? 0);
}

/** Gives a bagged flight's cashes by place, first place first. Those who are still in get nothing. */
export function cashesByPlace(field: Field, { flights }: Rules): Money[] {
  if (!flights?.cashes) return [];
  const { players, amount } = flights.cashes;
  const left = playersLeft(field);
  return Array.from({ length: left + Math.min(players, field.out.size) }, (_, index) => (index < left ? 0 : amount));
}

/** A flight keeps its rake and what it pays itself, and carries the rest to the final day. */
export function flightPool(takings: Takings, bounty_pool: Money, cashes: Money): Pool {
  const { collected, rake, rake_by_category } = takings;
  return {
    collected,
    rake,
    rake_by_category,
    bounty_pool,
    deductions: 0,
    deduction_list: [],
    overlay: 0,
    fixed_prize_overlay: 0,
    added_money: 0,
    prize_pool: cashes,
    carried: rake + bounty_pool + cashes - collected,
  };
}

/** The final day's books are the event's, less all that is in the flights' books. */
export function finalDayPool(day: FinalDay, own: Takings, event_pool: Pool): Pool {
  const rake = event_pool.rake - overFlights(day, (totals) => totals.rake);
  const kept = { category: KEPT_FROM_THE_POOL, amount: rake - own.rake };
  return {
    ...event_pool,
    collected: own.collected,
    rake,
    rake_by_category: kept.amount > 0 ? [...own.rake_by_category, kept] : own.rake_by_category,
    bounty_pool: event_pool.bounty_pool - overFlights(day, ({ end }) => end?.bounties_won ?? 0),
    prize_pool: event_pool.prize_pool - overFlights(day, ({ end }) => end?.cashes ?? 0),
    carried: overFlights(day, carriedBy),
  };
}

/**
 * Adds the flights' bounty money that is on no carried stack. The head of a stack that was given up is its owner's,
 * and the rest is won by the winner, like any head that nobody won. It changes `state`.
 */
export function addFlightBounties(state: BountyState, day: FinalDay): void {
  state.unclaimed.amount += overFlights(day, ({ bounty_pool, end }) => bounty_pool - (end?.bounties_won ?? 0));
  for (const [player_id, { head, given_up }] of day.bags) {
    const own_heads = sum(given_up.map((stack) => stack.head));
    present(state.by_player.get(player_id), 'the owner of the bag').won += own_heads;
    state.unclaimed.amount -= head + own_heads;
  }
}
