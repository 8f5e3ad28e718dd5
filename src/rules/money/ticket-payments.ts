import type { Money } from '../core/units.ts';
import type { PaymentTerms, SaleMethod } from './purchases.ts';

/** A charge whose method is `ticket` says which ticket it took. */
export interface TicketUse {
  ticket_id: string;
  value: Money;
  /** Any part of the price that is above the ticket's value is paid in this way. */
  top_up: PaymentTerms;
}

interface Priced {
  price: Money;
  method: SaleMethod;
  ticket?: TicketUse;
}

function paidByTicket({ price, ticket }: Priced): Money {
  return Math.min(price, ticket?.value ?? 0);
}

/** A ticket is used once, so what a lower price leaves of it becomes the player's credit. */
export function changeFromTicket({ price, ticket }: Priced): Money {
  return Math.max(0, (ticket?.value ?? 0) - price);
}

/** Gives the part of a charge that no ticket paid for, which for most charges is the whole. */
export function besidesTicket<Paid extends Priced>(charge: Paid): Paid & { method: PaymentTerms } {
  if (!charge.ticket) return charge as Paid & { method: PaymentTerms };
  return { ...charge, price: charge.price - paidByTicket(charge), method: charge.ticket.top_up, ticket: undefined };
}

/** Divides a charge into parts that each have one method. Only a ticket that was topped up makes two. */
export function partsOf<Paid extends Priced>(charge: Paid): Paid[] {
  const price = paidByTicket(charge);
  return charge.ticket && price < charge.price ? [{ ...charge, price }, besidesTicket(charge)] : [charge];
}
