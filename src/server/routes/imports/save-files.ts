import { z } from 'zod';
import { MAX_SAVE_FILE_BYTES } from '../../../rules/core/limits.ts';
import { Refusal } from '../../../rules/core/refusal.ts';
import { Id, Name } from '../../../rules/core/units.ts';
import { ImportPreview, ImportReport } from '../../../rules/imports/reports.ts';
import { defaultConfig } from '../../../rules/library/template-config.ts';
import type { IncomingTournament } from '../../../venue/imports/tournament-importer.ts';
import { route, unlessRefused, WriteReply, writeReplyOf, type RouteCall } from '../../routing/route.ts';

const EncodingQuery = z.object({
  encoding: z
    .string()
    .max(40)
    .optional()
    .describe('With none given, windows-1252 for a file of version 3.4 or older, and otherwise UTF-8'),
});

const SaveFileQuery = EncodingQuery.extend({
  new_players: z
    .string()
    .max(10_000)
    .optional()
    .describe("The keys, with commas between, of the file's players who are not the members that have their names"),
});

async function readUpload(
  call: RouteCall<'floor' | 'admin', unknown, z.infer<typeof SaveFileQuery>>,
): Promise<IncomingTournament | Refusal> {
  const { venue, file_jobs, bytes, query, requireSignedIn } = call;
  const { current, language } = venue.settings;
  const saved = await file_jobs.run('readSaveFile', bytes, current.currency, language, query.encoding);
  if (saved instanceof Refusal) return saved;
  return requireSignedIn() ?? { ...saved, new_keys: query.new_players?.split(',') ?? [] };
}

export const importRoutes = {
  'POST /imports/tdt': route({
    summary:
      'Import a night from a save file of The Tournament Director. The same night again changes nothing, and the reply says what differs',
    role: 'floor',
    upload_bytes: MAX_SAVE_FILE_BYTES,
    query: SaveFileQuery,
    reply: ImportReport,
    handle: async (call) =>
      unlessRefused(await readUpload(call), (file) => call.venue.importer.import(call.origin, file)),
  }),

  'POST /imports/tdt/preview': route({
    summary: 'What a save file and each of its players would become. Nothing is changed',
    role: 'floor',
    upload_bytes: MAX_SAVE_FILE_BYTES,
    query: SaveFileQuery,
    reply: ImportPreview,
    handle: async (call) => unlessRefused(await readUpload(call), (file) => call.venue.importer.preview(file)),
  }),

  'POST /imports/tdt/replace': route({
    summary: 'Import a save file in place of an earlier save of its night, which is kept but no longer counts',
    role: 'admin',
    upload_bytes: MAX_SAVE_FILE_BYTES,
    query: SaveFileQuery.extend({
      tournament_id: Id.describe('From `earlier`, in the reply to an import or a preview'),
      seen_seq: z.coerce.number().int().describe('From there too. A night that has changed since is not replaced'),
    }),
    reply: ImportReport,
    async handle(call) {
      const { tournament_id, seen_seq } = call.query;
      return unlessRefused(await readUpload(call), (file) =>
        call.venue.importer.replace(call.origin, file, { tournament_id, seen_seq }),
      );
    },
  }),

  'POST /imports/tdt/restore': route({
    summary: 'Take a replacement back: this save of a night counts again, and the one that counts now is kept',
    role: 'admin',
    body: z.strictObject({ tournament_id: Id }),
    reply: WriteReply,
    handle: ({ venue, origin, body }) => writeReplyOf(venue.importer.restore(origin, body.tournament_id), origin),
  }),

  'POST /imports/tdt/template': route({
    summary: "Save a file's blinds, chips, fees and formula as a template. Its night need not have been played",
    role: 'floor',
    upload_bytes: MAX_SAVE_FILE_BYTES,
    query: EncodingQuery.extend({ name: Name }),
    reply: WriteReply,
    async handle(call) {
      const { venue, query, origin } = call;
      return unlessRefused(await readUpload(call), (saved) => {
        const config = {
          ...defaultConfig(venue.settings.translate),
          ...saved.settings,
          season_id: venue.importer.knownSeasonOf(saved),
        };
        return writeReplyOf(venue.library.saveConfig(origin, saved.key, config, query.name), origin);
      });
    },
  }),
};
