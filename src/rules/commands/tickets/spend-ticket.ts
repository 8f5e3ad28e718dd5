import { z } from 'zod';
import { message } from '../../core/message.ts';
import { invalid, notFound, Refusal, refuse } from '../../core/refusal.ts';
import { Id, Money } from '../../core/units.ts';
import type { Charge } from '../../money/ledger.ts';
import { PAYMENT_TERMS } from '../../money/purchases.ts';
import { bestFit } from '../../tickets/best-fit.ts';
import { isUnspent, type Ticket } from '../../tickets/ticket.ts';
import type { Context } from '../../tournament/context.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { nameOf } from '../venue/venue-action.ts';
import { mayLeaveCredit, requireTicketFits, requireUnspent } from '../ticket-guards.ts';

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

function chooseTicket(
  tournament: Tournament,
  { player_id, price, ticket_id }: Sale,
  context: Context,
): Ticket | Refusal {
  // A sale that waited on a device was made when it was tapped.
  const at_ms = Math.min(context.at_ms, context.late?.at_ms ?? Infinity);
  const whyNot = (ticket: Ticket): Refusal | null =>
    requireUnspent(ticket, context) ?? requireTicketFits(ticket, tournament, at_ms);
  const player = nameOf(player_id, context);
  if (ticket_id !== undefined) {
    const ticket = context.findTicket(ticket_id);
    if (!ticket) return notFound('ticket');
    if (context.idsOf(player_id).includes(ticket.player_id)) return whyNot(ticket) ?? ticket;
    return refuse('ticket_not_theirs', { player, holder: nameOf(ticket.player_id, context) });
  }
  const unspent = context.ticketsOf(player_id).filter(isUnspent);
  const fitting = unspent.filter((ticket) => !whyNot(ticket));
  return (
    bestFit(fitting, price, mayLeaveCredit(context)) ??
    (unspent[0] && whyNot(unspent[0])) ??
    refuse('no_ticket', { player })
  );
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
