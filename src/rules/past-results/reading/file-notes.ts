import { message, series, type Message } from '../../core/message.ts';
import { shapeOf } from '../columns.ts';
import { figureNamedBy, isWorkedOut, meaningOf } from '../layout/headings.ts';
import type { Table } from '../layout/tables.ts';
import { filledCell, type Entry } from './entry.ts';
import { foreignSignIn } from './figures.ts';
import { figureHeadingsOf } from './grid-entries.ts';

const MAX_HEADINGS_NAMED = 8;

function unreadHeadingsOf(table: Table): string[] {
  const { header, columns, rows } = table;
  const is_list = shapeOf(columns) === 'list';
  // In a list, "#" or "Rank" may be the place, and "Total" the points.
  const mayBeMissed = (heading: string): boolean =>
    (!columns.includes('place') && /^(#|n[or]\.?|rank)$/i.test(heading)) ||
    (!columns.includes('points') && /^total/i.test(heading));
  const goesWithoutSaying = (heading: string): boolean =>
    is_list
      ? isWorkedOut(heading) && !mayBeMissed(heading)
      : isWorkedOut(heading) || (meaningOf(heading) !== 'skip' && !columns.includes('finisher'));
  const unread = (header?.cells ?? []).filter(
    (heading, at) =>
      heading && columns[at] === 'skip' && !goesWithoutSaying(heading) && rows.some(({ cells }) => cells[at]),
  );
  const under_dates =
    figureHeadingsOf(table)?.cells.slice(Math.max(columns.indexOf('night'), columns.indexOf('player'))) ?? [];
  return [...unread, ...under_dates.filter((heading) => heading && !figureNamedBy(heading))];
}

/** Names the columns that have something in them and are not read. Totals and the like go without saying. */
export function notesOnColumns(tables: readonly Table[]): Message[] {
  const unread = tables.flatMap(unreadHeadingsOf);
  const headings = [...new Set(unread)].slice(0, MAX_HEADINGS_NAMED).map((heading) => heading.slice(0, 40));
  return headings.length > 0
    ? [message('past_results.columns_not_read', { headings: series(headings, 'with_commas') })]
    : [];
}

export function notesOnCurrency(tables: readonly Table[], entries: readonly Entry[], currency: string): Message[] {
  const codes = tables.flatMap(({ columns, rows }) =>
    rows.flatMap((row) => filledCell(row, columns, 'currency') ?? []),
  );
  const other = codes.find(({ text }) => /^[A-Z]{3}$/.test(text) && text !== currency)?.text;
  const sign = other ?? foreignSignIn(entries, currency);
  return sign ? [message('past_results.other_currency', { sign, currency })] : [];
}
