import { receiptLinesOf } from '../accounts/posting-lines.ts';
import { postingEventsIn } from '../accounts/postings.ts';
import { message } from '../core/message.ts';
import { invalid, refuse, type Refusal } from '../core/refusal.ts';
import { sum, totalOf } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import type { UndatedLine } from '../money/money-lines.ts';
import { flightOf } from '../multi-day/days.ts';
import type { Config } from '../settings/config.ts';
import { describeStep } from '../tickets/describe-steps.ts';
import {
  hasExpired,
  isUnspent,
  ticketIdOf,
  type Ticket,
  type TicketLookups,
  type TicketStep,
} from '../tickets/ticket.ts';
import { awardedTickets, type AwardedTicket } from '../tournament/satellites/awarded-tickets.ts';
import type { Tournament } from '../tournament/tournament.ts';
import { nameOf, type VenueContext } from './venue/venue-action.ts';

export function refuseForTicketStep(
  reason: 'ticket_used' | 'ticket_used.since' | 'ticket_used.result',
  step: TicketStep,
  context: Pick<VenueContext, 'playerName'>,
): Refusal {
  return refuse(reason, { step: describeStep(step, (player_id) => nameOf(player_id, context)) });
}

export function requireUnspent(ticket: Ticket, context: Pick<VenueContext, 'playerName'>): Refusal | null {
  const last = ticket.steps.at(-1);
  return last && !isUnspent(ticket) ? refuseForTicketStep('ticket_used', last, context) : null;
}

/** An event of several days has its final day's name, so a ticket for either is good on any of its days. */
function requireOwnEvent({ event_id, event, value: amount, currency }: Ticket, tournament: Tournament): Refusal | null {
  const own_ids = [tournament.id, tournament.day?.event_id, flightOf(tournament)?.final_id];
  if (event_id === null || own_ids.includes(event_id)) return null;
  const value = { amount, currency };
  return event
    ? refuse('ticket_does_not_fit.event', { value, event: event.name, is_cancelled: event.is_cancelled })
    : refuse('ticket_does_not_fit.unknown_event', { value });
}

/** Says why an unspent ticket can't be spent in this tournament at that time, if it can't. */
export function requireTicketFits(ticket: Ticket, tournament: Tournament, at_ms: number): Refusal | null {
  const { satellite, currency } = ticket;
  const value = { amount: ticket.value, currency };
  if (satellite.id === tournament.id) return refuse('ticket_does_not_fit.own_satellite');
  if (currency !== tournament.currency) return refuse('ticket_does_not_fit.currency', { value });
  return (
    requireOwnEvent(ticket, tournament) ?? (hasExpired(ticket, at_ms) ? refuse('ticket_expired', { value }) : null)
  );
}

/** Refuses a satellite's settings if they name an event that Felt doesn't know, since no ticket could then be spent. */
export function requireTicketEventKnown(
  { payouts }: Partial<Pick<Config, 'payouts'>>,
  { findTicketEvent }: Pick<TicketLookups, 'findTicketEvent'>,
): Refusal | null {
  const event_id = payouts?.ticket_event_id;
  return event_id === undefined || findTicketEvent(event_id)
    ? null
    : invalid('payouts.ticket_event_id', message('invalid.no_ticket_event'));
}

/** What is put back after an undo took one player's ticket, and took it whole, so it needs that ticket as it was. */
export function requireTicketHeld(
  { ticket_id, player_id, value }: { ticket_id: string; player_id: string; value: Money },
  context: VenueContext,
): Refusal | null {
  const ticket = context.findTicket(ticket_id);
  if (ticket?.value !== value) return refuse('ticket_gone');
  const last = ticket.steps.at(-1);
  if (last && !isUnspent(ticket)) return refuseForTicketStep('ticket_used.since', last, context);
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
    const refusal = value > 0 && requireTicketHeld({ ticket_id, player_id: own[0]?.player_id ?? '', value }, context);
    if (refusal) return refusal;
  }
  return null;
}

/** Any cashier can pay out credit, so to leave part of a ticket as credit is to cash that part. */
export function mayLeaveCredit({ role }: Pick<VenueContext, 'role'>): boolean {
  return role === 'admin' || role === null;
}

/**
 * Every action of a tournament passes this guard, so it covers a correction and a redo as well as a sale. A redo may take
 * a ticket that has expired since, because the sale that it puts back was made in time.
 */
export function requireTicketTermsKept(
  tournament: Tournament,
  lines: readonly UndatedLine[],
  context: VenueContext,
): Refusal | null {
  for (const [ticket_id, own] of Map.groupBy(lines, (line) => line.ticket_id)) {
    const ticket = ticket_id && context.findTicket(ticket_id);
    if (!ticket) continue;
    const elsewhere = totalOf(own) > 0 && requireOwnEvent(ticket, tournament);
    if (elsewhere) return elsewhere;
    const credit = { amount: totalOf(own.filter(({ subject }) => subject === 'credit')), currency: ticket.currency };
    if (credit.amount > 0 && !mayLeaveCredit(context))
      return refuse('admin_only.ticket_credit', { player: nameOf(ticket.player_id, context), credit }, 'forbidden');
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
    if (step) return refuseForTicketStep('ticket_used.result', step, context);
  }
  return null;
}
