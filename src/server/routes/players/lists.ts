import { z } from 'zod';
import { MAX_IMPORT_BYTES, MAX_IMPORT_COLUMNS } from '../../../rules/core/limits.ts';
import { Refusal, refuse } from '../../../rules/core/refusal.ts';
import { ColumnSample } from '../../../rules/import-preview/columns.ts';
import { PreviewRow, previewRowOf, RowList } from '../../../rules/import-preview/rows.ts';
import { NO_MEMBERSHIP } from '../../../rules/membership/membership.ts';
import { hasName, PLAYER_COLUMNS } from '../../../rules/players/lists/columns.ts';
import { membershipCells, playerExportLabels } from '../../../rules/players/lists/export-labels.ts';
import { RowProblem, rowProblemOf, type RowNote } from '../../../rules/players/lists/player-list.ts';
import { inBatches } from '../../../venue/core/in-batches.ts';
import { FileFormat, spreadsheetFileOf } from '../../http/spreadsheet-download.ts';
import { Download, route } from '../../routing/route.ts';

const ListQuery = z.object({
  encoding: z.string().max(40).default('utf-8').describe('Of a CSV file, such as windows-1252 or utf-16le'),
  header_row: z.coerce.number().int().min(0).optional().describe('Counts from 1. With 0 there is no header'),
  columns: z
    .string()
    .max(MAX_IMPORT_COLUMNS * 20)
    .transform((text) => text.split(','))
    .pipe(z.array(z.enum(PLAYER_COLUMNS)).max(MAX_IMPORT_COLUMNS))
    .optional()
    .describe(`What each column holds, with commas between: ${PLAYER_COLUMNS.join(', ')}`),
  skip_rows: RowList.describe('Rows to leave out, with commas between'),
  force_rows: RowList.describe('Rows to use that Felt would leave out or pass over, with commas between'),
});

const ImportCounts = z.object({ created: z.int(), duplicates: z.int(), problems: z.array(RowProblem) });

const ListPreview = ImportCounts.extend({
  updated: z.int().describe('Of the duplicates, those whose records would change'),
  header_row: z.int(),
  columns: z.array(z.enum(PLAYER_COLUMNS)),
  samples: z.array(ColumnSample),
  rows: z.array(PreviewRow).describe('Every row that is not empty'),
});

const NO_NAME_COLUMN = refuse('no_name_column', {}, 'invalid');

export const playerListRoutes = {
  'POST /players/import': route({
    summary: 'Add the players in a CSV or xlsx file, but for those already here',
    role: 'floor',
    upload_bytes: MAX_IMPORT_BYTES,
    query: ListQuery,
    reply: ImportCounts.extend({
      warnings: z
        .array(RowProblem)
        .optional()
        .describe('Values that were not saved, or are in doubt, if there are any'),
    }),
    async handle({ venue, file_jobs, bytes, query, origin, requireSignedIn }) {
      const list = await file_jobs.run('readPlayerFile', bytes, query.encoding, query);
      if (list instanceof Refusal) return list;
      if (!hasName(list.columns) || (list.header_row === 0 && !query.columns)) return NO_NAME_COLUMN;
      const fingerprint = [Bun.SHA256.hash(bytes, 'hex'), query];
      const done = requireSignedIn() ?? (await venue.directory.lists.import(origin, fingerprint, list.players));
      if (done instanceof Refusal) return done;
      const { created, unsaved } = done;
      const { translate } = venue.settings;
      const inWords = (note: RowNote): RowProblem => rowProblemOf(note, translate);
      const warnings = [...list.warnings, ...unsaved].sort((a, b) => a.row - b.row).map(inWords);
      const counts = { created, duplicates: list.players.length - created, problems: list.problems.map(inWords) };
      return warnings.length > 0 ? { ...counts, warnings } : counts;
    },
  }),

  'POST /players/import/preview': route({
    summary: 'What that import would do, and how it reads the columns. It changes nothing',
    role: 'floor',
    upload_bytes: MAX_IMPORT_BYTES,
    query: ListQuery,
    reply: ListPreview,
    async handle({ venue, file_jobs, bytes, query }) {
      const list = await file_jobs.run('readPlayerFile', bytes, query.encoding, query);
      if (list instanceof Refusal) return list;
      const { players, others, warnings, problems, ...layout } = list;
      const { translate } = venue.settings;
      const plans = await venue.directory.lists.preview(players);
      const reports = new Map([...others, ...plans.map(({ report }) => report)].map((report) => [report.row, report]));
      for (const { row, detail } of warnings) reports.get(row)?.warnings.push(detail);
      const rows: PreviewRow[] = [];
      await inBatches(
        [...reports.values()].sort((a, b) => a.row - b.row),
        (batch) => {
          for (const report of batch) rows.push(previewRowOf(report, translate));
        },
      );
      const created = plans.filter(({ report }) => report.fate === 'taken').length;
      return {
        ...layout,
        problems: problems.map((note) => rowProblemOf(note, translate)),
        rows,
        created,
        duplicates: players.length - created,
        updated: plans.filter(({ changes }) => Object.keys(changes).length > 0).length,
      };
    },
  }),

  'GET /players/export': route({
    summary: 'Every player, as a file that imports back as the same players',
    role: 'floor',
    query: FileFormat,
    reply: Download,
    async handle({ venue, file_jobs, query: { format } }) {
      const { translate } = venue.settings;
      const [memberships, kinds] = [venue.memberships.ofAll(), venue.membership_kinds.all()];
      const has_members = memberships.size > 0;
      const cellsOf = (id: string): string[] => membershipCells(memberships.get(id) ?? NO_MEMBERSHIP, kinds, translate);
      const pages = await venue.directory.lists.exportPages(has_members ? cellsOf : undefined);
      const bytes = await file_jobs.run('writePlayerFile', format, playerExportLabels(translate, has_members), pages);
      return spreadsheetFileOf('players', format, bytes);
    },
  }),
};
