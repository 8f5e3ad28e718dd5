import type { Format } from '#lib/format.ts';
import { t } from '#lib/text/public.ts';

/** Writes what a place has won in money and as a ticket, such as "$240 ticket". The text is empty for nothing. */
export function describePrize(
  { prize, ticket }: { prize: number; ticket: number },
  { money }: Pick<Format, 'money'>,
): string {
  return [ticket > 0 && t('satellite.ticket', { value: money(ticket) }), prize > 0 && money(prize)]
    .filter(Boolean)
    .join(' + ');
}

/** Writes one line of a payout table, whose amount includes any ticket. */
export function describePayout(
  place: number,
  amount: number,
  satellite: { tickets: number; ticket_value: number } | null,
  format: Format,
): string {
  const ticket = satellite && place <= satellite.tickets ? satellite.ticket_value : 0;
  return ticket > 0 ? describePrize({ prize: amount - ticket, ticket }, format) : format.money(amount);
}
