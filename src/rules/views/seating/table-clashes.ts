import { z } from 'zod';
import { nameKey } from '../../core/name-matching.ts';
import { isStillIn, stillIn } from '../../entries/field.ts';
import { openTables, type TableState } from '../../seating/seating.ts';
import type { Tournament } from '../../tournament/tournament.ts';

/** A clash is the tables and players that a tournament shares with another in the room. Tables are matched by name. */
export const TableClash = z.object({
  tournament_id: z.string(),
  tournament_name: z.string(),
  table_ids: z.array(z.string()).describe("This tournament's tables that the other has open too"),
  player_ids: z.array(z.string()).describe('Those still in both'),
});
export type TableClash = z.infer<typeof TableClash>;

export function tableNamesOf({ seating }: Tournament, states: readonly TableState[]): string[] {
  return [...seating.tables.values()].flatMap(({ name, state }) => (states.includes(state) ? name : []));
}

export function clashesOf(tournament: Tournament, others: readonly Tournament[]): TableClash[] {
  return others.flatMap((other) => {
    const taken = new Set(tableNamesOf(other, ['open']).map(nameKey));
    const table_ids = openTables(tournament.seating)
      .filter(({ name }) => taken.has(nameKey(name)))
      .map(({ id }) => id);
    const player_ids = stillIn(tournament.field).filter((id) => isStillIn(other.field, id));
    return table_ids.length + player_ids.length > 0
      ? [{ tournament_id: other.id, tournament_name: other.name, table_ids, player_ids }]
      : [];
  });
}
