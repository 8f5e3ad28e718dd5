import type { Schedule } from '../clock/reading.ts';
import type { Field } from '../entries/field.ts';
import { entryCountOf } from '../money/ledger-totals.ts';
import type { Ledger } from '../money/ledger.ts';
import { flightOf, type HasDay } from './days.ts';
import type { FlightRules } from './flight-rules.ts';

interface Day extends HasDay {
  readonly config: Schedule & { flights: FlightRules | null };
}

/** Gives the schedule by which time passes. The days share a structure, but only a flight's clock stops at its end. */
export function scheduleOf(tournament: Day): Schedule {
  const { levels, after_last_level, flights } = tournament.config;
  if (!flightOf(tournament) || !flights?.ends_after_round) return tournament.config;
  return { levels, after_last_level, stops_after_round: flights.ends_after_round };
}

/** Says how many players are left when a flight ends by its share of the entries, or null if it has no such end. */
export function playersAtEnd(flight: Day & { field: Field; ledger: Ledger }): number | null {
  const share = flight.config.flights?.ends_at_basis_points;
  if (!share) return null;
  return Math.max(1, Math.ceil((entryCountOf(flight) * share) / 10_000));
}
