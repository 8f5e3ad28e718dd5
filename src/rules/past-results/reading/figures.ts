import { MAX_MONEY, MAX_PLAYERS, MAX_POINTS } from '../../core/limits.ts';
import { message, verbatim, type Message } from '../../core/message.ts';
import { rounded } from '../../formulas/functions.ts';
import { toPoints } from '../../leagues/points.ts';
import { decimalsOf } from '../../money/currency.ts';
import { isNoResult } from '../cells/cell-kinds.ts';
import { hasTwoReadings, isInBrackets, numberIn, type Cell } from '../cells/written-numbers.ts';
import { isDash, placeIn, saysNotApplicable, saysPlayed } from '../cells/written-places.ts';
import type { Figure } from '../columns.ts';
import { BRACKETS, DECIMAL_MARKS, type DecimalMark, type ResultsOptions } from '../options.ts';
import type { PastFigures } from '../past-night.ts';
import type { Entry } from './entry.ts';
import type { Settled } from './questions.ts';
import { whereIs } from './row-notes.ts';

/** A figure is missing where its cell is blank, and null where the cell says that it is not known. */
export type WrittenFigures = Partial<PastFigures>;

export interface NumberStyle {
  mark: DecimalMark;
  currency: string;
}

function mayHaveDecimals(figure: Figure | null): boolean {
  return figure !== 'place' && figure !== 'knockouts';
}

/** Any number that can be read only one way shows the sheet's decimal mark, unless another shows the opposite. */
export function settleDecimalMark(entries: readonly Entry[], chosen: DecimalMark | undefined): Settled<DecimalMark> {
  const numbers = entries.flatMap(({ row, cells }) =>
    cells.flatMap(({ figure, cell }) => {
      const number = mayHaveDecimals(figure) && /[.,]/.test(cell.text) && numberIn(cell);
      return number ? [{ row, cell, number }] : [];
    }),
  );
  const [shown, contrary] = new Set(numbers.flatMap(({ number }) => number.shows ?? []));
  const example = numbers.find(({ number }) => hasTwoReadings(number));
  const value = chosen ?? shown ?? 'point';
  if (!example || (shown && !contrary)) return { value, questions: [] };
  const text = message('past_results.ask.decimal_mark', { where: whereIs(example.row), cell: example.cell.text });
  const answers = DECIMAL_MARKS.map((mark) => ({ value: mark, label: verbatim(String(example.number.values[mark])) }));
  return { value, questions: [{ option: 'decimal_mark', text, answers, is_answered: chosen !== undefined }] };
}

/** Asks what points in brackets are. A dropped score is kept whole, since the season's own rules do the dropping. */
export function settleBrackets(entries: Entry[], chosen: ResultsOptions['brackets']): Settled<Entry[]> {
  const isOpen = ({ figure, cell }: Entry['cells'][number]): boolean => figure === 'points' && isInBrackets(cell);
  const example = entries.find(({ cells }) => cells.some(isOpen));
  if (!example) return { value: entries, questions: [] };
  const text = message('past_results.ask.brackets', {
    where: whereIs(example.row),
    cell: example.cells.find(isOpen)?.cell.text ?? '',
  });
  const answers = BRACKETS.map((value) => ({ value, label: message(`past_results.answer.${value}`) }));
  const unbracketed = (entry: Entry): Entry => ({
    ...entry,
    cells: entry.cells.map((one) =>
      isOpen(one) ? { ...one, cell: { ...one.cell, text: one.cell.text.slice(1, -1) } } : one,
    ),
  });
  return {
    value: chosen === 'dropped' ? entries.map(unbracketed) : entries,
    questions: [{ option: 'brackets', text, answers, is_answered: chosen !== undefined }],
  };
}

/** Reads a count. Only one reading of 1,250 is a whole number, so a count raises no question. */
export function countIn(cell: Cell): number | null {
  const { point = NaN, comma = NaN } = numberIn(cell)?.values ?? {};
  const count = Math.max(point, comma);
  return Number.isInteger(count) && count >= 0 && count <= MAX_PLAYERS ? count : null;
}

function valueIn(figure: Figure, cell: Cell, { mark, currency }: NumberStyle): number | null {
  if (figure === 'knockouts') return countIn(cell);
  if (figure === 'place') {
    const place = placeIn(cell.text)?.place ?? countIn(cell) ?? Infinity;
    return place <= MAX_PLAYERS ? place : null;
  }
  const value = numberIn(cell)?.values[mark] ?? NaN;
  if (figure === 'points') return Math.abs(value) <= MAX_POINTS ? toPoints(value) : null;
  const decimals = decimalsOf(currency);
  const amount = Math.round(rounded(value, decimals) * 10 ** decimals);
  return amount >= 0 && amount <= MAX_MONEY ? amount : null;
}

function figureIn(figure: Figure, cell: Cell, style: NumberStyle): number | null | Message {
  const { text } = cell;
  if (saysPlayed(text) || saysNotApplicable(text)) return null;
  if (figure === 'place' && isNoResult(text)) return null;
  if (isDash(text)) return 0;
  const value = valueIn(figure, cell, style);
  if (value !== null) return figure === 'place' && value === 0 ? null : value;
  const kind = figure === 'place' || figure === 'points' || figure === 'knockouts' ? figure : 'amount';
  return message(`past_results.not_${kind}`, { cell: text.slice(0, 40) });
}

/** Reads an entry's figures. One that can't be read is unknown, and `fault` says why of the first. */
export function figuresOf({ cells }: Entry, style: NumberStyle): { figures: WrittenFigures; fault: Message | null } {
  const figures: WrittenFigures = {};
  let fault: Message | null = null;
  for (const { figure, cell } of cells) {
    if (figure === null || cell.text === '') continue;
    const value = figureIn(figure, cell, style);
    if (typeof value === 'object') fault ??= value;
    figures[figure] = typeof value === 'number' ? value + (figures[figure] ?? 0) : null;
  }
  return { figures, fault };
}

/** Finds a currency sign that is written beside an amount, and that is not the venue's. */
export function foreignSignIn(entries: readonly Entry[], currency: string): string | undefined {
  const own = new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay: 'narrowSymbol' }).format(0);
  const isForeign = (sign: string): boolean =>
    /^[A-Z]{3}$/.test(sign) ? sign !== currency : /\p{Sc}$/u.test(sign) && !own.includes(sign.slice(-1));
  return entries
    .flatMap(({ cells }) => cells.filter(({ figure }) => mayHaveDecimals(figure) && figure !== 'points'))
    .map(({ cell }) => numberIn(cell)?.currency ?? '')
    .find(isForeign);
}
