import { z } from 'zod';
import { MAX_IMPORT_BYTES, MAX_IMPORT_COLUMNS } from '../../rules/limits.ts';
import { COLUMNS, hasName } from '../../rules/players/columns.ts';
import { RowProblem } from '../../rules/players/member-list.ts';
import { Refusal } from '../../rules/refusal.ts';
import { Download, route } from '../route.ts';
import { FileFormat, fileOf } from '../sheet-download.ts';

const MOST_PREVIEWED = 50;

const Reading = z.object({
  encoding: z.string().max(40).default('utf-8').describe('Of a CSV file, such as windows-1252 or utf-16le'),
  header_row: z.coerce.number().int().min(0).optional().describe('Counts from 1. With 0 there is no header'),
  columns: z
    .string()
    .max(MAX_IMPORT_COLUMNS * 20)
    .transform((text) => text.split(','))
    .pipe(z.array(z.enum(COLUMNS)).max(MAX_IMPORT_COLUMNS))
    .optional()
    .describe(`What each column holds, with commas between: ${COLUMNS.join(', ')}`),
});

const Outcome = z.object({ created: z.int(), duplicates: z.int(), problems: z.array(RowProblem) });

const Cell = z.string().nullable();
const Preview = Outcome.extend({
  header_row: z.int(),
  columns: z.array(z.enum(COLUMNS)),
  samples: z.array(z.object({ heading: z.string(), example: z.string() })),
  rows: z
    .array(
      z.object({ row: z.int(), name: z.string(), nickname: Cell, email: Cell, phone: Cell, is_duplicate: z.boolean() }),
    )
    .describe(`The first ${MOST_PREVIEWED} new players and the first ${MOST_PREVIEWED} duplicates`),
});

const NO_NAME_COLUMN = new Refusal(
  'no_name_column',
  'No header says which column holds the names. Add a row with "Name" above them, or choose the columns in the preview.',
  'invalid',
);

export const playerListRoutes = {
  'POST /players/import': route({
    summary: 'Add the players in a CSV or xlsx file, but for those already here',
    role: 'floor',
    upload_bytes: MAX_IMPORT_BYTES,
    query: Reading,
    reply: Outcome,
    async handle({ venue, files, bytes, query, origin, ifSignedOut }) {
      const list = await files.run('readPlayerFile', bytes, query.encoding, query);
      if (list instanceof Refusal) return list;
      if (!hasName(list.columns) || (list.header_row === 0 && !query.columns)) return NO_NAME_COLUMN;
      const fingerprint = [Bun.SHA256.hash(bytes, 'hex'), query];
      const created = ifSignedOut() ?? (await venue.player_lists.import(origin, fingerprint, list.members));
      if (created instanceof Refusal) return created;
      return { created, duplicates: list.members.length - created, problems: list.problems };
    },
  }),

  'POST /players/import/preview': route({
    summary: 'What that import would do, and how it reads the columns. It changes nothing',
    role: 'floor',
    upload_bytes: MAX_IMPORT_BYTES,
    query: Reading,
    reply: Preview,
    async handle({ venue, files, bytes, query }) {
      const list = await files.run('readPlayerFile', bytes, query.encoding, query);
      if (list instanceof Refusal) return list;
      const { members, ...layout } = list;
      const known = await venue.player_lists.duplicateRows(members);
      const rows = [false, true]
        .flatMap((is_duplicate) =>
          members
            .filter(({ row }) => known.has(row) === is_duplicate)
            .slice(0, MOST_PREVIEWED)
            .map(({ row, name, nickname, email, phone }) => ({ row, name, nickname, email, phone, is_duplicate })),
        )
        .sort((a, b) => a.row - b.row);
      return { ...layout, rows, created: members.length - known.size, duplicates: known.size };
    },
  }),

  'GET /players/export': route({
    summary: 'Every player, as a file that imports back as the same players',
    role: 'floor',
    query: FileFormat,
    reply: Download,
    async handle({ venue, files, query: { format } }) {
      const bytes = await files.run('writePlayerFile', format, await venue.player_lists.exportPages());
      return fileOf('players', format, bytes);
    },
  }),
};
