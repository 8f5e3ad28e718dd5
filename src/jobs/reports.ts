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
import { MAX_REPORT_LINES } from '../rules/core/limits.ts';
import type { Translate } from '../rules/core/message.ts';
import { Refusal, refuse } from '../rules/core/refusal.ts';
import { figureListOf, type FigureList } from '../rules/reports/figure-list.ts';
import type { ReportRows } from '../rules/reports/report-rows.ts';
import type { Takings } from '../rules/reports/takings-schema.ts';
import { takingsOf } from '../rules/reports/takings.ts';
import { workbookOf } from '../rules/reports/workbook.ts';
import type { ReportReader } from '../store/reports/report-reader.ts';
import { withReportReader } from '../store/reports/with-reader.ts';

export interface ReportRequest extends DayRange {
  folder: string;
  currency: string;
  rule: BusinessDayRule;
  language: Language;
  locale: string;
}

interface Reading {
  rows: ReportRows;
  translate: Translate;
  takings: () => Takings;
}

function read<Result>(
  { folder, from, to, currency, rule, language, locale }: ReportRequest,
  holdings: Parameters<ReportReader['rows']>[1],
  work: (reading: Reading) => Result,
): Result | Refusal {
  const scope = { start_ms: startOfBusinessDay(from, rule), end_ms: endOfBusinessDay(to, rule), currency };
  const translate = translatorFor(language, locale);
  return withReportReader(folder, (reader) => {
    const count = reader.countLines(scope);
    if (count > MAX_REPORT_LINES) return refuse('report_too_large', { count, max: MAX_REPORT_LINES }, 'too_large');
    const rows = reader.rows(scope, holdings);
    const takings = (): Takings => {
      return { from, to, other_currencies: reader.otherCurrencies(scope), ...takingsOf(rows, rule, translate) };
    };
    return work({ rows, translate, takings });
  });
}

export function readTakings(request: ReportRequest): Takings | Refusal {
  return read(request, 'by_kind', ({ takings }) => takings());
}

export function readFigureList(request: ReportRequest, page: Parameters<typeof figureListOf>[1]): FigureList | Refusal {
  return read(request, 'by_account', ({ rows, translate }) => figureListOf(rows, page, translate));
}

/** The data file is closed before the workbook is written, which takes most of the time. */
export async function writeReport(
  request: ReportRequest,
  venue_name: string,
): Promise<Uint8Array<ArrayBuffer> | Refusal> {
  const sheets = read(request, 'by_kind', ({ rows, translate, takings }) =>
    workbookOf({ venue_name, takings: takings(), rows, rule: request.rule, translate }),
  );
  return sheets instanceof Refusal ? sheets : writeWorkbook(sheets);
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
