import { TIMINGS } from '../../rules/calendar/schedule.ts';
import { COMMANDS } from '../../rules/commands/commands.ts';
import { requireRoomForFlight } from '../../rules/commands/multi-day/day-guards.ts';
import { ADD_FLIGHT_COMMAND, FOLLOW_FLIGHTS_COMMAND } from '../../rules/commands/multi-day/event-actions.ts';
import { followFlights } from '../../rules/commands/multi-day/follow-flights.ts';
import { present } from '../../rules/core/assert.ts';
import { accepted, notFound, Refusal } from '../../rules/core/refusal.ts';
import { asFinalDay } from '../../rules/multi-day/days.ts';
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

/** Creates and finds events of several days. An event is kept in its final day, which is a tournament like its flights. */
export class MultiDayEvents {
  constructor(private readonly deps: MultiDayEventsDeps) {}

  /** The ids are read from the journal, so that a repeated request gets the same reply whatever was added since. */
  create(origin: WriteOrigin, input: NewEvent): { id: string; flight_ids: string[]; final_id: string } | Refusal {
    const final_id = createEvent(this.deps, origin, input);
    if (final_id instanceof Refusal) return final_id;
    const first = this.#firstActionOf(final_id);
    const flight_ids = eventsOf(first, 'multi_day.flight_added').map(({ flight_id }) => flight_id);
    return { id: eventOf(first, 'multi_day.final_day_created').event_id, flight_ids, final_id };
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
      accepted(requireRoomForFlight(final, flight.name, this.deps.settings.current.currency));
      const setup = this.#setupForFlight(final);
      const has_default_tables = setup.tables.length === 1 && setup.tables[0]?.add_more === true;
      const plan = {
        event_id: asFinalDay(final).event_id,
        final_id: final.id,
        name: final.name,
        setup,
        has_default_tables,
      };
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

  /**
   * Says whether a tournament is a final day that can make one player of two. Until it starts, it can do so even of two
   * bags. Once it has closed, it also lists those who never played in it.
   */
  canJoin(tournament_id: string, one_ids: readonly string[], other_ids: readonly string[]): boolean {
    if (this.deps.event_days.finalIdOf(tournament_id) !== tournament_id) return false;
    const { started_at_ms, field } = accepted(this.deps.tournaments.find(tournament_id));
    return started_at_ms === null || ![one_ids, other_ids].every((ids) => ids.some((id) => field.player_ids.has(id)));
  }

  /** Follows a merge, or its undoing, into each event of these players. Call it within that change. */
  followPlayers(player_ids: readonly string[]): Refusal | null {
    const { appearances, event_days, tournaments } = this.deps;
    const final_ids = [...new Set(player_ids)].flatMap((id) => [
      ...new Set(appearances.of([id]).flatMap(({ tournament_id }) => event_days.finalIdOf(tournament_id) ?? [])),
    ]);
    const unfinished = new Set(this.deps.calendar.unfinished(...TIMINGS).map(({ id }) => id));
    // A finished event costs a replay, and is changed only if it knows two of the ids.
    const changed_ids = final_ids.filter((id, index) => unfinished.has(id) || final_ids.indexOf(id) < index);
    const finals = tournaments.findAll([...new Set(changed_ids)]).filter(({ cancelled }) => !cancelled);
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
    const latest_id = present([...asFinalDay(final).flights.keys()].at(-1), 'a flight');
    const { config } = accepted(this.deps.tournaments.find(latest_id));
    const tables = eventsOf(this.#firstActionOf(latest_id), 'seating.table_added').map(
      ({ name, seats, reserve, add_more }) => ({ name, seats, reserve, add_more }),
    );
    return { ...config, side_pots: withoutPotIds(config.side_pots), tables };
  }
}
