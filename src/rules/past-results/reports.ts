import { z } from 'zod';
import { Day } from '../calendar/days.ts';
import { ColumnSample } from '../import-preview/columns.ts';
import { PreviewRow } from '../import-preview/rows.ts';
import { RESULT_COLUMNS } from './columns.ts';
import { ASKED_OPTIONS } from './options.ts';
import { PastFigures } from './past-night.ts';

const Member = z.object({ player_id: z.string(), name: z.string() });

export const PreviewedName = z.object({
  name: z.string().describe('As the file has it'),
  key: z.string().describe('What the option `players` calls it'),
  nights: z.int(),
  match: Member.extend({ by: z.enum(['name', 'earlier_import', 'choice']) })
    .nullable()
    .describe('Null for a new player'),
  is_open: z.boolean().describe('Several players have the name, so `players` must say who it is'),
  alternatives: z.array(Member).describe('Players whose names are the same, or alike'),
  alike_in_file: z.array(z.int()).describe('Indexes into `players`, of the names that may be the same player'),
  same_as: z.string().nullable().describe('The other name in the file that `players` says this one is'),
});
export type PreviewedName = z.infer<typeof PreviewedName>;

export const PreviewedNight = PreviewRow.extend({
  day: Day,
  name: z.string(),
  replaces: z.boolean().describe('It would take the place of other results for a night that is here'),
  field_size: z.int().nullable(),
  results: z.array(PastFigures.extend({ player: z.int().describe('An index into `players`') })),
});
export type PreviewedNight = z.infer<typeof PreviewedNight>;

export const ResultsPreview = z.object({
  worksheets: z.array(z.string()),
  header_row: z.int(),
  columns: z.array(z.enum(RESULT_COLUMNS)),
  samples: z.array(ColumnSample),
  problem: z.string().nullable().describe('Why the file has no results to read'),
  questions: z
    .array(
      z.object({
        option: z.enum(ASKED_OPTIONS),
        text: z.string(),
        answers: z.array(z.object({ value: z.string(), label: z.string() })),
        is_answered: z.boolean(),
      }),
    )
    .describe('What the file leaves open. There are no nights until each is answered by its option'),
  notes: z.array(z.string()),
  rows: z
    .array(PreviewRow.extend({ where: z.string() }))
    .describe('Those that are not simply taken, the unreadable first'),
  nights: z.array(PreviewedNight).describe('Oldest first'),
  players: z.array(PreviewedName),
  season: z
    .object({ id: z.string().nullable().describe('Null if it is new'), league_name: z.string(), name: z.string() })
    .nullable(),
});
export type ResultsPreview = z.infer<typeof ResultsPreview>;

export const ResultsReport = z.object({
  import_id: z.string().nullable().describe('What undoes the import. Null if it changed nothing'),
  created: z.int().describe('Nights'),
  replaced: z.int(),
  passed_over: z.int().describe('Nights that are here already, or were left out'),
  new_players: z.int(),
  season_id: z.string().nullable(),
  notes: z.array(z.string()),
});
export type ResultsReport = z.infer<typeof ResultsReport>;
