import { z } from 'zod';
import { Day } from '../calendar/days.ts';
import { EARLIEST_RESULTS_YEAR, MAX_RESULTS_COLUMNS } from '../core/limits.ts';
import { Id, Name } from '../core/units.ts';
import { TournamentFormula } from '../formulas/schemas.ts';
import { RowList } from '../import-preview/rows.ts';
import { RESULT_COLUMNS } from './columns.ts';

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const DECIMAL_MARKS = ['point', 'comma'] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** A sheet may leave these open, and Felt then asks. */
export const ASKED_OPTIONS = [
  'date_order',
  'year',
  'years',
  'date',
  'decimal_mark',
  'cells',
  'zeros',
  'crosses',
  'brackets',
] as const;

export const GRID_CELLS = ['places', 'points', 'prizes'] as const;
export const ATTENDANCE = ['played', 'absent'] as const;
export const BRACKETS = ['dropped', 'negative'] as const;
export const YEAR_SPANS = ['one', 'two'] as const;

/** Every option is written as text, so that the API's query and the command line's flags are one list. */
export const ResultsOptions = z.object({
  encoding: z.string().max(40).default('utf-8').describe('Of a CSV file, such as windows-1252 or utf-16le'),
  worksheet: z.string().max(100).optional().describe('The one to read. With none given, all that hold results'),
  header_row: z.coerce.number().int().min(0).optional().describe('Counts from 1. With 0 there is no header'),
  columns: z
    .string()
    .max(MAX_RESULTS_COLUMNS * 12)
    .transform((text) => text.split(','))
    .pipe(z.array(z.enum(RESULT_COLUMNS)).max(MAX_RESULTS_COLUMNS))
    .optional()
    .describe(`What each column holds, with commas between: ${RESULT_COLUMNS.join(', ')}`),
  skip_rows: RowList.describe('Rows to leave out, with commas between'),
  force_rows: RowList.describe(
    'Rows to use that Felt would leave out, or without the cells that it cannot read, with commas between',
  ),
  date_order: z.enum(DATE_ORDERS).optional().describe('For dates that could be read two ways'),
  year: z.coerce
    .number()
    .int()
    .min(EARLIEST_RESULTS_YEAR)
    .max(9999)
    .optional()
    .describe('Of the first date that has none'),
  years: z
    .enum(YEAR_SPANS)
    .optional()
    .describe('Whether dates that have no year, and are in no order, run past December'),
  date: Day.optional().describe('For the results of one night that give no date'),
  decimal_mark: z.enum(DECIMAL_MARKS).optional().describe('For figures that could be read two ways, such as 1,250'),
  cells: z.enum(GRID_CELLS).optional().describe("What a grid's cells are"),
  zeros: z.enum(ATTENDANCE).optional().describe('What 0 means in a grid of points'),
  crosses: z.enum(ATTENDANCE).optional().describe('What x means in a grid'),
  brackets: z.enum(BRACKETS).optional().describe('What points in brackets are'),
  field: z.enum(['listed']).optional().describe('Says that each night lists everyone who played'),
  formula: TournamentFormula.optional().describe('Gives points to the nights that have none'),
  from: Day.optional().describe('Leaves out earlier nights'),
  to: Day.optional().describe('Leaves out later nights'),
  season_id: Id.optional().describe("With no season given, that of the file's nights that are here already, if any"),
  league: Name.optional().describe('With `season`, in place of `season_id`. Either is made if it is new'),
  season: Name.optional(),
  players: z
    .string()
    .max(10_000)
    .optional()
    .describe('Who names are, as NAME=ID, NAME=new or NAME=ANOTHER NAME in the file, with semicolons between'),
  skip_nights: RowList.describe("Nights to leave out, by their `row` in the preview's `nights`"),
  force_nights: RowList.describe('Nights to use that Felt would leave out or doubts. One that is here is replaced'),
  replace: z.enum(['all']).optional().describe('Replaces every night that is here with other results'),
});
export type ResultsOptions = z.infer<typeof ResultsOptions>;
export type OptionName = keyof ResultsOptions;
