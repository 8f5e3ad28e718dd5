import { message, ordinal, type Message } from '../../core/message.ts';
import { mentionsTotal } from '../layout/headings.ts';
import type { SheetRow, Table } from '../layout/tables.ts';
import { isMostly } from '../layout/list-columns.ts';
import type { ListedNight } from './listed-night.ts';
import { whereIs } from './row-notes.ts';

// Every cell of a misread sheet can look sound. These checks are on what the cells come to, whatever the sheet's shape.

/** By chance, points rise this often with no fall in fewer than one sheet in 250. */
const FEWEST_TELLING_RISES = 8;

interface PlacedResult {
  row: SheetRow;
  place: number;
  points?: number | null;
}

/** Finds a place that a tie has taken already, as when two games have run together. */
function placeTaken(results: readonly PlacedResult[]): Message | null {
  const ties = Map.groupBy(results, ({ place }) => place);
  let above = { place: 0, count: 0 };
  for (const [place, tied] of ties) {
    const [first] = tied;
    if (first && place < above.place + above.count)
      return message('past_results.place_is_taken', {
        where: whereIs(first.row),
        place: ordinal(place),
        tied_place: ordinal(above.place),
        count: above.count,
      });
    above = { place, count: tied.length };
  }
  return null;
}

/** Points that grow down the places show that the places are the order of going out, or that a column is another table's. */
function pointsAgainstPlaces(results: readonly PlacedResult[]): Message | null {
  const scored = results.flatMap(({ row, place, points }) =>
    typeof points === 'number' ? { row, place, points } : [],
  );
  const [best, worst] = [scored[0], scored.at(-1)];
  if (!best || !worst || best.place === worst.place || best.points >= worst.points) return null;
  const steps = scored.slice(1).map(({ points }, at) => points - (scored[at]?.points ?? 0));
  if (!isMostly(steps.filter(Boolean), (step) => step > 0)) return null;
  return message('past_results.points_against_places', {
    where: whereIs(worst.row),
    place: ordinal(worst.place),
    best_place: ordinal(best.place),
  });
}

/** Says why one night's places don't look like those of a tournament. */
export function doubtAboutPlaces(results: readonly PlacedResult[]): Message | null {
  const best_first = results.toSorted((a, b) => a.place - b.place);
  return placeTaken(best_first) ?? pointsAgainstPlaces(best_first);
}

/** Doubts each night after the first, if nobody's points ever fall. Less will do where they are headed as a total. */
export function withRunningTotalsDoubted(nights: ListedNight[], tables: readonly Table[]): ListedNight[] {
  const latest = new Map<number, number>();
  let rises = 0;
  for (const { player, points } of nights.flatMap(({ results }) => results)) {
    if (points === null) continue;
    const before = latest.get(player) ?? points;
    if (points < before) return nights;
    if (points > before) rises += 1;
    latest.set(player, points);
  }
  const is_headed_so = tables.some(({ header, columns }) =>
    mentionsTotal(header?.cells[columns.indexOf('points')] ?? ''),
  );
  if (rises < (is_headed_so ? 2 : FEWEST_TELLING_RISES)) return nights;
  return nights.map((night, index) =>
    index === 0 ? night : { ...night, doubt: message('past_results.running_totals') },
  );
}
