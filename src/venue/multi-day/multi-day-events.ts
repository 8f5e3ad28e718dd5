import { TIMINGS } from '../../rules/calendar/schedule.ts';
import { COMMANDS } from '../../rules/commands/commands.ts';
import { requireNotCancelled } from '../../rules/commands/guards.ts';
import { ADD_FLIGHT_COMMAND, FOLLOW_FLIGHTS_COMMAND } from '../../rules/commands/multi-day/event-actions.ts';
import { followFlights } from '../../rules/commands/multi-day/follow-flights.ts';
import { present } from '../../rules/core/assert.ts';
import { MAX_FLIGHTS } from '../../rules/core/limits.ts';
import { nameKey } from '../../rules/core/name-matching.ts';
import { accepted, notFound, Refusal, refuse } from '../../rules/core/refusal.ts';
import { finalDayOf, type FinalDay } from '../../rules/multi-day/days.ts';
import type { NewFlight } from '../../rules/multi-day/new-event.ts';
import type { SettlementMethod } from '../../rules/money/purchases.ts';
import type { Setup } from '../../rules/settings/config.ts';
import { withoutPotIds } from '../../rules/side-pots/side-pot-plans.ts';
import { eventOf, eventsOf, type Action } from '../../rules/tournament/events.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { eventPage, type EventPage } from '../../rules/views/tournament/event-page.ts';
import type { Journal } from '../../store/journal/journal.ts';
import type { Appearances } from '../../store/projections/appearances.ts';
import type { EventDays, EventListing } from '../../store/projections/event-days.ts';
import type { WriteOrigin } from '../core/requests.ts';
import type { CreateTournamentDeps } from '../tournaments/create-tournament.ts';
import type { LookupsFor } from '../tournaments/lookups.ts';
import { createEvent, flightActionsOf, flightAddedBy, idOf, type NewEvent } from './create-event.ts';

interface MultiDayEventsDeps extends CreateTournamentDeps {
  event_days: EventDays;
  journal: Journal;
  appearances: Appearances;
  lookupsFor: LookupsFor;
}

function dayOf(final: Tournament): FinalDay {
  return present(finalDayOf(final), 'a final day');
}

function requireRoomForFlight(final: Tournament, { name }: NewFlight): Refusal | null {
  const flights = [...dayOf(final).flights.values()];
  if (final.started_at_ms !== null) return refuse('final_day_started.add_flight');
  if (flights.length >= MAX_FLIGHTS) return refuse('too_many_flights', { most: MAX_FLIGHTS });
  const is_taken = flights.some((one) => one.totals.status !== 'cancelled' && nameKey(one.name) === nameKey(name));
  return is_taken ? refuse('name_taken.flight', { name }) : requireNotCancelled(final);
}

/** Creates and finds events of several days. An event is kept in its final day, which is a tournament like its flights. */
export class MultiDayEvents {
  constructor(private readonly deps: MultiDayEventsDeps) {}

  /** The ids are read from the journal, so that a repeated request gets the same reply whatever was added since. */
  create(origin: WriteOrigin, input: NewEvent): { id: string; flight_ids: string[]; final_id: string } | Refusal {
    const final_id = createEvent(this.deps, origin, input);
    if (final_id instanceof Refusal) return final_id;
    const first = this.#firstActionOf(final_id);
    const flight_ids = eventsOf(first, 'multi_day.flight_added').map(({ flight_id }) => flight_id);
    return { id: eventOf(first, 'multi_day.final_day_founded').event_id, flight_ids, final_id };
  }

  list(limit: number, offset: number): EventListing[] {
    return this.deps.event_days.list(limit, offset);
  }

  page(id: string): EventPage | Refusal {
    const final = this.#finalDayOf(id);
    return final instanceof Refusal
      ? final
      : eventPage(final, this.deps.system.time.now(), this.deps.lookupsFor(final));
  }

  /** Gives the new flight's id. */
  addFlight(origin: WriteOrigin, id: string, flight: NewFlight): string | Refusal {
    const onRepeat = ({ tournament_id }: { tournament_id: string | null }): string =>
      present(tournament_id, 'the flight');
    const request = { ...origin, command: ADD_FLIGHT_COMMAND, input: [id, flight], onRepeat };
    return this.deps.tournaments.transact(request, (transaction) => {
      const final = accepted(this.#finalDayOf(id));
      accepted(requireRoomForFlight(final, flight));
      const { currency } = this.deps.settings.current;
      if (currency !== final.currency) return refuse('currency_changed.event', { currency: final.currency });
      const setup = this.#setupForFlight(final);
      const has_default_tables = setup.tables.length === 1 && setup.tables[0]?.add_more === true;
      const plan = { event_id: dayOf(final).event_id, final_id: final.id, name: final.name, setup, has_default_tables };
      const first = present(flightActionsOf(this.deps, origin, plan, [flight])[0], 'the flight');
      transaction.create([{ ...first, action_id: origin.action_id }]);
      transaction.record(final, ADD_FLIGHT_COMMAND, [flightAddedBy(first)]);
      return idOf(first);
    });
  }

  /** Cancels the final day, and so every flight with it. Undoing that action brings them all back. */
  cancel(origin: WriteOrigin, id: string, input: { method?: SettlementMethod }): { final_id: string } | Refusal {
    const final = this.#finalDayOf(id);
    if (final instanceof Refusal) return final;
    const action = this.deps.tournaments.perform(final, { name: 'cancel', command: COMMANDS.cancel, input }, origin);
    return action instanceof Refusal ? action : { final_id: final.id };
  }

  /** Says whether a tournament is a final day that has not started, and so can still make one player of two bags. */
  isStillGathering(tournament_id: string): boolean {
    if (this.deps.event_days.finalIdOf(tournament_id) !== tournament_id) return false;
    return accepted(this.deps.tournaments.find(tournament_id)).started_at_ms === null;
  }

  /** Follows a merge, or its undoing, into each unfinished event of these players. Call it within that change. */
  followPlayers(player_ids: readonly string[]): Refusal | null {
    const { appearances, event_days, tournaments } = this.deps;
    const final_ids = appearances
      .of(player_ids)
      .flatMap(({ tournament_id }) => event_days.finalIdOf(tournament_id) ?? []);
    const unfinished = new Set(this.deps.calendar.unfinished(...TIMINGS).map(({ id }) => id));
    const finals = tournaments.findAll([...new Set(final_ids)].filter((id) => unfinished.has(id)));
    if (finals.length === 0) return null;
    const news = { flights: [], player_ids, has_new_rules: false };
    return tournaments.transact(null, (transaction) => {
      for (const final of finals)
        transaction.decide(final, FOLLOW_FLIGHTS_COMMAND, (context) => followFlights(final, news, context));
      return null;
    });
  }

  #finalDayOf(id: string): Tournament | Refusal {
    const final_id = this.deps.event_days.finalIdOf(id);
    return final_id === undefined ? notFound('event') : this.deps.tournaments.find(final_id);
  }

  #firstActionOf(id: string): Action {
    return present(this.deps.journal.search(id, { before_seq: 2, limit: 1 })[0], 'the first action');
  }

  /** A new flight has the event's settings, with the latest flight's own, and the tables that one was created with. */
  #setupForFlight(final: Tournament): Setup {
    const latest_id = present([...dayOf(final).flights.keys()].at(-1), 'a flight');
    const { config } = accepted(this.deps.tournaments.find(latest_id));
    const tables = eventsOf(this.#firstActionOf(latest_id), 'seating.table_added').map(
      ({ name, seats, reserve, add_more }) => ({ name, seats, reserve, add_more }),
    );
    return { ...config, side_pots: withoutPotIds(config.side_pots), tables };
  }
}
