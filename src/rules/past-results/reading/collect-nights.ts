import type { Day } from '../../calendar/days.ts';
import { MAX_NAME_LENGTH } from '../../core/limits.ts';
import { isMessage, message, type Message } from '../../core/message.ts';
import { nameKey } from '../../core/name-matching.ts';
import { readPlayer } from '../../players/lists/read-player.ts';
import { spokenKeyOf } from '../../players/same-person.ts';
import { isNoResult } from '../cells/cell-kinds.ts';
import { timeIn } from '../cells/written-dates.ts';
import { withoutFootnoteMark } from '../cells/written-numbers.ts';
import { placeIn } from '../cells/written-places.ts';
import { FIGURES, type Figure } from '../columns.ts';
import { fieldSizeIfComplete, inOrderOfFinish, smallestFieldFor, type PastFigures } from '../past-night.ts';
import { doubtAboutPlaces } from './doubts.ts';
import type { Entry, WrittenNight } from './entry.ts';
import { countIn, figuresOf, type NumberStyle, type WrittenFigures } from './figures.ts';
import type { ListedNight, ListedResult } from './listed-night.ts';
import { whereIs, type RowNotes } from './row-notes.ts';
import type { SheetRow } from '../layout/tables.ts';

interface Draft extends Omit<ListedNight, 'results' | 'doubt'> {
  row: SheetRow;
  results: Map<number, { row: SheetRow; figures: WrittenFigures }>;
}

/** Where others have one of these figures that night, a blank cell is a zero. */
const ZERO_IF_BLANK: readonly Figure[] = ['points', 'prize', 'bounty_won', 'knockouts'];

function resultsOf({ results }: Draft): ListedResult[] {
  const all = [...results.values()];
  const counted = ZERO_IF_BLANK.filter((figure) => all.some(({ figures }) => typeof figures[figure] === 'number'));
  const blanks = Object.fromEntries(FIGURES.map((figure) => [figure, counted.includes(figure) ? 0 : null]));
  return [...results]
    .map(([player, { figures }]) => ({ ...(blanks as PastFigures), ...figures, player }))
    .sort(inOrderOfFinish);
}

function doubtAbout({ results }: Draft): Message | null {
  const placed = [...results.values()].flatMap(({ row, figures: { place, points } }) =>
    place ? { row, place, points } : [],
  );
  return doubtAboutPlaces(placed);
}

/** Gathers entries into nights, and gives each distinct name a number. */
export class NightCollector {
  readonly names: string[] = [];
  readonly #by_text = new Map<string, number | Message>();
  readonly #by_spelling = new Map<string, number>();
  readonly #drafts = new Map<string, Draft>();

  constructor(
    private readonly style: NumberStyle,
    private readonly notes: RowNotes,
  ) {}

  /** Times of day tell a day's games apart, unless a result has a time to itself, as when each says when it was entered. */
  addAll(dated: readonly [Entry, Day][]): void {
    for (const [day, own] of Map.groupBy(dated, ([, one]) => one)) {
      const by_time = Map.groupBy(own, ([{ night }]) => timeIn(night.date));
      const has_games = !by_time.has('') && [...by_time.values()].every(({ length }) => length > 1);
      for (const [entry] of own) this.#add(entry, day, has_games ? timeIn(entry.night.date) : '');
    }
  }

  #add(entry: Entry, day: Day, time: string): void {
    const { row, night, cells } = entry;
    const { figures, fault } = figuresOf(entry, this.style);
    if (fault) {
      const reason = entry.is_from_grid
        ? message('past_results.in_cell', { player: entry.name, date: night.date, fault })
        : fault;
      // An empty cell of a grid is an absence.
      if (!this.notes.passOverCellIfForced(row, reason) || entry.is_from_grid) return;
    }
    const player = this.#playerNamed(withoutFootnoteMark(entry.name));
    if (typeof player !== 'number') return this.notes.unreadable(row, player);
    const draft = this.#draftOf(night, day, time);
    const place = cells.find(({ figure }) => figure === 'place')?.cell.text ?? '';
    draft.field_size ??= place.includes(' ') ? (placeIn(place)?.field_size ?? null) : null;
    this.#addResult(draft, player, row, figures);
  }

  /** Gives the nights, oldest first. With `is_everyone_listed`, a night with no gaps in its places has that many players. */
  nights(is_everyone_listed: boolean): ListedNight[] {
    const by_day = Map.groupBy(this.#drafts.values(), ({ day }) => day);
    const drafts = [...by_day.keys()].sort().flatMap((day) => this.#joined(by_day.get(day) ?? []));
    return drafts.map((draft) => {
      const { day, name, row } = draft;
      const results = resultsOf(draft);
      const at_least = smallestFieldFor(results);
      const field_size = draft.field_size ?? (is_everyone_listed ? fieldSizeIfComplete(results) : null);
      if (field_size !== null && field_size < at_least)
        this.notes.unreadable(row, message('past_results.field_too_small', { field_size, at_least }));
      return { day, name, field_size, results, doubt: doubtAbout(draft) };
    });
  }

  #playerNamed(text: string): number | Message {
    const known = this.#by_text.get(text);
    if (known !== undefined) return known;
    const read = /\p{L}/u.test(text)
      ? readPlayer([text], ['name'])
      : message('past_results.not_a_name', { cell: text.slice(0, 40) });
    const player = isMessage(read)
      ? read
      : (this.#by_spelling.get(spokenKeyOf(read.name)) ?? this.names.push(read.name) - 1);
    if (typeof player === 'number') this.#by_spelling.set(spokenKeyOf(this.names[player] ?? ''), player);
    this.#by_text.set(text, player);
    return player;
  }

  #draftOf({ row, name: written, occurrence, field_size }: WrittenNight, day: Day, time: string): Draft {
    const name = written
      .replace(/\p{Cc}/gu, '')
      .slice(0, MAX_NAME_LENGTH)
      .toWellFormed();
    const key = JSON.stringify([
      day,
      time,
      row.worksheet.name,
      row.worksheet.first_column,
      name && nameKey(name),
      occurrence,
    ]);
    const draft = this.#drafts.get(key) ?? { day, name, row, field_size: null, results: new Map() };
    this.#drafts.set(key, draft);
    if (draft.field_size === null && field_size && !isNoResult(field_size.text)) {
      draft.field_size = countIn(field_size);
      if (draft.field_size === null)
        this.notes.unreadable(row, message('past_results.not_field_size', { cell: field_size.text.slice(0, 40) }));
    }
    return draft;
  }

  /** A player may be listed twice for one night, as in a grid of places and another of points, if the two agree. */
  #addResult({ results }: Draft, player: number, row: SheetRow, figures: WrittenFigures): void {
    const earlier = results.get(player);
    if (!earlier) return void results.set(player, { row, figures });
    const given = FIGURES.filter((figure) => typeof figures[figure] === 'number');
    if (given.some((figure) => (earlier.figures[figure] ?? figures[figure]) !== figures[figure])) {
      const twice = { player: this.names[player] ?? '', where: whereIs(earlier.row) };
      return this.notes.unreadable(row, message('past_results.listed_twice', twice));
    }
    for (const figure of given) earlier.figures[figure] = figures[figure];
  }

  /** Two worksheets tell of one night if they have its day and a player in common, and don't name it differently. */
  #joined(drafts: readonly Draft[]): Draft[] {
    const kept: Draft[] = [];
    const joined = new Set<string>();
    for (const draft of drafts) {
      const keyFor = (other: Draft): string =>
        [kept.indexOf(other), draft.row.worksheet.name, draft.row.worksheet.first_column].join();
      const same = kept.find(
        (other) =>
          other.row.worksheet !== draft.row.worksheet &&
          !joined.has(keyFor(other)) &&
          (!other.name || !draft.name || nameKey(other.name) === nameKey(draft.name)) &&
          [...draft.results.keys()].some((player) => other.results.has(player)),
      );
      if (!same) {
        kept.push(draft);
        continue;
      }
      joined.add(keyFor(same));
      same.name ||= draft.name;
      same.field_size ??= draft.field_size;
      for (const [player, { row, figures }] of draft.results) this.#addResult(same, player, row, figures);
    }
    return kept;
  }
}
