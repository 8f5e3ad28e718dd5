import type { Write } from '#lib/outbox/outbox-entry.ts';
import type { TicketView } from '#rules/views/tickets/ticket-view.ts';

/** Names the ticket in a request, with what the admin saw of it, so that two admins can't both act on it. */
export function partsFor({ id, player_id, value, event_id, last_day }: TicketView): {
  id: string;
  seen: Record<string, unknown>;
} {
  return { id, seen: { player_id, value, event_id, last_day } };
}

export function labelFor(
  { name, player_id }: TicketView,
  title: string,
): Pick<Write, 'title' | 'detail' | 'holder_id'> {
  return { title, detail: name, holder_id: player_id };
}
