import type { BusinessDayRule } from '../calendar/business-day.ts';
import { MAX_WORKBOOK_LINES } from '../core/limits.ts';
import { message, type Translate } from '../core/message.ts';
import type { Money } from '../core/units.ts';
import { decimalsOf, inMajorUnits } from '../money/currency.ts';
import { isPaymentMethod } from '../money/purchases.ts';
import { totalRake } from '../money/rake.ts';
import { tillLabel } from '../tills/till-names.ts';
import { describeLine, isCorrection, type ReportLine, type ReportNames } from './report-rows.ts';
import { flowHeadings, sectionsOf } from './sections.ts';
import type { Takings } from './takings-schema.ts';
import { dayFinder } from './takings.ts';

/** A string is always text, whatever it looks like. A time is as the venue's clocks showed it, in ISO 8601 with no zone. */
export type WorkbookCell =
  | string
  | number
  | null
  | { value: number; format: string }
  | { time: string; format: string };

export interface WorkbookSheet {
  name: string;
  /** The columns' widths are in letters. */
  widths: number[];
  rows: { cells: WorkbookCell[]; is_bold?: boolean }[];
}

interface WorkbookSource {
  venue_name: string;
  takings: Takings;
  /** If there are too many lines to list, only their number is given. */
  lines: readonly ReportLine[] | { count: number };
  names: ReportNames;
  rule: BusinessDayRule;
  translate: Translate;
}

const LINE_COLUMNS = {
  day: 13,
  time: 20,
  receipt: 9,
  tournament: 26,
  player: 24,
  item: 24,
  method: 11,
  amount: 13,
  not_handed_over: 17,
  rake: 11,
  bounty: 11,
  currency: 10,
  till: 24,
  operator: 18,
  correction: 12,
} as const;

function amountCellsIn(currency: string): (amount: Money) => WorkbookCell {
  const decimals = decimalsOf(currency);
  const format = decimals > 0 ? `#,##0.${'0'.repeat(decimals)}` : '#,##0';
  return (amount) => ({ value: Number(inMajorUnits(amount, currency)), format });
}

function dayCell(day: string): WorkbookCell {
  return { time: `${day}T00:00`, format: 'yyyy-mm-dd' };
}

/** What a section takes away is below zero here, so that a spreadsheet's own sum of its rows gives its total. */
function summarySheet({ venue_name, takings, translate }: WorkbookSource): WorkbookSheet {
  const { from, to, currency, other_currencies } = takings;
  const amountOf = amountCellsIn(currency);
  const others =
    other_currencies.length > 0 ? [message('report.other_currencies', { currencies: other_currencies })] : [];
  const rows = [
    { cells: [translate(message('report.workbook_title', { venue: venue_name, from, to, currency }))], is_bold: true },
    ...others.map((note) => ({ cells: [translate(note)] })),
    ...sectionsOf(takings).flatMap(({ name, headings, rows }) => [
      { cells: [] },
      { cells: [message(`report.section.${name}`), ...headings].map(translate), is_bold: true },
      ...rows.map(({ label, role, cells }) => ({
        cells: [translate(label), ...cells.map(({ amount }) => amountOf(role === 'minus' ? -amount : amount))],
        is_bold: role === 'total',
      })),
    ]),
  ];
  return { name: translate(message('report.sheet.summary')), widths: [44, 15, 15, 15, 15], rows };
}

function daysSheet({ takings: { days, currency }, translate }: WorkbookSource): WorkbookSheet {
  const headings = [message('report.column.day'), ...flowHeadings()];
  const amountOf = amountCellsIn(currency);
  const rows = days.map(({ day, in: taken, out }) => ({
    cells: [dayCell(day), ...[taken, out, taken - out].map(amountOf)],
  }));
  return {
    name: translate(message('report.sheet.days')),
    widths: [13, 15, 15, 15],
    rows: [{ cells: headings.map(translate), is_bold: true }, ...rows],
  };
}

/** Only money that changed hands is under Amount, so that column adds up to money in less money out. */
function linesSheet({ takings: { currency }, lines, names, rule, translate }: WorkbookSource): WorkbookSheet {
  const name = translate(message('report.sheet.lines'));
  if ('count' in lines) {
    const note = message('report.too_many_lines', { count: lines.count, max: MAX_WORKBOOK_LINES });
    return { name, widths: [], rows: [{ cells: [translate(note)] }] };
  }
  const [amountOf, dayOf] = [amountCellsIn(currency), dayFinder(rule)];
  const columns = Object.keys(LINE_COLUMNS) as (keyof typeof LINE_COLUMNS)[];
  const rows = lines.map((line) => {
    const { at_ms, method, amount, rake, bounty } = line;
    const time = Temporal.Instant.fromEpochMilliseconds(at_ms).toZonedDateTimeISO(rule.time_zone).toPlainDateTime();
    const till = isPaymentMethod(method) ? names.till(line.till_id) : null;
    const cells: Record<keyof typeof LINE_COLUMNS, WorkbookCell> = {
      day: dayCell(dayOf(at_ms)),
      time: { time: time.toString(), format: 'yyyy-mm-dd hh:mm:ss' },
      receipt: line.receipt_number,
      tournament: names.tournament(line.tournament_id)?.name ?? null,
      player: names.player(line.player_id ?? ''),
      item: translate(describeLine(line)),
      method: translate(message(`line_method.${method}`)),
      amount: isPaymentMethod(method) ? amountOf(amount) : null,
      not_handed_over: isPaymentMethod(method) ? null : amountOf(amount),
      rake: rake.length > 0 ? amountOf(totalRake(rake)) : null,
      bounty: bounty === 0 ? null : amountOf(bounty),
      currency,
      till: till && translate(tillLabel(till)),
      operator: names.operator(line.operator_id ?? ''),
      correction: isCorrection(line) ? translate(message('report.column.correction')) : null,
    };
    return { cells: columns.map((column) => cells[column]) };
  });
  return {
    name,
    widths: Object.values(LINE_COLUMNS),
    rows: [{ cells: columns.map((column) => translate(message(`report.column.${column}`))), is_bold: true }, ...rows],
  };
}

export function workbookOf(source: WorkbookSource): WorkbookSheet[] {
  return [summarySheet(source), daysSheet(source), linesSheet(source)];
}
