import type { Format } from '#lib/format.ts';
import { t } from '#lib/text/club.ts';
import type { OwnTicket } from '#rules/views/tickets/ticket-view.ts';

/** Says where and until when a ticket can be spent. */
export function describeTerms({ state, event, last_day }: OwnTicket, { day }: Pick<Format, 'day'>): string {
  return [
    event
      ? t('ticket_terms.event', { event: event.name, is_cancelled: event.is_cancelled })
      : t('ticket_terms.any_event'),
    last_day && t('ticket_terms.last_day', { day: day(last_day), has_expired: state === 'expired' }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Such a ticket is still owed, but can't be spent until an admin changes its terms. */
export function isStranded({ state, event }: OwnTicket): boolean {
  return state === 'expired' || (state === 'held' && event?.is_cancelled === true);
}
