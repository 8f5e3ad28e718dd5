import type { Day } from '../../calendar/days.ts';
import { MAX_PAST_NAMES, MAX_PAST_NIGHTS, MAX_PAST_RESULTS, MAX_RESULTS_COLUMNS } from '../../core/limits.ts';
import type { Message } from '../../core/message.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { widthOf } from '../../import-preview/columns.ts';
import { DateFinder, type DateContext } from '../cells/written-dates.ts';
import { splitSideBySide } from '../layout/side-by-side.ts';
import type { Worksheet } from '../layout/tables.ts';
import { findTables, layoutOf, problemWith, type Layout } from '../layout/worksheets.ts';
import type { ResultsOptions } from '../options.ts';
import { alikeNamesIn } from './alike-names.ts';
import { NightCollector } from './collect-nights.ts';
import { withRunningTotalsDoubted } from './doubts.ts';
import type { Entry, WrittenNight } from './entry.ts';
import { settleBrackets, settleDecimalMark } from './figures.ts';
import { notesOnColumns, notesOnCurrency } from './file-notes.ts';
import { settleGrids } from './grid-cells.ts';
import type { ListedNight } from './listed-night.ts';
import { settleDates } from './night-dates.ts';
import type { Question } from './questions.ts';
import { RowNotes, type SheetRowReport } from './row-notes.ts';
import { readWorksheets, withoutRepeats } from './worksheet-entries.ts';

export interface ReadingContext extends DateContext {
  currency: string;
  today: Day;
}

/** This is all that Felt makes of a file of results, before it looks at the venue's own players and nights. */
export interface ResultsReading extends Layout {
  worksheets: string[];
  /** This says why the file has no results to read. */
  problem: Message | null;
  questions: Question[];
  notes: Message[];
  rows: SheetRowReport[];
  names: string[];
  /** For each name, these are the indexes of the others that may be the same player. */
  alike_names: number[][];
  /** There are no nights while a question has no answer. */
  nights: ListedNight[];
}

export const TOO_MANY_RESULTS = refuse('too_many_results.results', { limit: MAX_PAST_RESULTS }, 'too_large');

function requireReadable(worksheets: readonly Worksheet[], { worksheet }: ResultsOptions): Refusal | null {
  if (worksheet !== undefined && !worksheets.some(({ name }) => name !== '' && name === worksheet))
    return refuse('worksheet_not_found', { name: worksheet }, 'invalid');
  const is_too_wide = worksheets.some(({ rows }) => rows.some((cells) => widthOf(cells) > MAX_RESULTS_COLUMNS));
  return is_too_wide ? refuse('too_many_results.columns', { limit: MAX_RESULTS_COLUMNS }, 'too_large') : null;
}

function requireWithinLimits(nights: readonly ListedNight[], names: readonly string[]): Refusal | null {
  if (nights.length > MAX_PAST_NIGHTS)
    return refuse('too_many_results.nights', { limit: MAX_PAST_NIGHTS }, 'too_large');
  if (names.length > MAX_PAST_NAMES) return refuse('too_many_results.names', { limit: MAX_PAST_NAMES }, 'too_large');
  return nights.reduce((count, { results }) => count + results.length, 0) > MAX_PAST_RESULTS ? TOO_MANY_RESULTS : null;
}

/** Gives each entry its day, and keeps those of the days that are wanted. */
function datedEntries(
  entries: readonly Entry[],
  days: ReadonlyMap<WrittenNight, Day | Message>,
  { from, to }: ResultsOptions,
  notes: RowNotes,
): [Entry, Day][] {
  return entries.flatMap((entry): [Entry, Day][] => {
    const day = days.get(entry.night) ?? '';
    if (typeof day === 'string') return day >= (from ?? day) && day <= (to ?? day) ? [[entry, day]] : [];
    notes.unreadable(entry.is_from_grid ? entry.night.row : entry.row, day);
    return [];
  });
}

/**
 * Reads past results from a file's worksheets. It finds the tables, takes their cells as entries, settles what the
 * entries leave open, and gathers them into nights. Only a file that is past a limit is refused here.
 */
export function readResults(
  worksheets: readonly Worksheet[],
  context: ReadingContext,
  options: ResultsOptions,
): ResultsReading | Refusal {
  const refusal = requireReadable(worksheets, options);
  if (refusal) return refusal;
  const dates = new DateFinder(context);
  const row_notes = new RowNotes(options);
  const sheets = findTables(
    worksheets.flatMap((worksheet) => splitSideBySide(worksheet, dates)),
    dates,
    options,
  );
  const found = readWorksheets(sheets, dates, row_notes);

  const written_nights = new Set(found.read.flatMap(({ entries }) => entries.map(({ night }) => night)));
  if (written_nights.size > 2 * MAX_PAST_RESULTS) return TOO_MANY_RESULTS;
  const days = settleDates([...written_nights], dates, context.today, options);
  const kept = withoutRepeats(found.read, days.value);
  const grids = settleGrids(
    kept.read.flatMap(({ entries }) => entries),
    options,
  );
  if (grids.value.length > 2 * MAX_PAST_RESULTS) return TOO_MANY_RESULTS;
  const { value: entries, questions: on_brackets } = settleBrackets(grids.value, options.brackets);
  const mark = settleDecimalMark(entries, options.decimal_mark);
  const questions = [...days.questions, ...grids.questions, ...on_brackets, ...mark.questions];
  const is_settled = questions.every(({ is_answered }) => is_answered);

  const tables = kept.read.flatMap((sheet) => sheet.tables);
  const collector = new NightCollector({ mark: mark.value, currency: context.currency }, row_notes);
  if (is_settled) collector.addAll(datedEntries(entries, days.value, options, row_notes));
  const nights = withRunningTotalsDoubted(collector.nights(options.field === 'listed'), tables);
  const rows = row_notes.reports;
  const has_nothing = is_settled && nights.length === 0 && !rows.some(({ fate }) => fate === 'unreadable');
  return (
    requireWithinLimits(nights, collector.names) ?? {
      worksheets: worksheets.map(({ name }) => name).filter(Boolean),
      ...layoutOf(sheets[0]),
      problem: has_nothing ? problemWith(sheets) : null,
      questions,
      notes: [
        ...found.notes,
        ...kept.notes,
        ...notesOnColumns(tables),
        ...notesOnCurrency(tables, entries, context.currency),
      ],
      rows,
      names: collector.names,
      alike_names: alikeNamesIn(collector.names, nights),
      nights,
    }
  );
}
