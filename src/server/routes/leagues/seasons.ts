import { z } from 'zod';
import { MAX_FORMULA_LENGTH, MAX_FORMULA_LIST, MAX_FORMULA_VARIABLES } from '../../../rules/core/limits.ts';
import { message } from '../../../rules/core/message.ts';
import { invalid, notFound, Refusal } from '../../../rules/core/refusal.ts';
import { because } from '../../../rules/core/schema-messages.ts';
import { recordBasis } from '../../../rules/core/stale-writes.ts';
import { Id, Name } from '../../../rules/core/units.ts';
import { compileStrictly } from '../../../rules/formulas/common-mistakes.ts';
import { FormulaError } from '../../../rules/formulas/parse.ts';
import { TournamentFormula } from '../../../rules/formulas/schemas.ts';
import { LeagueTable } from '../../../rules/leagues/league-table.ts';
import { AdjustmentPoints, AdjustmentReason, Season, SeasonDraft, SeasonRules } from '../../../rules/leagues/season.ts';
import { standingsSpreadsheet } from '../../../rules/views/exports/spreadsheets.ts';
import { PublicStandings, SeasonView } from '../../../venue/leagues/season-views.ts';
import { FileFormat } from '../../http/spreadsheet-download.ts';
import { Download, listOf, route, unlessRefused, WriteReply, writeReplyOf } from '../../routing/route.ts';
import { downloadSpreadsheet } from '../../routing/spreadsheet-reply.ts';

const Rescore = z.strictObject({ formula: TournamentFormula });
const Rescored = z.object({ nights_changed: z.int(), action_id: z.string() });

export const leagueRoutes = {
  'GET /leagues': route({
    summary: 'The leagues, each with its seasons, the latest first',
    role: 'viewer',
    reply: listOf(z.object({ id: z.string(), name: z.string(), seasons: z.array(Season) })),
    handle: ({ venue }) => ({ items: venue.club.leagues.all() }),
  }),

  'POST /leagues': route({
    summary: "Found a league with its first season. The reply has the season's id",
    role: 'floor',
    body: z.strictObject({ name: Name, season: SeasonDraft }),
    reply: WriteReply,
    handle: ({ venue, origin, body }) => writeReplyOf(venue.club.leagues.add(origin, body.name, body.season), origin),
  }),

  'PUT /leagues/{id}': route({
    summary: 'Rename a league',
    role: 'floor',
    body: z.strictObject({ name: Name }),
    basis({ venue, param }) {
      const league = venue.club.leagues.all().find(({ id }) => id === param('id'));
      return league ? recordBasis(message('record_name.league'), { name: league.name }) : notFound('league');
    },
    reply: WriteReply,
    handle: ({ venue, origin, param, body }) =>
      writeReplyOf(venue.club.leagues.rename(origin, param('id'), body.name), origin),
  }),

  'POST /leagues/{id}/seasons': route({
    summary: "Begin a new season, which the league's templates then join",
    role: 'floor',
    body: z.strictObject({ name: Name, rules: SeasonRules.optional().describe("With none given, the last season's") }),
    reply: WriteReply,
    handle: ({ venue, origin, param, body }) =>
      writeReplyOf(venue.club.leagues.addSeason(origin, param('id'), body.name, body.rules), origin),
  }),

  'GET /seasons/{id}': route({
    summary: 'A season with its standings, tournaments, adjustments and reserve',
    role: 'viewer',
    reply: SeasonView,
    handle: ({ venue, param }) =>
      unlessRefused(venue.club.leagues.season(param('id')), (season) => venue.club.season_views.staff(season)),
  }),

  'PUT /seasons/{id}': route({
    summary: "Replace a season's name and rules",
    role: 'floor',
    body: SeasonDraft,
    basis: ({ venue, param }) =>
      unlessRefused(venue.club.leagues.season(param('id')), ({ name, rules }) =>
        recordBasis(name, { name, rules: { ...rules, guest_ids: venue.players.presentIds(rules.guest_ids) } }),
      ),
    reply: WriteReply,
    handle: ({ venue, origin, param, body }) =>
      writeReplyOf(venue.club.leagues.changeSeason(origin, param('id'), body), origin),
  }),

  'DELETE /seasons/{id}': route({
    summary: 'Remove a season that has no tournaments. A league goes with its last one',
    role: 'admin',
    reply: WriteReply,
    handle: ({ venue, origin, param }) => writeReplyOf(venue.club.leagues.removeSeason(origin, param('id')), origin),
  }),

  'POST /seasons/{id}/restore': route({
    summary: 'Bring back a season that was removed, with its adjustments and its league',
    role: 'admin',
    reply: WriteReply,
    handle: ({ venue, origin, param }) => writeReplyOf(venue.club.leagues.restoreSeason(origin, param('id')), origin),
  }),

  'POST /seasons/{id}/replace-link': route({
    summary: 'Replace the key of the public standings',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) => writeReplyOf(venue.club.leagues.replaceLink(origin, param('id')), origin),
  }),

  'PUT /seasons/{id}/guests/{player_id}': route({
    summary: 'Make a player a guest of the season, who is listed and not ranked',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) =>
      writeReplyOf(venue.club.leagues.setGuest(origin, param('id'), param('player_id'), true), origin),
  }),

  'DELETE /seasons/{id}/guests/{player_id}': route({
    summary: 'Rank a guest again',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) =>
      writeReplyOf(venue.club.leagues.setGuest(origin, param('id'), param('player_id'), false), origin),
  }),

  'POST /seasons/{id}/adjustments': route({
    summary: 'Give a player a bonus, or below zero a penalty, for the season',
    role: 'floor',
    body: z.strictObject({ player_id: Id, points: AdjustmentPoints, reason: AdjustmentReason }),
    reply: WriteReply,
    handle: ({ venue, origin, param, body }) =>
      writeReplyOf(venue.club.leagues.adjust(origin, param('id'), body), origin),
  }),

  'DELETE /adjustments/{id}': route({
    summary: 'Take back a bonus or a penalty',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) =>
      writeReplyOf(venue.club.leagues.removeAdjustment(origin, param('id')), origin),
  }),

  'POST /adjustments/{id}/restore': route({
    summary: 'Give a bonus or a penalty again that was taken back',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) =>
      writeReplyOf(venue.club.leagues.restoreAdjustment(origin, param('id')), origin),
  }),

  'POST /seasons/{id}/rescore/preview': route({
    summary: 'The standings if every finished night had that formula. It changes nothing',
    role: 'admin',
    body: Rescore,
    reply: z.object({
      table: LeagueTable,
      nights_changed: z.int(),
      unscored: z.int().describe('Results for which it gives no number'),
      nights_kept: z.int().describe('Nights from spreadsheets that lack what it reads, and so keep their points'),
      lacking_field: z
        .array(z.object({ id: z.string(), listed: z.int().nullable().describe('Null if its places have gaps') }))
        .describe('Those of them that lack only how many played'),
    }),
    handle: ({ venue, param, body }) =>
      unlessRefused(venue.club.leagues.season(param('id')), (season) =>
        venue.club.rescorer.preview(season, body.formula),
      ),
  }),

  'POST /seasons/{id}/rescore': route({
    summary: 'Give every finished night of the season that formula',
    role: 'admin',
    body: Rescore,
    reply: Rescored,
    async handle({ venue, origin, param, body }) {
      const season = venue.club.leagues.season(param('id'));
      const done = season instanceof Refusal ? season : await venue.club.rescorer.apply(origin, season, body.formula);
      return unlessRefused(done, (count) => ({ ...count, action_id: origin.action_id }));
    },
  }),

  'POST /seasons/{id}/rescore/undo': route({
    summary: 'Give each night back the formula that it had. This can be undone in the same way',
    role: 'admin',
    body: z.strictObject({ action_id: Id }),
    reply: Rescored,
    async handle({ venue, origin, param, body }) {
      const season = venue.club.leagues.season(param('id'));
      const done = season instanceof Refusal ? season : await venue.club.rescorer.undo(origin, season, body.action_id);
      return unlessRefused(done, (count) => ({ ...count, action_id: origin.action_id }));
    },
  }),

  'GET /standings/{key}': route({
    summary: "A season's public standings",
    role: 'anyone',
    reply: PublicStandings,
    handle: (call) => call.venue.club.season_views.public(call.param('key'), call.disclosure()),
  }),

  'POST /tools/formula': route({
    summary: 'Work out a points formula',
    role: 'viewer',
    body: z.strictObject({
      formula: z.string().max(MAX_FORMULA_LENGTH),
      variables: z
        .record(z.string().max(100), z.union([z.number(), z.array(z.number()).max(MAX_FORMULA_LIST)]))
        .refine(
          (variables) => Object.keys(variables).length <= MAX_FORMULA_VARIABLES,
          because('invalid.too_many_variables', { limit: MAX_FORMULA_VARIABLES }),
        )
        .meta({ maxProperties: MAX_FORMULA_VARIABLES })
        .default({}),
    }),
    reply: z.object({ value: z.number(), is_finite: z.boolean().describe('If not, it scores 0') }),
    handle({ body }) {
      const formula = compileStrictly(body.formula, Object.keys(body.variables));
      if (formula instanceof FormulaError) return invalid('formula', formula.reason);
      const value = formula(body.variables);
      return { value: Number.isFinite(value) ? value : 0, is_finite: Number.isFinite(value) };
    },
  }),

  'GET /seasons/{id}/export': route({
    summary: 'The standings, as a spreadsheet',
    role: 'viewer',
    query: FileFormat,
    reply: Download,
    handle: (call) =>
      unlessRefused(call.venue.club.leagues.season(call.param('id')), (season) =>
        downloadSpreadsheet(
          call,
          season.name,
          message('download_title.standings'),
          standingsSpreadsheet(call.venue.club.league_tables.table(season), call.venue.settings.translate),
        ),
      ),
  }),
};
