import { readChips, readSeconds } from './cells.ts';

/** In the order in which they are tried, so that "BB ante" is not taken for the big blind. */
const HEADINGS = {
  bb_ante: /^(bb|big blind|button) ?antes?\b|^bba$|^antes? (bb|big blind)/,
  ante: /^antes?$/,
  small_bet: /^small (bet|limit)$|^completion$/,
  big_bet: /^big (bet|limit)$/,
  limits: /^(limits?|stakes)$/,
  bring_in: /^bring ?in$/,
  small_blind: /^(sb|sm|small|little)( blinds?)?( sb)?$/,
  big_blind: /^(bb|big|large)( blinds?)?( bb)?$/,
  blinds: /^(blinds?|sb bb)$/,
  length: /^((level|round|blinds?) )?(duration|length|minutes|mins?)\b/,
  time: /^((level|round) )?time( min\w*)?$/,
  break_after: /^breaks?\b/,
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

/** A "Time" that rises from row to row is when each level starts, and not how long it lasts. */
export function withLengthColumn({ time, ...columns }: Columns, rounds: readonly (readonly string[])[]): Columns {
  const times = rounds.map((row) => Number((row[time ?? -1] ?? '').replace(/\D/g, '')));
  const is_rising = times.length > 1 && times.every((at, index) => index === 0 || at > (times[index - 1] ?? 0));
  return { ...columns, length: columns.length ?? (is_rising ? undefined : time) };
}

const LONGEST_LIKELY_SECONDS = 120 * 60;

/** Antes grow with the blinds, and lengths don't. */
function looksLikeLengths(cells: string[]): boolean {
  const lengths = cells.map((cell) => readSeconds(cell) ?? Infinity);
  return Math.max(...lengths) <= Math.min(LONGEST_LIKELY_SECONDS, 3 * Math.min(...lengths));
}

function isCount(cells: string[]): boolean {
  const counts = cells.map((cell) => Number(cell.replace(/^(level|round|l)\s*/i, '')));
  // A sheet may number its breaks too.
  const steps = counts.slice(1).map((count, at) => count - (counts[at] ?? 0));
  return steps.every((step) => step === 1 || step === 2) && (counts[0] === 1 || steps.length > 1);
}

/** Lengths may be cut late in the night, but plain numbers that only ever grow could as well be antes. */
function couldBeAntes(cells: string[]): boolean {
  const amounts = cells.map((cell) => readChips(cell) ?? NaN);
  return new Set(amounts).size > 1 && amounts.every((amount, at) => amount >= (amounts[at - 1] ?? 0));
}

/** With no header: a count of the levels if there is one, the blinds, then an ante and a length in either order. */
export function guessColumns(rounds: readonly (readonly string[])[]): Columns | null {
  const cellsAt = (index: number): string[] => rounds.map((row) => row[index] ?? '');
  const width = Math.max(0, ...rounds.map((row) => row.length));
  const used = Array.from({ length: width }, (_, index) => index).filter((index) => cellsAt(index).some(Boolean));
  const [first, ...others] = used.slice(used.length > 1 && isCount(cellsAt(used[0] ?? 0)) ? 1 : 0);
  if (first === undefined) return null;

  const is_paired = cellsAt(first).every((cell) => cell.includes('/'));
  const columns: Columns = is_paired ? { blinds: first } : { small_blind: first, big_blind: others.shift() };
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
  if (columns.length !== undefined && columns.ante === undefined && couldBeAntes(cellsAt(columns.length))) return null;
  return (columns.blinds ?? columns.big_blind) === undefined ? null : columns;
}
