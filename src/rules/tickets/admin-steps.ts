import type { Money } from '../core/units.ts';
import type { TicketTerms } from './ticket.ts';

export type TicketChange =
  | { kind: 'transferred'; to_player_id: string }
  | ({ kind: 'terms_changed' } & TicketTerms)
  | { kind: 'released' };

/** No money changes hands for these steps. Spending a ticket is a sale, and cashing one is a posting. */
export type AdminStep = TicketChange & {
  step_id: string;
  ticket_id: string;
  /** These are the ticket's holder and its worth at the time. */
  player_id: string;
  value: Money;
  currency: string;
};

/** A step that was voided is put back by taking it again, under the same id. */
export interface TicketEvent {
  type: 'tickets.step_taken' | 'tickets.step_voided';
  step: AdminStep;
}

export function ticketEventsIn({ events }: { events: readonly { type: string }[] }): TicketEvent[] {
  return events.filter((event): event is TicketEvent => event.type.startsWith('tickets.'));
}
