import { derivedOnce } from '../core/derived.ts';
import { addTo, sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import type { Field } from '../entries/field.ts';
import { salesOf } from '../money/ledger-totals.ts';
import type { Ledger, Takings } from '../money/ledger.ts';
import { playerIdInEvent, type FinalDay, type FlightTotals } from './days.ts';

export function overFlights({ flights }: FinalDay, figureOf: (totals: FlightTotals) => number): number {
  return sum(Array.from(flights.values(), ({ totals }) => figureOf(totals)));
}

export function addTakings(all: readonly Takings[]): Takings {
  const categories = new Map<string, Money>();
  for (const { category, amount } of all.flatMap(({ rake_by_category }) => rake_by_category))
    addTo(categories, category, amount);
  return {
    collected: sum(all.map(({ collected }) => collected)),
    rake: sum(all.map(({ rake }) => rake)),
    rake_by_category: Array.from(categories, ([category, amount]) => ({ category, amount })),
    bounty_pool: sum(all.map(({ bounty_pool }) => bounty_pool)),
    for_prizes: sum(all.map(({ for_prizes }) => for_prizes)),
  };
}

/** Gives what a flight leaves for the final day: all that it took, less its rake and what it pays itself. */
export function carriedBy({ collected, rake, end }: FlightTotals): Money {
  return collected - rake - (end ? end.bounties_won + end.cashes : 0);
}

const flightEntrantsOf = derivedOnce((day: FinalDay): ReadonlySet<string> => {
  const ids = new Set<string>();
  for (const { entrant_ids } of day.flights.values()) for (const id of entrant_ids) ids.add(playerIdInEvent(day, id));
  return ids;
});

export function hasEnteredFlight(day: FinalDay, player_id: string): boolean {
  return flightEntrantsOf(day).has(playerIdInEvent(day, player_id));
}

/** Counts an event's unique players and its entries. Each entry of a player after their first counts as a re-entry. */
export function fieldOfEvent(
  day: FinalDay,
  { field, ledger }: { field: Field; ledger: Ledger },
): { players: number; entries: number } {
  const in_flights = flightEntrantsOf(day);
  let players = in_flights.size;
  for (const id of field.player_ids) if (!in_flights.has(id)) players += 1;
  const { buy_in, re_entry } = salesOf(ledger);
  return { players, entries: overFlights(day, ({ entries }) => entries) + buy_in + re_entry };
}

export function stacksGivenUp({ bags }: FinalDay): number {
  return sum(Array.from(bags.values(), ({ given_up }) => given_up.length));
}
