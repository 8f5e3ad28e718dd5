import { findVoidedBust, stillIn } from '../../entries/field.ts';
import { eventsOf, findEvent, type Action } from '../../tournament/events.ts';
import type { Tournament } from '../../tournament/tournament.ts';

/** Lists the players who have won a ticket by this action, and those whose ticket it has put back into play. */
export function ticketChangesIn({ config, field }: Tournament, action: Action): Map<string, 'won' | 'taken_back'> {
  const changes: ReturnType<typeof ticketChangesIn> = new Map();
  if (config.payouts.ticket_value === undefined) return changes;
  const hasTakenTicket = (player_id: string): boolean => field.out.get(player_id)?.exit === 'ticket';

  if (findEvent(action, 'tournament.reopened')) {
    // Whoever this action brought in had no ticket to lose.
    const new_ids = new Set(
      [...eventsOf(action, 'seating.seated'), ...eventsOf(action, 'seating.queued')].map(({ player_id }) => player_id),
    );
    for (const id of stillIn(field)) if (!new_ids.has(id)) changes.set(id, 'taken_back');
  }
  for (const { action_id, player_id } of eventsOf(action, 'field.bust_voided'))
    if (findVoidedBust(field, action_id, player_id)?.bust.exit === 'ticket') changes.set(player_id, 'taken_back');

  for (const { player_id } of eventsOf(action, 'seating.left'))
    if (hasTakenTicket(player_id)) changes.set(player_id, 'won');
  const closed = findEvent(action, 'tournament.closed');
  if (closed && !closed.is_rescored && !closed.keeps_winner)
    for (const { player_id, ticket } of closed.results.standings)
      if (ticket && !hasTakenTicket(player_id)) changes.set(player_id, 'won');
  return changes;
}
