import { columnsFor, isVague, plainHeading } from '../../players/lists/columns.ts';
import { hasCurrencySign, isLikeName, isNumeric, roughValueOf } from '../cells/cell-kinds.ts';
import { placeIn } from '../cells/written-places.ts';
import { isNamePart, SHARED_RESULT_COLUMNS, type ResultColumn } from '../columns.ts';
import {
  BOUNTY_HEADINGS,
  BUY_IN_HEADINGS,
  HEADINGS,
  PERHAPS_PLACE_HEADINGS,
  TOTAL_POINTS_HEADINGS,
} from './heading-words.ts';
import { figureNamedBy, isSummary } from './headings.ts';

type Cells = readonly string[];

const MORE_PURCHASES = /rebuy|reentr|addon/;
const MORE_POINTS = /bonus|points|pts/;

export function isMostly<Item>(items: readonly Item[], fits: (item: Item) => boolean): boolean {
  return items.filter(fits).length * 2 > items.length;
}

function nameColumnsOf(headings: Cells, rows: readonly Cells[]): ResultColumn[] {
  // "Players" heads the names in one sheet, and their number in another.
  const names = headings.map((heading, at) =>
    isMostly(
      rows.flatMap((cells) => (cells[at] !== heading && cells[at]) || []),
      isNumeric,
    )
      ? ''
      : heading,
  );
  const listed = columnsFor(names);
  const columns = listed.map((column): ResultColumn => {
    if (column === 'nickname' && !listed.some((other) => /^(first_|last_)?name$/.test(other))) return 'name';
    return column === 'name' || column === 'first_name' || column === 'last_name' ? column : 'skip';
  });
  // Beside "Player", a plain "Name" is the tournament's.
  const [player_at, name_at] = [names.findIndex(isVague), headings.map(plainHeading).indexOf('name')];
  if (player_at >= 0 && columns[name_at] === 'name') [columns[player_at], columns[name_at]] = ['name', 'tournament'];
  return columns;
}

/** Gives each column the meaning of its heading, unless its values show that the heading means something else. */
class ListColumns {
  readonly columns: ResultColumn[];
  readonly #plain: string[];
  /** These are the rows of players, with no totals or headers among them. */
  readonly #rows: readonly Cells[];

  constructor(headings: Cells, rows: readonly Cells[]) {
    this.#plain = headings.map(plainHeading);
    this.columns = nameColumnsOf(headings, rows);
    const name_at = this.columns.findIndex(isNamePart);
    const isPlayer = (name = ''): boolean => isLikeName(name) && name !== headings[name_at] && !isSummary(name);
    this.#rows = name_at < 0 ? rows : rows.filter((cells) => isPlayer(cells[name_at]));
  }

  assignAll(): void {
    for (const [meaning, headings] of HEADINGS) this.#assign(meaning, headings, (at) => this.#couldBe(meaning, at));
    this.#assign('bounty_won', BOUNTY_HEADINGS, (at) => this.#isBountyWon(at));
    // A buy-in is all that a player paid only if nothing else was on sale.
    const isOnSale = (heading: string, at: number): boolean =>
      MORE_PURCHASES.test(heading) || (BOUNTY_HEADINGS.has(heading) && this.columns[at] === 'skip');
    if (!this.columns.includes('paid') && !this.#plain.some(isOnSale))
      this.#assign('paid', BUY_IN_HEADINGS, (at) => isMostly(this.#textsAt(at), isNumeric));
    this.#preferTotalOfPoints();
  }

  #assign(meaning: ResultColumn, headings: ReadonlySet<string>, fits: (at: number) => boolean): void {
    const { columns } = this;
    for (const at of columns.keys()) {
      const is_free = SHARED_RESULT_COLUMNS.includes(meaning) || !columns.includes(meaning);
      if (is_free && columns[at] === 'skip' && headings.has(this.#plain[at] ?? '') && fits(at)) columns[at] = meaning;
    }
  }

  #textsAt(at: number): string[] {
    return this.#rows.flatMap((cells) => cells[at] || []);
  }

  /** A cell with no number counts as zero. */
  #valuesAt(at: number): number[] {
    return this.#rows.map((cells) => roughValueOf(cells[at] ?? '') ?? 0);
  }

  #couldBe(meaning: ResultColumn, at: number): boolean {
    const heading = this.#plain[at] ?? '';
    if (PERHAPS_PLACE_HEADINGS.has(heading)) return this.#textsAt(at).some((text) => placeIn(text)?.place === 1);
    // "Won" may be 1 for yes and 0 for no.
    if (meaning === 'prize') return Math.max(...this.#valuesAt(at)) !== 1;
    if (meaning !== 'paid') return true;
    // "Paid" may head ticks, or what was paid out, which is nothing for most. Felt's own export has the slate beside it.
    const is_paid_in = heading !== 'paid' || this.#plain.includes('ontheslate') || !this.#valuesAt(at).includes(0);
    return is_paid_in && isMostly(this.#textsAt(at), isNumeric);
  }

  /** "Bounty" may also head a count of knockouts, or the price on each head, which everyone has. */
  #isBountyWon(at: number): boolean {
    const amounts = this.#valuesAt(at);
    const knockouts_at = this.columns.indexOf('knockouts');
    if (knockouts_at < 0) return amounts.includes(0) && isMostly(this.#textsAt(at), hasCurrencySign);
    return this.#valuesAt(knockouts_at).every((count, row) => count > 0 || amounts[row] === 0);
  }

  /** Where a total adds a bonus to the points for the place, it is the total that the night gave. */
  #preferTotalOfPoints(): void {
    const { columns } = this;
    const isTotal = (heading: string): boolean => heading === 'total' || TOTAL_POINTS_HEADINGS.has(heading);
    const total_at = this.#plain.findIndex(isTotal);
    const parts = this.#plain.flatMap((heading, at) =>
      MORE_POINTS.test(heading) && !isTotal(heading) ? [this.#valuesAt(at)] : [],
    );
    const addsUp = (total: number, row: number): boolean =>
      Math.abs(parts.reduce((rest, values) => rest - (values[row] ?? 0), total)) < 0.02;
    if (columns[total_at] !== 'skip' || parts.length < 2 || !this.#valuesAt(total_at).every(addsUp)) return;
    if (columns.includes('points')) columns[columns.indexOf('points')] = 'skip';
    columns[total_at] = 'points';
  }
}

/** An empty heading ends the table if one of the table's own comes again right after it, as in a key to the points. */
function withoutSideTable(headings: Cells): Cells {
  const repeats = (heading: string, at: number): boolean =>
    figureNamedBy(heading) !== null && headings.indexOf(heading) < at;
  const end = headings.findIndex((heading, at) => headings[at - 1] === '' && repeats(heading, at));
  return end < 0 ? headings : headings.map((heading, at) => (at < end ? heading : ''));
}

/** Gives the meaning that each column would have in a list. `rows` are enough rows to tell what each column holds. */
export function listColumnsOf(headings: Cells, rows: readonly Cells[]): ResultColumn[] {
  const list = new ListColumns(withoutSideTable(headings), rows);
  list.assignAll();
  return list.columns;
}
