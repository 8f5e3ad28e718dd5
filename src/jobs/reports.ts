// These jobs run on the worker. Each reads the data file for itself, so no rows pass through the clocks' thread.
import { writeWorkbook } from '../formats/spreadsheets/xlsx.ts';
import type { Language } from '../messages/languages.ts';
import { translatorFor } from '../messages/server.ts';
import {
  businessDayOf,
  endOfBusinessDay,
  startOfBusinessDay,
  type BusinessDayRule,
} from '../rules/calendar/business-day.ts';
import type { DayRange } from '../rules/calendar/days.ts';
import { MAX_WORKBOOK_LINES } from '../rules/core/limits.ts';
import type { Translate } from '../rules/core/message.ts';
import { figureListOf, type FigureList } from '../rules/reports/figure-list.ts';
import type { Takings } from '../rules/reports/takings-schema.ts';
import { takingsOf } from '../rules/reports/takings.ts';
import { workbookOf } from '../rules/reports/workbook.ts';
import type { ReportReader, Scope } from '../store/reports/report-reader.ts';
import { withReportReader } from '../store/reports/with-reader.ts';

export interface ReportRequest extends DayRange {
  folder: string;
  currency: string;
  rule: BusinessDayRule;
  language: Language;
  locale: string;
}

interface Reading {
  reader: ReportReader;
  scope: Scope;
  translate: Translate;
}

function read<Result>(
  { folder, from, to, currency, rule, language, locale }: ReportRequest,
  work: (reading: Reading) => Result,
): Result {
  const scope = { start_ms: startOfBusinessDay(from, rule), end_ms: endOfBusinessDay(to, rule), currency };
  return withReportReader(folder, (reader) => work({ reader, scope, translate: translatorFor(language, locale) }));
}

function takingsIn({ from, to, currency, rule }: ReportRequest, { reader, scope, translate }: Reading): Takings {
  const totals = takingsOf(reader.batches(scope, rule, 'by_kind'), rule, translate);
  return { from, to, currency, other_currencies: reader.otherCurrencies(scope), ...totals };
}

export function readTakings(request: ReportRequest): Takings {
  return read(request, (reading) => takingsIn(request, reading));
}

export function readFigureList(request: ReportRequest, page: Parameters<typeof figureListOf>[1]): FigureList {
  return read(request, ({ reader, scope, translate }) =>
    figureListOf(reader.batches(scope, request.rule, 'by_account'), page, reader.names, translate),
  );
}

/** The data file is closed before the workbook is written, which takes most of the time. */
export function writeReport(request: ReportRequest, venue_name: string): Promise<Uint8Array<ArrayBuffer>> {
  const sheets = read(request, (reading) => {
    const { reader, scope, translate } = reading;
    const takings = takingsIn(request, reading);
    const count = reader.countLines(scope);
    const lines = count > MAX_WORKBOOK_LINES ? { count } : reader.lines(scope);
    return workbookOf({ venue_name, takings, lines, names: reader.names, rule: request.rule, translate });
  });
  return writeWorkbook(sheets);
}

export function readSeasonDays(
  folder: string,
  rule: BusinessDayRule,
  now_ms: number,
): (DayRange & { id: string; name: string; league_name: string })[] {
  return withReportReader(folder, (reader) => reader.seasons(now_ms)).map(({ first_ms, last_ms, ...season }) => {
    return { ...season, from: businessDayOf(first_ms, rule), to: businessDayOf(last_ms, rule) };
  });
}
