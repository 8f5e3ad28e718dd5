import { columnsFor, isVague, plainHeading } from '../../players/lists/columns.ts';
import type { DateFinder } from '../cells/written-dates.ts';
import { numberIn } from '../cells/written-numbers.ts';
import { isDash, placeIn, saysAbsent, saysNotApplicable, saysPlayed } from '../cells/written-places.ts';
import { isFigure, isNamePart, SHARED_RESULT_COLUMNS, type Figure, type ResultColumn } from '../columns.ts';

/** Each pattern is tried on a heading with its case, accents and spacing taken out. Of two for one meaning, the first wins. */
const HEADINGS: [ResultColumn, RegExp][] = [
  ['date', /^((game|event|tournament|night|play)?dates?(played|andtime|time)?|playedon|datum|dato|fecha|data|pvm)$/],
  ['name', /^(who|speler|spelare|spiller|pelaaja|gracz|hrac|giocatore|jogador|teilnehmer|deelnemer)$/],
  [
    'place',
    /^((final|finish(ing)?)?(places?|placed|placing|placement|positions?|pos)|finish(ed)?|pl|platz(ierung)?|plaats|plats|plass|placering|puesto|posicion|posizione|posicao|lugar|miejsce|sija|classement)$/,
  ],
  ['place', /^(rank(ing)?|rang|results?)$/],
  [
    'points',
    /^((league|night|game)?(points?|pts)(earned|won|scored)?|punkte?|pkt|punten|poang|poeng|puntos|punti|pontos|punkty|pisteet)$/,
  ],
  ['points', /^(score|total(points|pts))$/],
  [
    'prize',
    /^(prizes?(money|won|amount)?|(amount|cash|money)?won|winnings|payout|gewinn|preis(geld)?|prijs|prijzengeld|winst|vinst|gevinst|gains?|prix|premio|vincita|nagroda|wygrana)$/,
  ],
  ['bounty_won', /^(bount(y|ies)(won|winnings|money|cash))$/],
  ['knockouts', /^((numberof|noof)?(knockouts?|kos?|eliminations|elims|hits|kills)|eliminaciones)$/],
  ['paid', /^((total)?(cost|spent|invested)|(total|amount)?paid|ontheslate)$/],
  [
    'field_size',
    /^((number|no|num|total)(of)?(players|entrants|runners)|players|entrants|entries|runners|field(size)?|teilnehmerzahl)$/,
  ],
  [
    'tournament',
    /^((tournament|event|game|night)(name|title)?|title|turnier|toernooi|tournoi|torneo|turnering|week|round)$/,
  ],
  ['currency', /^currency$/],
];

const BUY_IN = /^(buyin|entryfee|entry|einsatz|inleg)$/;
const MORE_PURCHASES = /rebuy|reentr|addon/;
const BOUNTIES = /^bount(y|ies)$/;
const NUMBERED_NIGHT = /^(week|wk|game|night|round|event|spieltag|runde|[wgr])(no)?\d{1,3}$/;
const OF_A_SEASON =
  /^((games?|nights?|events?|tournaments?)?played|nights|games|events|tournaments|wins|cashes|gespielt)$/;
/** "Max", "Min" and "Best" are left out, since they are names too. */
const ABOUT_OTHER_CELLS =
  /^((grand|sub|season|overall|running)?(totals?|sum|average|avg|mean)(points|pts|score|place|finish|position|prizes?|won)?|gesamt(summe|punkte)?|summe|summa|totaal|totalt|totale|schnitt|durchschnitt|gemiddelde?|moyenne|media|count|rank(ing)?|rang|best(of)?\d+|worst|maximum|minimum|highest|lowest|pot|(prize)?pool|net|profit|notes?|comments?|no|nr|winner|host|venue|location)$/;

/** Says whether a row or a column with this label is worked out from the others, or only remarks on them. */
export function isSummary(label: string): boolean {
  const plain = plainHeading(label);
  return ABOUT_OTHER_CELLS.test(plain) || OF_A_SEASON.test(plain) || /^(sub)?totals?\b|\btotal:?$/i.test(label);
}

/** Says whether a table with these headings counts up a whole season for each player. */
export function isOfWholeSeason(headings: readonly string[]): boolean {
  return headings.some((heading) => OF_A_SEASON.test(plainHeading(heading)));
}

/** Says whether headings count nights, as "Week 1" and "Week 2" do, which says nothing of when they were. */
export function numbersNights(headings: readonly string[]): boolean {
  return headings.filter((heading) => NUMBERED_NIGHT.test(plainHeading(heading))).length > 1;
}

export function meaningOf(heading: string): ResultColumn {
  const plain = plainHeading(heading);
  return HEADINGS.find(([, pattern]) => pattern.test(plain))?.[0] ?? 'skip';
}

export function figureNamedBy(heading: string): Figure | null {
  const meaning = meaningOf(heading);
  return isFigure(meaning) ? meaning : null;
}

export function isNumeric(text: string): boolean {
  return numberIn({ text, is_number: false }) !== null;
}

export function isNoResult(text: string): boolean {
  return text === '' || isDash(text) || saysAbsent(text) || saysNotApplicable(text);
}

export function fitsGrid(text: string): boolean {
  return isNoResult(text) || saysPlayed(text) || isNumeric(text) || placeIn(text) !== null;
}

function isLikeName(text: string): boolean {
  return /\p{L}/u.test(text) && !fitsGrid(text);
}

/** A table's top is its headings, with enough of each column's values to tell what the column holds. */
export class TableTop {
  readonly #plain: string[];

  constructor(
    private readonly headings: readonly string[],
    private readonly rows: readonly (readonly string[])[],
    private readonly dates: DateFinder,
  ) {
    this.#plain = headings.map(plainHeading);
  }

  /** Gives the meaning of each column. */
  columns(): ResultColumn[] {
    const columns = this.#byHeading();
    const has_name = columns.some(isNamePart);
    const nights = this.#nightColumns(has_name);
    if (nights.length > 0 && !columns.includes('date')) return this.#nightsAcross(columns, nights);
    const date_at = columns.findIndex(
      (column, at) => ['skip', 'tournament'].includes(column) && this.#mostly(at, this.#isDateUnder(column)),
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
    return values.filter(fits).length * 2 > values.length;
  }

  /** One result is enough, so that a column with many faults has them reported, and is not passed over. */
  #mayHoldResults(at: number): boolean {
    const values = this.rows.map((cells) => cells[at] ?? '').filter((text) => !isNoResult(text));
    return values.length === 0 || values.some(fitsGrid);
  }

  #byHeading(): ResultColumn[] {
    const plain = this.#plain;
    // "Players" heads the names in one sheet, and their number in another.
    const names = this.headings.map((heading, at) => (this.#mostly(at, isNumeric) ? '' : heading));
    const listed = columnsFor(names);
    const columns = listed.map((column): ResultColumn => {
      if (column === 'nickname' && !listed.some((other) => /^(first_|last_)?name$/.test(other))) return 'name';
      return column === 'name' || column === 'first_name' || column === 'last_name' ? column : 'skip';
    });
    // Beside "Player", a plain "Name" is the tournament's.
    const [player_at, name_at] = [names.findIndex(isVague), plain.indexOf('name')];
    if (player_at >= 0 && columns[name_at] === 'name') [columns[player_at], columns[name_at]] = ['name', 'tournament'];
    const assign = (meaning: ResultColumn, pattern: RegExp, fits: (at: number) => boolean = () => true): void => {
      for (const at of columns.keys()) {
        const is_free = SHARED_RESULT_COLUMNS.includes(meaning) || !columns.includes(meaning);
        if (is_free && columns[at] === 'skip' && pattern.test(plain[at] ?? '') && fits(at)) columns[at] = meaning;
      }
    };
    // "Paid" may head a column of ticks.
    const hasAmounts = (at: number): boolean => this.#mostly(at, isNumeric);
    for (const [meaning, pattern] of HEADINGS) assign(meaning, pattern, meaning === 'paid' ? hasAmounts : undefined);
    // A buy-in is all that a player paid only if nothing else was on sale.
    if (!columns.includes('paid') && !plain.some((heading) => MORE_PURCHASES.test(heading)))
      assign('paid', BUY_IN, hasAmounts);
    // Without a count of knockouts beside it, "Bounties" may be that count.
    const isMoney = (at: number): boolean => this.#mostly(at, (text) => /\p{Sc}/u.test(text));
    assign('bounty_won', BOUNTIES, (at) => columns.includes('knockouts') || isMoney(at));
    return columns;
  }

  /** Finds the headings that are dates. With no heading for the names, they must be most of the row. */
  #nightColumns(has_name: boolean): number[] {
    const { headings, dates } = this;
    const isNight = (text: string): boolean =>
      has_name || /^\d{5}$/.test(text) ? dates.find(text) !== null : dates.isPlainlyDate(text);
    const nights = [...headings.keys()].filter((at) => isNight(headings[at] ?? ''));
    const others = headings.filter((text) => text && !isNight(text) && !isSummary(text) && meaningOf(text) === 'skip');
    return has_name || (nights.length > 1 && nights.length > others.length) ? nights : [];
  }

  #nightsAcross(named: readonly ResultColumn[], nights: readonly number[]): ResultColumn[] {
    const columns = named.map((column): ResultColumn => (isNamePart(column) ? column : 'skip'));
    for (const at of nights) columns[at] = 'night';
    // A date may be merged over several columns, each with its own heading in the next row.
    for (const at of columns.keys()) {
      const continues = !this.headings[at] && columns[at - 1] === 'night';
      if (continues && figureNamedBy(this.rows[0]?.[at] ?? '')) columns[at] = 'night';
    }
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
      const is_player = isLikeName(heading) && !isSummary(heading) && !BUY_IN.test(this.#plain[at] ?? '');
      return is_player && this.#mayHoldResults(at) ? 'player' : 'skip';
    });
    const count = (meaning: ResultColumn): number => across.filter((column) => column === meaning).length;
    const unlikely = count('player') > Math.max(1, count('finisher')) ? 'finisher' : 'player';
    return across.map((column) => (column === unlikely ? 'skip' : column));
  }
}
