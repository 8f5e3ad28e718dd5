import { tableOf } from '../../seating/seating.ts';
import { isEventOfSlice, type Event } from '../events.ts';
import { isOver, type Tournament } from '../tournament.ts';

export const LINK_ENDS = ['tournament_over', 'table_closed'] as const;
export type LinkEnd = (typeof LINK_ENDS)[number];

/** A link that has stopped working shows its page this much longer, so that the table sees how it ended. */
export const SHOWN_AFTER_END_MS = 10 * 60_000;

/** Says why a table's link has stopped working, or gives null. It is never stored, so an undo brings the link back. */
export function linkEndOf(tournament: Tournament, table_id: string): LinkEnd | null {
  if (isOver(tournament)) return 'tournament_over';
  return tableOf(tournament.seating, table_id).state === 'open' ? null : 'table_closed';
}

/** Keeps the time at which each link stopped working, and forgets it if the link works again. */
export function noteLinkEnds(tournament: Tournament, event: Event, at_ms: number): void {
  if (event.type !== 'seating.table_set' && !isEventOfSlice('tournament', event)) return;
  const { newest_ids, ended_at_ms } = tournament.table_links;
  for (const table_id of newest_ids.keys()) {
    if (!linkEndOf(tournament, table_id)) ended_at_ms.delete(table_id);
    else if (!ended_at_ms.has(table_id)) ended_at_ms.set(table_id, at_ms);
  }
}

/** Says why a link shows nothing any more, or gives null if it works or has only just stopped. */
export function pastLinkEndOf(tournament: Tournament, table_id: string, now_ms: number): LinkEnd | null {
  const ended_at_ms = tournament.table_links.ended_at_ms.get(table_id) ?? now_ms;
  return now_ms - ended_at_ms >= SHOWN_AFTER_END_MS ? linkEndOf(tournament, table_id) : null;
}
