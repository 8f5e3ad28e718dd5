import { z } from 'zod';
import { MAX_IMPORT_BYTES } from '../../../rules/core/limits.ts';
import { Refusal } from '../../../rules/core/refusal.ts';
import { mayAct } from '../../../rules/core/roles.ts';
import { recordBasis } from '../../../rules/core/stale-writes.ts';
import { Id } from '../../../rules/core/units.ts';
import { NightCorrections, ResultCorrection } from '../../../rules/past-results/correction.ts';
import { ResultsOptions } from '../../../rules/past-results/options.ts';
import { ResultsPreview, ResultsReport } from '../../../rules/past-results/reports.ts';
import type { SpellOption } from '../../../rules/past-results/require-importable.ts';
import type { ResultsFile } from '../../../venue/past-results/results-importer.ts';
import { route, unlessRefused, WriteReply, writeReplyOf, type RouteCall } from '../../routing/route.ts';

const spell: SpellOption = (option, value) => `${option}=${value.replaceAll('"', '')}`;

async function readUpload(call: RouteCall<'floor', unknown, ResultsOptions>): Promise<ResultsFile | Refusal> {
  const { venue, file_jobs, bytes, query: options } = call;
  const reading = await file_jobs.run('readResultsFile', bytes, venue.club.results_importer.reading_context, options);
  return unlessRefused(reading, (read) => ({ reading: read, options, hash: Bun.SHA256.hash(bytes, 'hex') }));
}

export const resultsImportRoutes = {
  'POST /imports/results': route({
    summary:
      'Import past results from a CSV or xlsx file. Nights that are here already are passed over. A file that leaves a question open is refused, with the option that answers it',
    role: 'floor',
    upload_bytes: MAX_IMPORT_BYTES,
    query: ResultsOptions,
    reply: ResultsReport,
    async handle(call) {
      const { venue, origin, operator, requireSignedIn } = call;
      const file = await readUpload(call);
      if (file instanceof Refusal) return file;
      const may_replace = mayAct(operator.role, 'admin');
      return venue.club.results_importer.import(file, { origin, may_replace, spell, requireSignedIn });
    },
  }),

  'POST /imports/results/preview': route({
    summary:
      'How that file is read, what it leaves open, and what its nights and names would become. Nothing is changed',
    role: 'floor',
    upload_bytes: MAX_IMPORT_BYTES,
    query: ResultsOptions,
    reply: ResultsPreview,
    async handle(call) {
      const file = await readUpload(call);
      return file instanceof Refusal ? file : call.venue.club.results_importer.preview(file);
    },
  }),

  'POST /imports/results/undo': route({
    summary: 'Take back a whole import of results, with any players and season that it added and nothing else has used',
    role: 'floor',
    body: z.strictObject({ import_id: Id }),
    reply: z.object({ nights: z.int(), players: z.int().describe('How many were deleted') }),
    async handle({ venue, origin, operator, body }) {
      const undone = await venue.club.past_nights.undoImport(origin, body.import_id, mayAct(operator.role, 'admin'));
      return unlessRefused(undone, ({ count = 0, player_ids = [] }) => ({ nights: count, players: player_ids.length }));
    },
  }),

  'POST /imports/results/correct': route({
    summary: 'Change the days of nights that came from spreadsheets, or how many played in them',
    role: 'floor',
    body: NightCorrections,
    reply: WriteReply,
    handle: async ({ venue, origin, body }) =>
      writeReplyOf(await venue.club.past_nights.correctNights(origin, body.nights), origin),
  }),

  'POST /tournaments/{id}/past-results': route({
    summary: "Change, add or remove one player's result in a night that came from a spreadsheet",
    role: 'floor',
    body: ResultCorrection,
    basis: ({ venue, param, body }) =>
      unlessRefused(venue.tournaments.find(param('id')), ({ name, past_night }) =>
        recordBasis(name, {
          result: past_night?.results.find(({ player_id }) => player_id === body.player_id) ?? null,
        }),
      ),
    reply: WriteReply,
    handle: ({ venue, origin, param, body: { player_id, result } }) =>
      writeReplyOf(venue.club.past_nights.correct(origin, param('id'), { player_id, result }), origin),
  }),
};
