import { z } from 'zod';
import type { Reading } from '../../clock/reading.ts';
import { sum } from '../../core/sums.ts';
import { playersLeft } from '../../entries/field.ts';
import { asFinalDay, finalDayOf, FLIGHT_STATUSES, flightOf, isDrawSettled } from '../../multi-day/days.ts';
import { fieldOfEvent } from '../../multi-day/event-totals.ts';
import { playersAtEnd } from '../../multi-day/flight-end.ts';
import { fixedPaymentsOf } from '../../multi-day/pools.ts';
import { isRound, lengthMs, roundNumber } from '../../structure/structure.ts';
import { isDownToItsShare } from '../../tournament/multi-day/share-reached.ts';
import {
  firstPlaceBelowCash,
  LOCKABLE_FLIGHT_RULES,
  lockedFlightRules,
} from '../../tournament/prizes/flight-payments.ts';
import { resultsOf } from '../../tournament/results/results.ts';
import { isOver, STATUSES, statusOf, type Tournament } from '../../tournament/tournament.ts';

export const FlightEndView = z.object({
  after_round: z.int().nullable().describe('The clock stops at the end of this round'),
  at_elapsed_ms: z.int().nullable().describe('The elapsed time at which that is, until it has passed'),
  at_players: z.int().nullable().describe('Play ends with this many left. It may rise while entry is open'),
  players_to_go: z.int().nullable(),
  is_due: z.boolean().describe('The flight has reached its end, or has one player left, and is to be bagged'),
});
export type FlightEndView = z.infer<typeof FlightEndView>;

/** These are the same on every day of an event. Nothing private may be added, since the public view has them. */
export const EventSummary = z.object({
  id: z.string(),
  name: z.string(),
  final_id: z.string(),
  final_public_key: z.string(),
  final_status: z.enum(STATUSES),
  final_starts_at_ms: z.int().nullable().describe('The planned start of the final day'),
  flights: z.array(
    z.object({
      id: z.string(),
      name: z.string().describe('Such as "1A"'),
      status: z.enum(FLIGHT_STATUSES),
      entries: z.int(),
      bags: z.int().nullable().describe('Once it is bagged'),
    }),
  ),
  field_size: z.int().describe('Unique players on all the days'),
  entries: z.int().describe('Buy-ins and re-entries on all the days'),
  bagged_players: z.int().describe('Those with a stack for the final day'),
  bagged_chips: z.int().describe('In those stacks'),
  is_draw_published: z
    .boolean()
    .describe("Every flight has been bagged, so the final day's seats are drawn and players see them"),
});
export type EventSummary = z.infer<typeof EventSummary>;

export const EventView = EventSummary.extend({
  part: z.enum(['flight', 'final']).describe('Which kind of day this tournament is'),
  flight_name: z.string().nullable(),
  flight_end: FlightEndView.nullable().describe('How far off bagging is, until a flight is over'),
}).meta({ id: 'EventView' });
export type EventView = z.infer<typeof EventView>;

export const FixedPayments = z.object({
  flight_cashes: z.int().describe('The part of the prize pool that bagged flights pay. It is not in `payouts`'),
  stack_payments: z.int().describe('The part of the prize pool for stacks that were given up. It is not in `payouts`'),
  first_place_below_cash: z
    .int()
    .nullable()
    .describe("From this place down, a finalist wins less than a flight's cash"),
});

export const StaffEventView = EventView.extend({
  ...FixedPayments.shape,
  locked_rules: z
    .array(z.enum(LOCKABLE_FLIGHT_RULES))
    .describe("Money rests on these of `config.flights`, so only an admin's `rework` changes them"),
  takings: z
    .object({
      collected: z.int(),
      rake: z.int(),
      carried: z.int().describe('From the flights, or below zero to the final day'),
    })
    .describe("This day's own. The view's `money` is the whole event's"),
}).meta({ id: 'StaffEventView' });
export type StaffEventView = z.infer<typeof StaffEventView>;

/** A final day's seats change with each flight that is bagged, so players see them only once they are settled. */
export function areSeatsPublic(tournament: Tournament): boolean {
  const day = finalDayOf(tournament);
  return !day || isDrawSettled(day);
}

/** Gives the playing time until a round ends, or null if it is past. */
function msUntilEndOf(round: number, { config: { levels } }: Tournament, reading: Reading): number | null {
  const last = levels.findIndex((level, index) => isRound(level) && roundNumber(levels, index) === round);
  if (last < reading.level) return null;
  return reading.remaining_ms + sum(levels.slice(reading.level + 1, last + 1).map(lengthMs));
}

export function flightEndView(flight: Tournament, reading: Reading): FlightEndView | null {
  if (!flightOf(flight) || isOver(flight)) return null;
  const after_round = flight.config.flights?.ends_after_round ?? null;
  const until_ms = after_round === null ? null : msUntilEndOf(after_round, flight, reading);
  const [at_players, left] = [playersAtEnd(flight), playersLeft(flight.field)];
  const is_out_of_time = after_round !== null && !until_ms;
  return {
    after_round,
    at_elapsed_ms: until_ms ? reading.elapsed_ms + until_ms : null,
    at_players,
    players_to_go: at_players === null ? null : Math.max(0, left - at_players),
    is_due: flight.started_at_ms !== null && (is_out_of_time || left === 1 || isDownToItsShare(flight, reading)),
  };
}

export function eventSummary(final: Tournament): EventSummary {
  const day = asFinalDay(final);
  const { cancelled } = final;
  const { players, entries } = cancelled ? { players: 0, entries: 0 } : fieldOfEvent(day, final);
  const bags = cancelled ? [] : [...day.bags.values()];
  return {
    id: day.event_id,
    name: final.name,
    final_id: final.id,
    final_public_key: final.public_key,
    final_status: statusOf(final),
    final_starts_at_ms: final.notices.planned_start_ms,
    flights: Array.from(day.flights.values(), ({ id, name, totals: { status, entries, end } }) =>
      cancelled
        ? { id, name, status: 'cancelled', entries: 0, bags: null }
        : { id, name, status, entries, bags: end?.bags ?? null },
    ),
    field_size: players,
    entries,
    bagged_players: bags.length,
    bagged_chips: sum(bags.map(({ chips }) => chips)),
    is_draw_published: areSeatsPublic(final),
  };
}

export function fixedPaymentsView(final: Tournament): z.infer<typeof FixedPayments> {
  const payments = fixedPaymentsOf(final.cancelled ? { day: null } : final, final.config);
  return { ...payments, first_place_below_cash: firstPlaceBelowCash(final) };
}

export function eventView(tournament: Tournament, final: Tournament, reading: Reading): EventView | null {
  if (!tournament.day) return null;
  return {
    ...eventSummary(final),
    part: tournament.day.part,
    flight_name: flightOf(tournament)?.name ?? null,
    flight_end: flightEndView(tournament, reading),
  };
}

export function staffEventView(tournament: Tournament, final: Tournament, reading: Reading): StaffEventView | null {
  const view = eventView(tournament, final, reading);
  const { collected, rake, carried = 0 } = resultsOf(tournament).pool;
  return (
    view && {
      ...view,
      ...fixedPaymentsView(final),
      locked_rules: lockedFlightRules(final),
      takings: { collected, rake, carried },
    }
  );
}
