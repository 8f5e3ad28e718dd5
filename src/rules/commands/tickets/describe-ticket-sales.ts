import { message, type Message } from '../../core/message.ts';
import { sum } from '../../core/sums.ts';
import type { Payment } from '../../money/ledger.ts';
import { besidesTicket, changeFromTicket } from '../../money/ticket-payments.ts';
import type { Names } from '../../tournament/lookups.ts';

/** Says what the tickets of one action left as credit, and how they were topped up. One that is worth just the price needs neither. */
export function describeTicketSales(payments: readonly Payment[], names: Names): Message[] {
  const by_ticket = payments.filter(({ ticket }) => ticket);
  const changes = by_ticket.map(changeFromTicket).filter((change) => change > 0);
  const top_ups = by_ticket.map(besidesTicket).filter(({ price }) => price > 0);
  return [
    ...(changes.length > 0
      ? [message('feed.ticket_left_credit', { amount: names.money(sum(changes)), count: payments.length })]
      : []),
    ...Array.from(
      Map.groupBy(top_ups, ({ method }) => method),
      ([method, own]) =>
        message('feed.ticket_topped_up', {
          amount: names.money(sum(own.map(({ price }) => price))),
          method,
          count: own.length,
        }),
    ),
  ];
}
