import type { Format } from '#lib/format.ts';
import { t } from '#lib/text/club.ts';
import type { OwnTicket } from '#rules/views/tickets/ticket-view.ts';

/** Says where and until when a ticket can be spent. */
export function describeTerms({ state, event, last_day }: OwnTicket, { day }: Pick<Format, 'day'>): string {
  // A date that is broken across two lines is easily misread.
  const date = last_day && day(last_day).replaceAll(' ', '\u00a0');
  return [
    event
      ? t('ticket_terms.event', { event: event.name, is_cancelled: event.is_cancelled })
      : t('ticket_terms.any_event'),
    date && t('ticket_terms.last_day', { day: date, has_expired: state === 'expired' }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Such a ticket is still owed, but can't be spent until an admin changes its terms. */
export function isStranded({ state, event }: OwnTicket): boolean {
  return state === 'expired' || (state === 'held' && event?.is_cancelled === true);
}
