import { z } from 'zod';
import { bountyRulesOf } from '../../rules/bounties/rounding-unit.ts';
import { instantOf } from '../../rules/calendar/local-time.ts';
import { isScheduled, LocalTime, StartTime } from '../../rules/calendar/schedule.ts';
import { creationAction, type TournamentOrigin } from '../../rules/commands/system-actions.ts';
import { present } from '../../rules/core/assert.ts';
import { message } from '../../rules/core/message.ts';
import { unguessableKey } from '../../rules/core/random.ts';
import { invalid, notFound, Refusal } from '../../rules/core/refusal.ts';
import { Id, Name } from '../../rules/core/units.ts';
import { fitOffersToBreaks } from '../../rules/entries/break-offers.ts';
import { defaultTables } from '../../rules/library/template-config.ts';
import { requireSameCurrency } from '../../rules/money/currency.ts';
import { requireConsistent, Setup } from '../../rules/settings/config.ts';
import { eventOf, type Action } from '../../rules/tournament/events.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { tableNamesOf } from '../../rules/views/seating/table-clashes.ts';
import type { LayoutRecords } from '../../store/records/layouts.ts';
import type { LeagueRecords } from '../../store/records/leagues.ts';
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
  system: SystemServices;
}

export function requireUsable({ league_records }: CreateTournamentDeps, setup: Setup): Refusal | null {
  const has_season = !setup.season_id || league_records.seasons().some(({ id }) => id === setup.season_id);
  return requireConsistent(setup) ?? (has_season ? null : notFound('season'));
}

/** Makes a tournament's own copy of a template. With no tables given, it has the first that none of `others` holds. */
export function setupFor(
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
  const setup = { ...template, ...fitted, tables: layout.tables, ...input.config };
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

export function firstActionFor(
  deps: CreateTournamentDeps,
  origin: WriteOrigin,
  input: NewTournament,
): Action | Refusal {
  const { tournaments, calendar, settings } = deps;
  const { name, starts_at_local: local } = input;
  if (local && input.starts_at_ms !== undefined) return invalid('starts_at_local', message('invalid.one_start'));
  const starts_at_ms = local ? instantOf(local, settings.current.time_zone) : (input.starts_at_ms ?? null);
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
