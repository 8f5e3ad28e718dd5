import { z } from 'zod';
import { openTables } from '../../seating/seating.ts';
import { isOver, type Tournament } from '../../tournament/tournament.ts';

export const LinkRow = z.object({
  table_id: z.string(),
  link_id: z.string().describe('It changes when the link is replaced. It is not the key'),
  is_trusted: z.boolean(),
});
export type LinkRow = z.infer<typeof LinkRow>;

/** Lists the links that work now, in the order of their tables. */
export function linkRows(tournament: Tournament): LinkRow[] {
  const { by_table } = tournament.table_links;
  if (by_table.size === 0 || isOver(tournament)) return [];
  return openTables(tournament.seating).flatMap(({ id: table_id }) => {
    const link = by_table.get(table_id);
    return link ? [{ table_id, link_id: link.id, is_trusted: link.is_trusted }] : [];
  });
}
