import { tableOf } from '../../seating/seating.ts';
import { isOver, type Tournament } from '../tournament.ts';

export const LINK_ENDS = ['tournament_over', 'table_closed'] as const;
export type LinkEnd = (typeof LINK_ENDS)[number];

/** Says why a table's link has stopped working, or gives null. It is never stored, so an undo brings the link back. */
export function linkEndOf(tournament: Tournament, table_id: string): LinkEnd | null {
  if (isOver(tournament)) return 'tournament_over';
  return tableOf(tournament.seating, table_id).state === 'open' ? null : 'table_closed';
}
