import { fitsGrid, isLikeName, isNoResult } from '../cells/cell-kinds.ts';
import type { DateFinder } from '../cells/written-dates.ts';
import { placeIn } from '../cells/written-places.ts';
import { isFigure, isNamePart, type ResultColumn } from '../columns.ts';
import { figureNamedBy, headsOtherDates, isSummary, mentionsTotal } from './headings.ts';
import { isMostly, listColumnsOf } from './list-columns.ts';

/** A table's top is its headings, with enough of each column's values to tell what the column holds. */
export class TableTop {
  constructor(
    private readonly headings: readonly string[],
    private readonly rows: readonly (readonly string[])[],
    private readonly dates: DateFinder,
  ) {}

  /** Gives the meaning of each column. */
  columns(): ResultColumn[] {
    const isName = (text: string): boolean => isLikeName(text) && this.dates.find(text) === null;
    const has_dates_across = this.headings.some((text) => this.dates.isPlainlyDate(text));
    // In a grid's corner, "Date" heads the row of nights, and has the names under it.
    const columns = listColumnsOf(this.headings, this.rows).map((column, at) =>
      column === 'date' && has_dates_across && this.#mostly(at, isName) ? 'skip' : column,
    );
    const has_name = columns.some(isNamePart);
    const nights = this.#nightColumns(has_name);
    if (nights.length > 0 && !columns.includes('date')) return this.#nightsAcross(columns, nights);
    const date_at = columns.findIndex(
      (column, at) =>
        ['skip', 'tournament'].includes(column) &&
        !headsOtherDates(this.headings[at] ?? '') &&
        this.#mostly(at, this.#isDateUnder(column)),
    );
    if (!columns.includes('date') && date_at >= 0) columns[date_at] = 'date';
    return has_name || columns.includes('place') ? columns : this.#nightsDown(columns);
  }

  /** Under a heading such as "Night", even a spreadsheet's count of days is a date. */
  #isDateUnder(column: ResultColumn): (text: string) => boolean {
    return (text) => this.dates.isPlainlyDate(text) || (column === 'tournament' && /^\d{5}$/.test(text));
  }

  #mostly(at: number, fits: (text: string) => boolean): boolean {
    const values = this.rows.map((cells) => cells[at] ?? '').filter((text) => text && text !== this.headings[at]);
    return isMostly(values, fits);
  }

  /** One result is enough, so that a column with many faults has them reported, and is not passed over. */
  #mayHoldResults(at: number): boolean {
    const values = this.rows.map((cells) => cells[at] ?? '').filter((text) => !isNoResult(text));
    return values.length === 0 || values.some(fitsGrid);
  }

  /** Finds the headings that are dates. With no heading for the names, they must be most of the row. */
  #nightColumns(has_name: boolean): number[] {
    const { headings, dates } = this;
    const isNight = (text: string): boolean =>
      (has_name || /^\d{5}$/.test(text) ? dates.find(text) !== null : dates.isPlainlyDate(text)) &&
      !mentionsTotal(text);
    const nights = [...headings.keys()].filter((at) => isNight(headings[at] ?? ''));
    const others = headings.filter((text) => text && !isNight(text) && !isSummary(text));
    return has_name || (nights.length > 1 && nights.length > others.length) ? nights : [];
  }

  /** A night or a player may be merged over several columns, each with its own heading in the next row. */
  #spreadMerged(columns: ResultColumn[], meaning: ResultColumn): void {
    let is_under_it = false;
    for (const at of columns.keys()) {
      if (this.headings[at]) is_under_it = columns[at] === meaning;
      else if (is_under_it && figureNamedBy(this.rows[0]?.[at] ?? '')) columns[at] = meaning;
    }
  }

  #nightsAcross(named: readonly ResultColumn[], nights: readonly number[]): ResultColumn[] {
    const columns = named.map((column): ResultColumn => (isNamePart(column) ? column : 'skip'));
    for (const at of nights) columns[at] = 'night';
    this.#spreadMerged(columns, 'night');
    const name_at = columns.findIndex((column, at) => column === 'skip' && this.#mostly(at, isLikeName));
    if (!columns.some(isNamePart) && name_at >= 0) columns[name_at] = 'name';
    return columns;
  }

  /** With a row for each night, the other headings are either players or places. */
  #nightsDown(named: readonly ResultColumn[]): ResultColumn[] {
    const across = named.map((column, at): ResultColumn => {
      const heading = this.headings[at] ?? '';
      if (column !== 'skip') return isFigure(column) ? 'skip' : column;
      if (placeIn(heading)) return this.#mostly(at, isLikeName) ? 'finisher' : 'skip';
      const is_player = isLikeName(heading) && !isSummary(heading);
      return is_player && this.#mayHoldResults(at) ? 'player' : 'skip';
    });
    this.#spreadMerged(across, 'player');
    const count = (meaning: ResultColumn): number => across.filter((column) => column === meaning).length;
    const unlikely = count('player') > Math.max(1, count('finisher')) ? 'finisher' : 'player';
    return across.map((column) => (column === unlikely ? 'skip' : column));
  }
}
