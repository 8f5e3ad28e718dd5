import { z } from 'zod';
import { isScheduled } from '../../rules/calendar/schedule.ts';
import { UNSET_ON_FINAL_DAY } from '../../rules/commands/multi-day/share-settings.ts';
import { present } from '../../rules/core/assert.ts';
import { accepted, type Refusal } from '../../rules/core/refusal.ts';
import { defaultTables } from '../../rules/library/template-config.ts';
import { nameOfFlight } from '../../rules/multi-day/flight-name.ts';
import { FlightRules } from '../../rules/multi-day/flight-rules.ts';
import { asNewFlight, DayStart, NewFlights, type NewFlight } from '../../rules/multi-day/new-event.ts';
import type { Setup } from '../../rules/settings/config.ts';
import { eventOf, type Action, type Event } from '../../rules/tournament/events.ts';
import { tableNamesOf } from '../../rules/views/seating/table-clashes.ts';
import type { WriteOrigin } from '../core/requests.ts';
import {
  copyOfTemplate,
  firstActionOf,
  NewTournament,
  requireUsableForEvent,
  startOf,
  type CreateTournamentDeps,
} from '../tournaments/create-tournament.ts';

export const NewEvent = NewTournament.omit({ starts_at_ms: true, starts_at_local: true }).extend({
  flights: NewFlights,
  final: DayStart.optional().describe("The final day's start"),
});
export type NewEvent = z.infer<typeof NewEvent>;

/** The days are made from this, each with its own start. */
export interface EventPlan {
  event_id: string;
  final_id: string;
  name: string;
  setup: Setup;
  /** Each day gets the first table that is free, in place of the setup's. */
  has_default_tables: boolean;
}

export function idOf(first_action: Action): string {
  return eventOf(first_action, 'tournament.created').id;
}

function withEvents(action: Action, events: readonly Event[]): Action {
  return { ...action, events: [...action.events, ...events] };
}

/** Makes the first action of each flight. Those that are on now get different tables, since they may run at once. */
export function flightActionsOf(
  deps: CreateTournamentDeps,
  origin: WriteOrigin,
  { event_id, final_id, name: event_name, setup, has_default_tables }: EventPlan,
  flights: readonly NewFlight[],
): Action[] {
  const { tournaments, calendar, settings, system } = deps;
  const in_the_room = tournaments.inTheRoom(final_id).flatMap((other) => tableNamesOf(other, ['open', 'reserve']));
  return flights.map(({ name, ...start }) => {
    const starts_at_ms = accepted(startOf(deps, start));
    const taken = isScheduled({ status: 'registering', starts_at_ms }, calendar.today()) ? [] : in_the_room;
    const tables = has_default_tables ? defaultTables(settings.translate, taken) : setup.tables;
    taken.push(...tables.map((table) => table.name));
    const night = { name: nameOfFlight(event_name, name), setup: { ...setup, tables }, starts_at_ms };
    const first = firstActionOf(deps, { ...origin, action_id: system.newId() }, night);
    return withEvents(first, [{ type: 'multi_day.flight_created', event_id, final_id, name }]);
  });
}

export function flightAddedBy(first_action: Action): Event {
  const { name } = eventOf(first_action, 'multi_day.flight_created');
  return { type: 'multi_day.flight_added', flight_id: idOf(first_action), name };
}

/** Starts the journals of an event's days in one transaction, and gives the id of its final day. */
export function createEvent(deps: CreateTournamentDeps, origin: WriteOrigin, input: NewEvent): string | Refusal {
  const { tournaments, system } = deps;
  const onRepeat = ({ tournament_id }: { tournament_id: string | null }): string =>
    present(tournament_id, 'the final day that was created');
  return tournaments.transact({ ...origin, command: 'event/create', input, onRepeat }, (transaction) => {
    const copy = accepted(copyOfTemplate(deps, input, []));
    const setup = { ...copy, flights: copy.flights ?? FlightRules.parse({}) };
    accepted(requireUsableForEvent(deps, setup));
    const final = firstActionOf(deps, origin, {
      name: input.name,
      setup: { ...setup, ...UNSET_ON_FINAL_DAY },
      starts_at_ms: accepted(startOf(deps, input.final ?? {})),
    });
    const has_default_tables = input.blueprint_id === undefined && !input.config?.tables;
    const plan = { event_id: system.newId(), final_id: idOf(final), name: input.name, setup, has_default_tables };
    const flights = flightActionsOf(deps, origin, plan, input.flights.map(asNewFlight));
    for (const flight of flights) transaction.create([flight]);
    const created: Event = { type: 'multi_day.final_day_created', event_id: plan.event_id };
    transaction.create([withEvents(final, [created, ...flights.map(flightAddedBy)])]);
    return plan.final_id;
  });
}
