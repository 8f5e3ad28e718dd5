import type { Format } from '#lib/format.ts';
import { t } from '#lib/text/tv.ts';
import { describeAge } from './count-age.ts';

interface Countable {
  chips: number | null;
  counted_at_ms?: number | null;
}

export type Leader<Row> = Row & { chips: number; counted_at_ms: number; rank: number };

/** Ranks the players who have a count, biggest first. Equal stacks share a rank. */
export function leadersOf<Row extends Countable>(rows: readonly Row[]): Leader<Row>[] {
  const counted = rows.filter((row): row is Leader<Row> => row.chips !== null).sort((a, b) => b.chips - a.chips);
  let rank = 0;
  return counted.map((row, index) => {
    if (row.chips !== counted[index - 1]?.chips) rank = index + 1;
    return { ...row, rank };
  });
}

/** Says how far a list of leaders can be trusted: how many of the players left it has, and how old its oldest count is. */
export function describeCounts(
  leaders: readonly Leader<unknown>[],
  players_left: number,
  now_ms: number,
  format: Format,
): string {
  const oldest_ms = leaders.reduce((oldest, { counted_at_ms }) => Math.min(oldest, counted_at_ms), now_ms);
  return t('count.coverage', {
    counted: leaders.length,
    players: players_left,
    age: describeAge(oldest_ms, now_ms, format),
  });
}
