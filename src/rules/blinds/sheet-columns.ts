import { readChips, readSeconds } from './cells.ts';

/** In the order in which they are tried, so that "BB ante" is not taken for the big blind. */
const HEADINGS = {
  bb_ante: /^(bb|big blind|button) ?ante$|^bba$|^ante bb$/,
  ante: /^antes?$/,
  small_bet: /^small (bet|limit)$|^completion$/,
  big_bet: /^big (bet|limit)$/,
  limits: /^(limits?|stakes)$/,
  bring_in: /^bring ?in$/,
  small_blind: /^(sb|small|small blinds?)$/,
  big_blind: /^(bb|big|big blinds?)$/,
  blinds: /^(blinds?|sb bb)$/,
  length: /^((level|round) )?(duration|length|minutes|mins?)\b/,
  time: /^((level|round) )?time( min\w*)?$/,
  game: /^game/,
  chip_up: /^(colou?r|chip) ?(up|race)/,
  notes: /^(notes?|comments?|remarks?)$/,
};

export type Heading = keyof typeof HEADINGS;
export type Columns = Partial<Record<Heading, number>>;

/** Null if the row is not a header. */
export function columnsNamedIn(row: readonly string[]): Columns | null {
  const words = row.map((cell) =>
    cell
      .toLowerCase()
      .replace(/[^a-z]+/g, ' ')
      .trim(),
  );
  const columns: Columns = {};
  words.forEach((word, index) => {
    const heading = (Object.keys(HEADINGS) as Heading[]).find((each) => HEADINGS[each].test(word));
    if (heading) columns[heading] ??= index;
  });
  const { big_blind, blinds, limits, big_bet } = columns;
  return (big_blind ?? blinds ?? limits ?? big_bet) === undefined ? null : columns;
}

const LONGEST_LIKELY_SECONDS = 120 * 60;

/** Antes grow with the blinds, and lengths don't. */
function looksLikeLengths(cells: string[]): boolean {
  const lengths = cells.map((cell) => readSeconds(cell) ?? Infinity);
  return Math.max(...lengths) <= Math.min(LONGEST_LIKELY_SECONDS, 3 * Math.min(...lengths));
}

/** With no header: a count of the levels if there is one, the blinds, then an ante and a length in either order. */
export function guessColumns(rounds: readonly (readonly string[])[]): Columns | null {
  const cellsAt = (index: number): string[] => rounds.map((row) => row[index] ?? '');
  const width = Math.max(0, ...rounds.map((row) => row.length));
  const used = Array.from({ length: width }, (_, index) => index).filter((index) => cellsAt(index).some(Boolean));
  const counts = cellsAt(used[0] ?? 0).map((cell) => Number(cell.replace(/^(level|round|l)\s*/i, '')));
  const is_counted =
    counts.every((count, at) => count === (counts[0] ?? 0) + at) && (counts[0] === 1 || counts.length > 1);
  const [first, ...others] = used.slice(is_counted && used.length > 1 ? 1 : 0);
  if (first === undefined) return null;

  const columns: Columns = cellsAt(first).every((cell) => cell.includes('/'))
    ? { blinds: first }
    : { small_blind: first, big_blind: others.shift() };
  for (const index of others) {
    const cells = cellsAt(index);
    const heading = looksLikeLengths(cells)
      ? 'length'
      : cells.every((cell) => readChips(cell) !== null)
        ? 'ante'
        : 'notes';
    if (columns[heading] !== undefined) return null;
    columns[heading] = index;
  }
  return (columns.blinds ?? columns.big_blind) === undefined ? null : columns;
}
