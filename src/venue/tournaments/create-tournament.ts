import { z } from 'zod';
import { bountyRulesOf } from '../../rules/bounties/rounding-unit.ts';
import { instantOf } from '../../rules/calendar/local-time.ts';
import { isScheduled, LocalTime, StartTime } from '../../rules/calendar/schedule.ts';
import { creationAction, type TournamentOrigin } from '../../rules/commands/system-actions.ts';
import { requireTicketEventKnown } from '../../rules/commands/ticket-guards.ts';
import { present } from '../../rules/core/assert.ts';
import { message } from '../../rules/core/message.ts';
import { unguessableKey } from '../../rules/core/random.ts';
import { invalid, notFound, Refusal } from '../../rules/core/refusal.ts';
import { Id, Name } from '../../rules/core/units.ts';
import { fitOffersToBreaks } from '../../rules/entries/break-offers.ts';
import { defaultTables } from '../../rules/library/template-config.ts';
import { requireSameCurrency } from '../../rules/money/currency.ts';
import type { DayStart } from '../../rules/multi-day/new-event.ts';
import { requireConsistent, Setup } from '../../rules/settings/config.ts';
import { eventOf, type Action } from '../../rules/tournament/events.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { tableNamesOf } from '../../rules/views/seating/table-clashes.ts';
import type { LayoutRecords } from '../../store/records/layouts.ts';
import type { LeagueRecords } from '../../store/records/leagues.ts';
import type { StoredTickets } from '../../store/tickets/stored-tickets.ts';
import type { Calendar } from '../calendar/calendar.ts';
import type { WriteOrigin } from '../core/requests.ts';
import type { SystemServices } from '../core/system-services.ts';
import type { Library } from '../library/library.ts';
import type { Settings } from '../settings/settings.ts';
import type { Tournaments } from './tournaments.ts';

export const NewTournament = z.strictObject({
  name: Name,
  template_id: Id,
  starts_at_ms: StartTime.nullable().optional().describe('Until the business day of this start, it is scheduled'),
  starts_at_local: LocalTime.optional().describe('In place of `starts_at_ms`'),
  blueprint_id: Id.optional().describe("Its tables replace the template's"),
  config: Setup.partial().optional().describe("Each key replaces that part of the template's copy"),
  currency: z
    .string()
    .max(3)
    .optional()
    .describe("That of the config's amounts. It is refused if the venue's is another"),
});
export type NewTournament = z.infer<typeof NewTournament>;

export interface CreateTournamentDeps {
  tournaments: Tournaments;
  calendar: Calendar;
  library: Library;
  settings: Settings;
  layout_records: LayoutRecords;
  league_records: LeagueRecords;
  stored_tickets: StoredTickets;
  system: SystemServices;
}

export function requireUsableForEvent(
  { league_records, stored_tickets }: CreateTournamentDeps,
  setup: Setup,
): Refusal | null {
  const has_season = !setup.season_id || league_records.seasons().some(({ id }) => id === setup.season_id);
  return (
    requireConsistent(setup) ??
    requireTicketEventKnown(setup, { findTicketEvent: (id) => stored_tickets.findEvent(id) }) ??
    (has_season ? null : notFound('season'))
  );
}

export function requireUsable(deps: CreateTournamentDeps, setup: Setup): Refusal | null {
  return setup.flights ? invalid('flights', message('invalid.flights_need_event')) : requireUsableForEvent(deps, setup);
}

/** Copies a template, and checks nothing. With no tables given, it has the first that none of `others` holds. */
export function copyOfTemplate(
  deps: CreateTournamentDeps,
  input: NewTournament,
  others: readonly Tournament[],
): Setup | Refusal {
  const { library, settings, layout_records } = deps;
  const template = requireSameCurrency(input.currency, settings.current.currency) ?? library.setupOf(input.template_id);
  if (template instanceof Refusal) return template;
  const taken = others.flatMap((other) => tableNamesOf(other, ['open', 'reserve']));
  const layout =
    input.blueprint_id === undefined
      ? { tables: defaultTables(settings.translate, taken) }
      : layout_records.all().find(({ id }) => id === input.blueprint_id);
  if (!layout) return notFound('blueprint');
  const fitted = fitOffersToBreaks(input.config?.levels ?? template.levels, template);
  return { ...template, ...fitted, tables: layout.tables, ...input.config };
}

/** Makes the setup of a tournament that stands alone. An event's template gives it all but the rules of the flights. */
export function setupFor(
  deps: CreateTournamentDeps,
  input: NewTournament,
  others: readonly Tournament[],
): Setup | Refusal {
  const copy = copyOfTemplate(deps, input, others);
  if (copy instanceof Refusal) return copy;
  const setup = { ...copy, flights: input.config?.flights ?? null };
  return requireUsable(deps, setup) ?? setup;
}

export function firstActionOf(
  { settings, system }: Pick<CreateTournamentDeps, 'settings' | 'system'>,
  origin: WriteOrigin,
  { setup, ...night }: Pick<TournamentOrigin, 'name' | 'setup' | 'starts_at_ms' | 'series'>,
): Action {
  const { currency, rounding_unit } = settings.current;
  const creation = {
    ...night,
    setup: { ...setup, bounty: bountyRulesOf(setup, rounding_unit) },
    public_key: unguessableKey(system.random),
    currency,
    venue_rounding_unit: rounding_unit,
  };
  return creationAction(creation, { ...origin, at_ms: system.time.now().at_ms, newId: system.newId });
}

export function startOf(
  { settings }: CreateTournamentDeps,
  { starts_at_ms, starts_at_local }: DayStart,
): number | null | Refusal {
  if (!starts_at_local) return starts_at_ms ?? null;
  if (starts_at_ms !== undefined) return invalid('starts_at_local', message('invalid.one_start'));
  return instantOf(starts_at_local, settings.current.time_zone);
}

export function firstActionFor(
  deps: CreateTournamentDeps,
  origin: WriteOrigin,
  input: NewTournament,
): Action | Refusal {
  const { tournaments, calendar } = deps;
  const { name } = input;
  const starts_at_ms = startOf(deps, input);
  if (starts_at_ms instanceof Refusal) return starts_at_ms;
  // Tonight's tables will be free again on a later day.
  const is_for_later = isScheduled({ status: 'registering', starts_at_ms }, calendar.today());
  const setup = setupFor(deps, input, is_for_later ? [] : tournaments.inTheRoom());
  return setup instanceof Refusal ? setup : firstActionOf(deps, origin, { name, setup, starts_at_ms });
}

/** Starts a new tournament's journal, and gives its id. */
export function createTournament(
  deps: CreateTournamentDeps,
  origin: WriteOrigin,
  input: NewTournament,
): string | Refusal {
  return deps.tournaments.transact(
    {
      ...origin,
      command: 'create',
      input,
      onRepeat: ({ tournament_id }) => present(tournament_id, 'the tournament that was created'),
    },
    (transaction) => {
      const action = firstActionFor(deps, origin, input);
      if (action instanceof Refusal) return action;
      transaction.create([action]);
      return eventOf(action, 'tournament.created').id;
    },
  );
}
