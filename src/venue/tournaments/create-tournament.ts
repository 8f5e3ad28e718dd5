import { z } from 'zod';
import { bountyRulesOf } from '../../rules/bounties/rounding-unit.ts';
import { StartTime } from '../../rules/calendar/schedule.ts';
import { creationAction } from '../../rules/commands/system-actions.ts';
import { present } from '../../rules/core/assert.ts';
import { unguessableKey } from '../../rules/core/random.ts';
import { notFound, Refusal } from '../../rules/core/refusal.ts';
import { Id, Name } from '../../rules/core/units.ts';
import { fitOffersToBreaks } from '../../rules/entries/break-offers.ts';
import { defaultTables } from '../../rules/library/template-config.ts';
import { requireSameCurrency } from '../../rules/money/currency.ts';
import { requireConsistent, Setup } from '../../rules/settings/config.ts';
import { eventOf, type Action } from '../../rules/tournament/events.ts';
import { tableNamesOf } from '../../rules/views/seating/table-clashes.ts';
import type { LayoutRecords } from '../../store/records/layouts.ts';
import type { LeagueRecords } from '../../store/records/leagues.ts';
import type { WriteOrigin } from '../core/requests.ts';
import type { SystemServices } from '../core/system-services.ts';
import type { Library } from '../library/library.ts';
import type { Settings } from '../settings/settings.ts';
import type { Tournaments } from './tournaments.ts';

export const NewTournament = z.strictObject({
  name: Name,
  template_id: Id,
  starts_at_ms: StartTime.nullable().optional().describe('Until the business day of this start, it is scheduled'),
  blueprint_id: Id.optional().describe("Its tables replace the template's"),
  config: Setup.partial().optional().describe("Each key replaces that part of the template's copy"),
  currency: z
    .string()
    .max(3)
    .optional()
    .describe("That of the config's amounts. It is refused if the venue's is another"),
});
export type NewTournament = z.infer<typeof NewTournament>;

interface CreateTournamentDeps {
  tournaments: Tournaments;
  library: Library;
  settings: Settings;
  layout_records: LayoutRecords;
  league_records: LeagueRecords;
  system: SystemServices;
}

function freeDefaultTables({ tournaments, settings }: CreateTournamentDeps): Setup['tables'] {
  const taken = tournaments.inTheRoom().flatMap((other) => tableNamesOf(other, ['open', 'reserve']));
  return defaultTables(settings.translate, taken);
}

/** Makes the first action of a new tournament, which holds its own copy of the template. */
function firstActionFor(deps: CreateTournamentDeps, origin: WriteOrigin, input: NewTournament): Action | Refusal {
  const { library, settings, layout_records, league_records, system } = deps;
  const { currency, rounding_unit } = settings.current;
  const template = requireSameCurrency(input.currency, currency) ?? library.setupOf(input.template_id);
  if (template instanceof Refusal) return template;
  const layout =
    input.blueprint_id === undefined
      ? { tables: input.config?.tables ?? freeDefaultTables(deps) }
      : layout_records.all().find(({ id }) => id === input.blueprint_id);
  if (!layout) return notFound('blueprint');
  const fitted = fitOffersToBreaks(input.config?.levels ?? template.levels, template);
  const setup = { ...template, ...fitted, tables: layout.tables, ...input.config };
  const contradiction = requireConsistent(setup);
  if (contradiction) return contradiction;
  if (setup.season_id && !league_records.seasons().some(({ id }) => id === setup.season_id)) return notFound('season');
  const creation = {
    name: input.name,
    starts_at_ms: input.starts_at_ms,
    setup: { ...setup, bounty: bountyRulesOf(setup, rounding_unit) },
    public_key: unguessableKey(system.random),
    currency,
    venue_rounding_unit: rounding_unit,
  };
  return creationAction(creation, { ...origin, at_ms: system.time.now().at_ms, newId: system.newId });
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
