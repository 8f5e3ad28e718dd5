import { z } from 'zod';
import { MAX_SAVE_FILE_BYTES } from '../../rules/limits.ts';
import { USUAL_SETUP } from '../../rules/library/assembly.ts';
import { Refusal } from '../../rules/refusal.ts';
import { ledgerSheet, resultsSheet, standingsSheet, type Sheet } from '../../rules/tournament/views/sheets.ts';
import { Name } from '../../rules/units.ts';
import { ImportReport } from '../../venue/importing.ts';
import { Download, route, shown, written, Written, type Call } from '../route.ts';
import { FileFormat, fileOf } from '../sheet-download.ts';

const Encoding = z.object({
  encoding: z
    .string()
    .max(40)
    .optional()
    .describe('With none given, windows-1252 for a file of version 3.4 or older, and otherwise UTF-8'),
});

async function download(
  { files, query }: Call<'viewer', unknown, z.infer<typeof FileFormat>>,
  owner: string,
  title: string,
  sheet: Sheet,
): Promise<File | Refusal> {
  return fileOf(`${owner} ${title}`, query.format, await files.run('writeSheet', query.format, title, sheet));
}

export const fileRoutes = {
  'POST /imports/tdt': route({
    summary:
      'Import a finished night from a save file of The Tournament Director. The same night again changes nothing',
    role: 'floor',
    upload_bytes: MAX_SAVE_FILE_BYTES,
    query: Encoding,
    reply: ImportReport,
    async handle({ venue, files, bytes, query, origin, ifSignedOut }) {
      const night = await files.run('readSaveFile', bytes, venue.settings.current.currency, query.encoding);
      return night instanceof Refusal ? night : (ifSignedOut() ?? venue.importing.import(origin, night));
    },
  }),

  'POST /imports/tdt/template': route({
    summary: "Save a file's blinds, chips, fees and formula as a template. Its night need not have been played",
    role: 'floor',
    upload_bytes: MAX_SAVE_FILE_BYTES,
    query: Encoding.extend({ name: Name }),
    reply: Written,
    async handle({ venue, files, bytes, query, origin, ifSignedOut }) {
      const night = await files.run('readSaveFile', bytes, venue.settings.current.currency, query.encoding);
      if (night instanceof Refusal) return night;
      const config = { ...USUAL_SETUP, ...night.format, season_id: venue.importing.knownSeasonOf(night) };
      return ifSignedOut() ?? written(venue.library.saveConfig(origin, night.key, config, query.name), origin);
    },
  }),

  'GET /tournaments/{id}/results/export': route({
    summary: 'The results, as a spreadsheet',
    role: 'viewer',
    query: FileFormat,
    reply: Download,
    handle: (call) =>
      shown(call.venue.tournaments.find(call.param('id')), (found) =>
        download(call, found.name, 'Results', resultsSheet(found, call.venue.lookupsFor(found))),
      ),
  }),

  'GET /tournaments/{id}/ledger/export': route({
    summary: 'Every purchase and everything handed over, as a spreadsheet',
    role: 'viewer',
    query: FileFormat,
    reply: Download,
    handle(call) {
      const { tournaments, settings, lookupsFor } = call.venue;
      const found = tournaments.find(call.param('id'));
      if (found instanceof Refusal) return found;
      // Swedish writes times as ISO 8601 does, which every spreadsheet reads.
      const times = new Intl.DateTimeFormat('sv-SE', {
        timeZone: settings.current.time_zone,
        dateStyle: 'short',
        timeStyle: 'medium',
      });
      return download(
        call,
        found.name,
        'Ledger',
        ledgerSheet(found, lookupsFor(found), (at_ms) => times.format(at_ms)),
      );
    },
  }),

  'GET /seasons/{id}/export': route({
    summary: 'The standings, as a spreadsheet',
    role: 'viewer',
    query: FileFormat,
    reply: Download,
    handle: (call) =>
      shown(call.venue.leagues.season(call.param('id')), (season) =>
        download(call, season.name, 'Standings', standingsSheet(call.venue.league_tables.table(season))),
      ),
  }),
};
