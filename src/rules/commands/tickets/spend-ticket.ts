import { z } from 'zod';
import { message } from '../../core/message.ts';
import { invalid, notFound, Refusal, refuse } from '../../core/refusal.ts';
import { Id, Money } from '../../core/units.ts';
import type { Charge } from '../../money/ledger.ts';
import { PAYMENT_TERMS } from '../../money/purchases.ts';
import { flightOf } from '../../multi-day/days.ts';
import { bestFit } from '../../tickets/best-fit.ts';
import { hasExpired, isUnspent, type Ticket } from '../../tickets/ticket.ts';
import type { Context } from '../../tournament/context.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { nameOf } from '../venue/venue-action.ts';
import { requireUnspent } from '../ticket-guards.ts';

export const TicketChoice = z.object({
  top_up: z
    .enum(PAYMENT_TERMS)
    .optional()
    .describe('With the method `ticket`: how all that it does not cover is paid. With none given, in cash'),
  ticket_id: Id.optional().describe("With the method `ticket`. With none given, the player's that fits best"),
  ticket_value: Money.optional().describe('What the sender counted the ticket as. Any other value is refused'),
});
export type TicketChoice = z.infer<typeof TicketChoice>;

type Sale = Pick<Charge, 'player_id' | 'price' | 'method'> & TicketChoice;

/** An event of several days has its final day's name, so a ticket for either is good on any of its days. */
function isNamedBy(event_id: string, tournament: Tournament): boolean {
  return [tournament.id, tournament.day?.event_id, flightOf(tournament)?.final_id].includes(event_id);
}

/** Says why an unspent ticket can't be spent in this tournament at that time, if it can't. */
export function requireFits(ticket: Ticket, tournament: Tournament, at_ms: number): Refusal | null {
  const { satellite, currency, event_id, event } = ticket;
  const value = { amount: ticket.value, currency };
  if (satellite.id === tournament.id) return refuse('ticket_does_not_fit.own_satellite');
  if (currency !== tournament.currency) return refuse('ticket_does_not_fit.currency', { value });
  if (event_id !== null && !isNamedBy(event_id, tournament))
    return event
      ? refuse('ticket_does_not_fit.event', { value, event: event.name, is_cancelled: event.is_cancelled })
      : refuse('ticket_does_not_fit.unknown_event', { value });
  return hasExpired(ticket, at_ms) ? refuse('ticket_expired', { value }) : null;
}

function chooseTicket(
  tournament: Tournament,
  { player_id, price, ticket_id }: Sale,
  context: Context,
): Ticket | Refusal {
  // A sale that waited on a device was made when it was tapped.
  const at_ms = Math.min(context.at_ms, context.late?.at_ms ?? Infinity);
  const whyNot = (ticket: Ticket): Refusal | null =>
    requireUnspent(ticket, context) ?? requireFits(ticket, tournament, at_ms);
  const player = nameOf(player_id, context);
  if (ticket_id !== undefined) {
    const ticket = context.findTicket(ticket_id);
    if (!ticket) return notFound('ticket');
    if (context.idsOf(player_id).includes(ticket.player_id)) return whyNot(ticket) ?? ticket;
    return refuse('ticket_not_theirs', { player, holder: nameOf(ticket.player_id, context) });
  }
  const unspent = context.ticketsOf(player_id).filter(isUnspent);
  const fitting = unspent.filter((ticket) => !whyNot(ticket));
  return bestFit(fitting, price) ?? (unspent[0] && whyNot(unspent[0])) ?? refuse('no_ticket', { player });
}

function requireTicketMethod(method: Charge['method'], choice: TicketChoice): Refusal | null {
  const stray = TicketChoice.keyof().options.find((field) => choice[field] !== undefined);
  return stray && method !== 'ticket' ? invalid(stray, message('invalid.only_with_ticket')) : null;
}

/** Gives the fields that say how a sale is paid for, with the ticket if it takes one. */
export function paymentFor(
  tournament: Tournament,
  sale: Sale,
  context: Context,
): Pick<Charge, 'method' | 'ticket'> | Refusal {
  const { method, price, top_up = 'cash' } = sale;
  if (method !== 'ticket') return requireTicketMethod(method, sale) ?? { method };
  if (price === 0) return refuse('ticket_not_needed');
  const ticket = chooseTicket(tournament, sale, context);
  if (ticket instanceof Refusal) return ticket;
  const { ticket_id, value, currency } = ticket;
  if (value !== (sale.ticket_value ?? value))
    return refuse('ticket_value_changed', { value: { amount: value, currency } });
  return { method, ticket: { ticket_id, value, top_up } };
}
