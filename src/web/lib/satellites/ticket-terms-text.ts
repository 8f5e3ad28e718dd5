import type { Format } from '#lib/format.ts';
import { t } from '#lib/text/staff.ts';
import type { SatelliteTerms } from '#rules/satellites/satellite-terms.ts';

/** Describes a satellite's prizes in a few words. Gives null for prizes in cash. */
export function describeTicketTerms(
  { ticket_value, guaranteed_tickets, milestone }: SatelliteTerms,
  format: Format,
): string | null {
  if (!ticket_value) return null;
  return [
    t('satellites.tickets_of', { value: format.money(ticket_value) }),
    guaranteed_tickets && t('satellite.guaranteed', { count: guaranteed_tickets }),
    milestone && t('satellites.form.milestone'),
  ]
    .filter(Boolean)
    .join(' · ');
}
