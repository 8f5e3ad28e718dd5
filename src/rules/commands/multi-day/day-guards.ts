import { present } from '../../core/assert.ts';
import { MAX_FLIGHTS } from '../../core/limits.ts';
import { nameKey } from '../../core/name-matching.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { sum } from '../../core/sums.ts';
import { paymentsOf, type Payment } from '../../money/ledger.ts';
import {
  asFinalDay,
  finalDayOf,
  flightOf,
  flightsThatCount,
  unfinishedFlights,
  type FinalDay,
} from '../../multi-day/days.ts';
import type { Context } from '../../tournament/context.ts';
import { anyEventOf, eventsOf, findEvent, type Event } from '../../tournament/events.ts';
import { namesFor, payingDayOf } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import type { Command } from '../command.ts';
import { requireNotCancelled } from '../guards.ts';

// These guards say what a day of an event of several days may not do.

const changesBags = anyEventOf(
  'bags.opened',
  'stacks.counted',
  'seating.left',
  'seating.seated',
  'seating.queued',
  'tournament.cancelled',
);

export function requireFlightsEnded(tournament: Tournament, what: 'start' | 'sale'): Refusal | null {
  const day = finalDayOf(tournament);
  const flights = day && !tournament.cancelled ? unfinishedFlights(day).map(({ name }) => name) : [];
  return flights.length > 0 ? refuse('flights_in_play', { flights, count: flights.length, what }) : null;
}

export function requireRightDay(tournament: Tournament, { is_for_final_day, is_sale }: Command): Refusal | null {
  if (flightOf(tournament) && is_for_final_day) return refuse('final_day_only');
  return is_sale ? requireFlightsEnded(tournament, 'sale') : null;
}

function requireNameFree(final: Tournament, name: string, own_id?: string): Refusal | null {
  const others = flightsThatCount(asFinalDay(final)).filter(({ id }) => id !== own_id);
  return others.some((one) => nameKey(one.name) === nameKey(name)) ? refuse('name_taken.flight', { name }) : null;
}

export function requireRoomForFlight(final: Tournament, name: string, venue_currency: string): Refusal | null {
  const { currency, started_at_ms } = final;
  if (started_at_ms !== null) return refuse('final_day_started.add_flight');
  if (asFinalDay(final).flights.size >= MAX_FLIGHTS) return refuse('too_many_flights', { most: MAX_FLIGHTS });
  return (
    requireNameFree(final, name) ??
    requireNotCancelled(final) ??
    (currency === venue_currency ? null : refuse('currency_changed.event', { currency }))
  );
}

/** Another flight may have taken a cancelled one's name. */
function requireMayComeBack(tournament: Tournament, events: readonly Event[], context: Context): Refusal | null {
  const flight = findEvent({ events }, 'tournament.reinstated') && flightOf(tournament);
  return flight ? requireNameFree(payingDayOf(tournament, context), flight.name, tournament.id) : null;
}

/** Until the final day starts, a bag is its flight's to correct. Someone who has bought more chips has more than a bag. */
function requireCountsAsBagged(final: Tournament, events: readonly Event[], context: Context): Refusal | null {
  const day = final.started_at_ms === null ? finalDayOf(final) : null;
  const names = namesFor(final, context);
  for (const { player_id, to } of eventsOf({ events }, 'stacks.counted').flatMap(({ counts }) => counts)) {
    const bag = day?.bags.get(player_id);
    if (bag && bag.chips !== to && paymentsOf(final.ledger, player_id).length === 0)
      return refuse('not_started.count_in_flight', {
        player: names.player(player_id),
        flight: names.flight(bag.flight_id),
      });
  }
  return null;
}

function isEntry({ kind }: Payment): boolean {
  return kind === 'buy_in' || kind === 're_entry';
}

function entriesSoldBy(events: readonly Event[]): Payment[] {
  const put_back = eventsOf({ events }, 'ledger.refunds_voided').flatMap(({ refunds }) => refunds);
  return [...eventsOf({ events }, 'ledger.paid'), ...put_back].map(({ payment }) => payment).filter(isEntry);
}

function countEntries(final: Tournament, day: FinalDay, ids: readonly string[], { findTournament }: Context): number {
  const entered = [...day.flights.values()].filter(({ entrant_ids }) => ids.some((id) => entrant_ids.has(id)));
  const days = [final, ...entered.map(({ id }) => findTournament(id))];
  return sum(days.flatMap(({ ledger }) => ids.map((id) => paymentsOf(ledger, id).filter(isEntry).length)));
}

function requireMayEnterEvent(tournament: Tournament, player_id: string, context: Context): Refusal | null {
  const final = payingDayOf(tournament, context);
  const day = asFinalDay(final);
  const { stack, most_entries_each: most } = present(final.config.flights, "the event's rules");
  const is_flight = final !== tournament;
  const may_be_kept_out = is_flight && (stack === 'first' || final.ledger.size > 0);
  if (!may_be_kept_out && most === null) return null;
  const ids = context.idsOf(player_id);
  const player = namesFor(tournament, context).player(player_id);
  const bag = ids.map((id) => day.bags.get(id)).find(Boolean);
  if (is_flight && stack === 'first' && bag)
    return refuse('has_bagged', { player, flight: day.flights.get(bag.flight_id)?.name ?? '' });
  if (is_flight && !bag && ids.some((id) => final.field.player_ids.has(id)))
    return refuse('paid_on_final_day', { player });
  return most !== null && countEntries(final, day, ids, context) >= most
    ? refuse('limit_reached.event', { player, most })
    : null;
}

/** Once the final day has started, a flight's money can still be corrected, but not who came from it with what. */
function requireBagsNotInPlay(flight: Tournament, events: readonly Event[], context: Context): Refusal | null {
  const is_reinstated = findEvent({ events }, 'tournament.reinstated') !== undefined;
  if (!is_reinstated && !events.some(changesBags)) return null;
  const final = payingDayOf(flight, context);
  if (final.cancelled) return is_reinstated ? refuse('tournament_cancelled.event') : null;
  // A flight that was cancelled with its event comes back with it.
  const was_counted = finalDayOf(final)?.flights.get(flight.id)?.totals.status !== 'cancelled';
  return final.started_at_ms === null || (is_reinstated && was_counted) ? null : refuse('final_day_started');
}

export function requireOtherDaysAllow(
  tournament: Tournament,
  events: readonly Event[],
  context: Context,
): Refusal | null {
  const flights = findEvent({ events }, 'tournament.configured')?.to.flights;
  if (flights !== undefined && (flights === null) !== (tournament.day === null)) return refuse('format_fixed.event');
  if (!tournament.day) return null;
  return (
    (flightOf(tournament) && requireBagsNotInPlay(tournament, events, context)) ??
    requireMayComeBack(tournament, events, context) ??
    requireCountsAsBagged(tournament, events, context) ??
    entriesSoldBy(events)
      .map(({ player_id }) => requireMayEnterEvent(tournament, player_id, context))
      .find(Boolean) ??
    null
  );
}
