import { message } from '../../core/message.ts';
import { invalid, notFound, refuse, type Refusal } from '../../core/refusal.ts';
import type { SettlementMethod } from '../../money/purchases.ts';
import type { AdminStep, TicketChange, TicketEvent } from '../../tickets/admin-steps.ts';
import type { Ticket, TicketTerms } from '../../tickets/ticket.ts';
import { post } from '../accounts/payments.ts';
import { NOTHING_TO_UNDO } from '../guards.ts';
import { nameOf, type VenueContext, type VenueDecision } from '../venue/venue-action.ts';
import { refuseForTicketStep, requireTicketHeld, requireUnspent } from '../ticket-guards.ts';

// An admin can do these things with an unspent ticket, even after it has expired.

function requireReceiver(change: TicketChange, context: VenueContext): Refusal | null {
  return change.kind === 'transferred' && context.isErased(change.to_player_id) ? refuse('player_erased.ticket') : null;
}

function takeTicketStep(ticket: Ticket, change: TicketChange, context: VenueContext): VenueDecision {
  const { ticket_id, player_id, value, currency } = ticket;
  const step = { ...change, step_id: context.newId(), ticket_id, player_id, value, currency };
  return requireUnspent(ticket, context) ?? requireReceiver(change, context) ?? [{ type: 'tickets.step_taken', step }];
}

export function transferTicket(ticket: Ticket, to_player_id: string, context: VenueContext): VenueDecision {
  if (!context.idsOf(to_player_id).includes(ticket.player_id))
    return takeTicketStep(ticket, { kind: 'transferred', to_player_id }, context);
  return refuse('nothing_changed.ticket_holder', { player: nameOf(to_player_id, context) });
}

export function changeTicketTerms(ticket: Ticket, terms: Partial<TicketTerms>, context: VenueContext): VenueDecision {
  const { event_id = ticket.event_id, last_day = ticket.last_day } = terms;
  if (event_id === ticket.event_id && last_day === ticket.last_day) return refuse('nothing_changed.ticket_terms');
  if (event_id && event_id !== ticket.event_id && !context.findTicketEvent(event_id)) return notFound('tournament');
  if (last_day && last_day !== ticket.last_day && last_day < context.today())
    return invalid('last_day', message('invalid.ticket_day_past'));
  return takeTicketStep(ticket, { kind: 'terms_changed', event_id, last_day }, context);
}

export function releaseTicket(ticket: Ticket, context: VenueContext): VenueDecision {
  return takeTicketStep(ticket, { kind: 'released' }, context);
}

/** The posting is for the id that the holder had when they got the ticket, so it stays with them if a merge is undone. */
export function cashTicket(ticket: Ticket, method: SettlementMethod, context: VenueContext): VenueDecision {
  const { ticket_id, player_id, value, currency } = ticket;
  const items = [{ code: 'ticket_cashed', player_id, ticket_id, amount: -value } as const];
  return requireUnspent(ticket, context) ?? [post({ player_id, currency, method, parts: [], items }, context)];
}

function voidStep(step: AdminStep, context: VenueContext): VenueDecision {
  const last = context.findTicket(step.ticket_id)?.steps.at(-1);
  if (!last || last.step_id === step.step_id) return [{ type: 'tickets.step_voided', step }];
  return refuseForTicketStep('ticket_used.since', last, context);
}

/** Voids the step that an action took, or puts back the one that it voided. Only a ticket's last step can be voided. */
export function undoTicketStep({ type, step }: TicketEvent, context: VenueContext): VenueDecision {
  if (context.role !== 'admin') return refuse('admin_only.undo', {}, 'forbidden');
  const ticket = context.findTicket(step.ticket_id);
  if (!ticket) return refuse('ticket_gone');
  const stands = ticket.steps.some(({ step_id }) => step_id === step.step_id);
  if (stands !== (type === 'tickets.step_taken')) return NOTHING_TO_UNDO;
  if (stands) return voidStep(step, context);
  return requireTicketHeld(step, context) ?? requireReceiver(step, context) ?? [{ type: 'tickets.step_taken', step }];
}
