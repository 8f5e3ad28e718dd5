import { z } from 'zod';
import { MAX_NAME_LENGTH } from '../../rules/core/limits.ts';
import { message } from '../../rules/core/message.ts';
import { Refusal } from '../../rules/core/refusal.ts';
import { AUDIT_KINDS } from '../../rules/core/slice.ts';
import { FOLLOW_TAKINGS_COMMAND } from '../../rules/multi-day/follow-commands.ts';
import { PLAYERS_OWN_ACTIONS } from '../../rules/sign-ups/sign-ups.ts';
import { REPORTING_ACTIONS } from '../../rules/table-reports/reporting-actions.ts';
import { Id } from '../../rules/core/units.ts';
import { ActivityLine } from '../../rules/views/activity/activity.ts';
import { pastNightSpreadsheet } from '../../rules/views/exports/past-night-spreadsheet.ts';
import { resultsSpreadsheet } from '../../rules/views/exports/spreadsheets.ts';
import { SignUpSummary } from '../../rules/views/sign-ups/summary.ts';
import { StaffView } from '../../rules/views/tournament/staff-view.ts';
import { NewTournament } from '../../venue/tournaments/create-tournament.ts';
import { knownAccountId } from '../../venue/tournaments/known-ids.ts';
import { LobbyRow } from '../../venue/tournaments/tournament-views.ts';
import { FileFormat } from '../http/spreadsheet-download.ts';
import { Download, listOf, PageQuery, PageLimit, route, unlessRefused, WriteReply } from '../routing/route.ts';
import { downloadSpreadsheet } from '../routing/spreadsheet-reply.ts';

export const tournamentRoutes = {
  'GET /tournaments': route({
    summary: 'Those that are on now, then the scheduled, soonest first, then past ones, newest first',
    role: 'viewer',
    query: PageQuery.extend({
      q: z.string().max(MAX_NAME_LENGTH).default('').describe("Matches its name, or its winner's"),
    }),
    reply: listOf(
      LobbyRow.extend({
        sign_ups: SignUpSummary.nullable().describe('Once someone has signed up, and until it starts'),
      }),
    ),
    handle: ({ venue, query }) => ({
      items: venue.views.lobby(query.q, query.limit, query.offset).map((row) => {
        const is_awaited = row.status === 'registering' && row.timing !== 'not_played' && row.signed_up > 0;
        return { ...row, sign_ups: is_awaited ? venue.club.games.signUpsOf(row) : null };
      }),
    }),
  }),

  'POST /tournaments': route({
    summary: 'Create a tournament, with its own copy of a template',
    role: 'floor',
    body: NewTournament,
    reply: WriteReply,
    handle({ venue, origin, body }) {
      const id = venue.createTournament(origin, body);
      return id instanceof Refusal ? id : { id, action_id: origin.action_id };
    },
  }),

  'GET /tournaments/{id}': route({
    summary: 'The staff view',
    role: 'viewer',
    reply: StaffView,
    handle: ({ venue, param }) =>
      unlessRefused(venue.tournaments.find(param('id')), (found) => venue.views.staff(found)),
  }),

  'GET /tournaments/{id}/activity': route({
    summary: 'The journal in plain sentences, newest first',
    role: 'viewer',
    query: z.object({
      limit: PageLimit,
      before_seq: z.coerce.number().int().min(1).optional(),
      player_id: Id.optional(),
      operator_id: Id.optional(),
      kind: z.enum(AUDIT_KINDS).optional(),
      without: z
        .literal('players')
        .optional()
        .describe("Leaves out players' own sign-ups and withdrawals, and reports as they are made"),
      counts: z.literal('hide').optional().describe('Leaves out chip counts, which come one by one'),
      takings: z.literal('hide').optional().describe("Leaves out a final day's line for each sale in a flight"),
    }),
    reply: listOf(ActivityLine),
    handle: ({ venue, param, query }) =>
      unlessRefused(venue.tournaments.find(param('id')), (found) => ({
        items: venue.views.activity(found, {
          ...query,
          except_commands: [
            ...(query.without ? [...PLAYERS_OWN_ACTIONS, ...REPORTING_ACTIONS] : []),
            ...(query.counts ? ['count-chips'] : []),
            ...(query.takings ? [FOLLOW_TAKINGS_COMMAND] : []),
          ],
          player_id: query.player_id && knownAccountId(found, venue.players, query.player_id),
        }),
      })),
  }),

  'GET /actions/{id}': route({
    summary: 'Whether a write that got no answer was carried out',
    role: 'cashier',
    reply: z.object({ is_recorded: z.boolean() }),
    handle: ({ venue, param }) => ({ is_recorded: venue.storage.revision.hasAction(param('id')) }),
  }),

  'GET /tournaments/{id}/operators': route({
    summary: 'Everyone who has acted in the tournament',
    role: 'viewer',
    reply: listOf(z.object({ id: z.string(), name: z.string() })),
    handle: ({ venue, param }) =>
      unlessRefused(venue.tournaments.find(param('id')), (found) => ({ items: venue.views.operatorsOf(found) })),
  }),

  'GET /tournaments/{id}/results/export': route({
    summary: 'The results, as a spreadsheet',
    role: 'viewer',
    query: FileFormat,
    reply: Download,
    handle: (call) =>
      unlessRefused(call.venue.tournaments.find(call.param('id')), (found) =>
        downloadSpreadsheet(
          call,
          found.name,
          message('download_title.results'),
          (found.past_night ? pastNightSpreadsheet : resultsSpreadsheet)(
            found,
            call.venue.lookupsFor({ id: found.id }),
          ),
        ),
      ),
  }),
};
