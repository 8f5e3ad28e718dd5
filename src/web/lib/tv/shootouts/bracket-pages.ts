import { sectionOf, type Section } from '#lib/shootouts/bracket/sections.ts';
import type { Bracket, BracketMatch } from '#rules/views/shootouts/bracket.ts';

// A TV is read from far off, so a page holds only so much, whatever its resolution.
const MATCHES_HIGH = 8;
const FULL_TABLES = 4;
const ROWS_HIGH = 12;

function inGroupsOf<Item>(size: number, items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/**
 * Cuts a heads-up bracket into pages of one or two sections. From the last 16 on it is all on one page. Before that, the
 * pages have the round that is in play, and the next.
 */
export function headsUpPages(bracket: Bracket, is_portrait: boolean): Section[][] {
  const { round, rounds } = bracket;
  const tables = rounds[round - 1]?.table_count ?? 0;
  if (tables > MATCHES_HIGH) {
    const sections = Array.from({ length: tables / MATCHES_HIGH }, (_, index) =>
      sectionOf(bracket, { round, columns: 2, matches: MATCHES_HIGH, first: index * MATCHES_HIGH }),
    );
    return inGroupsOf(2, sections);
  }
  const whole = rounds.filter(({ table_count }) => table_count <= MATCHES_HIGH);
  return [is_portrait ? inGroupsOf(2, whole) : [whole]];
}

export interface TablesPage {
  round: number;
  matches: BracketMatch[];
}

/** Cuts a shootout into pages: the tables of the round in play, and then who came through each round before it. */
export function shootoutPages({ round: current, rounds }: Bracket): TablesPage[] {
  return rounds
    .slice(0, current)
    .reverse()
    .flatMap(({ round, matches }) => {
      const shown = matches.map((match) => ({
        ...match,
        players: match.players.filter(({ outcome }) => round === current || outcome === 'through'),
      }));
      // A card's title and its margins take as much room as two of its players.
      const rows = Math.max(...shown.map(({ players }) => players.length)) + 2;
      const size = FULL_TABLES * Math.max(1, Math.floor(ROWS_HIGH / rows));
      return inGroupsOf(size, shown).map((page) => ({ round, matches: page }));
    });
}
