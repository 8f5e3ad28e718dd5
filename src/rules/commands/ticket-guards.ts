import { receiptLinesOf } from '../accounts/posting-lines.ts';
import { postingEventsIn } from '../accounts/postings.ts';
import { refuse, type Refusal } from '../core/refusal.ts';
import { sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import type { UndatedLine } from '../money/money-lines.ts';
import { describeStep } from '../tickets/describe-steps.ts';
import { isUnspent, ticketIdOf, type Ticket, type TicketStep } from '../tickets/ticket.ts';
import { awardedTickets, type AwardedTicket } from '../tournament/satellites/awarded-tickets.ts';
import type { Tournament } from '../tournament/tournament.ts';
import { nameOf, type VenueContext } from './venue/venue-action.ts';

export function refuseFor(
  reason: 'ticket_used' | 'ticket_used.since' | 'ticket_used.result',
  step: TicketStep,
  context: Pick<VenueContext, 'playerName'>,
): Refusal {
  return refuse(reason, { step: describeStep(step, (player_id) => nameOf(player_id, context)) });
}

export function requireUnspent(ticket: Ticket, context: Pick<VenueContext, 'playerName'>): Refusal | null {
  const last = ticket.steps.at(-1);
  return last && !isUnspent(ticket) ? refuseFor('ticket_used', last, context) : null;
}

/** What is put back after an undo took one player's ticket, and took it whole, so it needs that ticket as it was. */
export function requireHeld(
  { ticket_id, player_id, value }: { ticket_id: string; player_id: string; value: Money },
  context: VenueContext,
): Refusal | null {
  const ticket = context.findTicket(ticket_id);
  if (ticket?.value !== value) return refuse('ticket_gone');
  const last = ticket.steps.at(-1);
  if (last && !isUnspent(ticket)) return refuseFor('ticket_used.since', last, context);
  if (context.idsOf(player_id).includes(ticket.player_id)) return null;
  return refuse('ticket_not_theirs', { player: nameOf(player_id, context), holder: nameOf(ticket.player_id, context) });
}

function takenBy({ method, amount }: UndatedLine): Money {
  return method === 'ticket' ? amount : -amount;
}

/** Every action passes this guard, so a ticket is used once however it comes about: by a sale, a correction or a redo. */
export function requireTicketsHeld(
  events: readonly { type: string }[],
  own_lines: readonly UndatedLine[],
  context: VenueContext,
): Refusal | null {
  const lines = [...own_lines, ...postingEventsIn({ events }).flatMap(receiptLinesOf)];
  for (const [ticket_id, own] of Map.groupBy(lines, (line) => line.ticket_id)) {
    if (!ticket_id) continue;
    const value = sum(own.map(takenBy));
    const refusal = value > 0 && requireHeld({ ticket_id, player_id: own[0]?.player_id ?? '', value }, context);
    if (refusal) return refusal;
  }
  return null;
}

/** Refuses an action that has taken away or revalued one of the tickets `before`, if anyone has done something with it. */
export function requireLostTicketsUnused(
  tournament: Tournament,
  before: readonly AwardedTicket[],
  context: VenueContext,
): Refusal | null {
  if (before.length === 0) return null;
  const values = new Map(awardedTickets(tournament).map(({ player_id, value }) => [player_id, value]));
  for (const { player_id, value } of before) {
    if (values.get(player_id) === value) continue;
    const steps = context.findTicket(ticketIdOf(tournament.id, player_id))?.steps ?? [];
    const step = steps.findLast(({ kind }) => kind !== 'terms_changed');
    if (step) return refuseFor('ticket_used.result', step, context);
  }
  return null;
}
