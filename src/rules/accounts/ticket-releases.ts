import { ticketEventsIn } from '../tickets/admin-steps.ts';
import { ticketAccount, venueAccount } from './account.ts';
import { transferFor, type Transfer } from './transfers.ts';

/** Gives the transfers for the tickets that an action released to the house, or took back from it. */
export function releaseTransfersIn(action: Parameters<typeof ticketEventsIn>[0]): Transfer[] {
  return ticketEventsIn(action)
    .filter(({ step }) => step.kind === 'released')
    .map(({ type, step: { ticket_id, value, currency } }) =>
      transferFor(ticketAccount(ticket_id), {
        account: venueAccount('house'),
        purpose: 'ticket_released',
        currency,
        amount: type === 'tickets.step_taken' ? value : -value,
      }),
    );
}
