import { businessDayOf, endOfBusinessDay, type BusinessDayRule } from '../calendar/business-day.ts';
import { addDays } from '../calendar/days.ts';
import type { Ticket, TicketStep, TicketTerms } from './ticket.ts';

/** These are the terms that a ticket was won under. */
export interface WonTerms {
  event_id: string | null;
  /** The days are counted from the business day of `started_at_ms`, which is the satellite's start. */
  valid_days: number | null;
  started_at_ms: number;
}

/** A ticket has the terms that an admin last gave it, or else those that it was won under. */
export function presentTerms(
  won: WonTerms,
  steps: readonly (TicketStep & TicketTerms)[],
  rule: BusinessDayRule,
): Pick<Ticket, 'event_id' | 'last_day' | 'expires_at_ms'> {
  const { event_id, last_day } = steps.findLast(({ kind }) => kind === 'terms_changed') ?? {
    event_id: won.event_id,
    last_day: won.valid_days === null ? null : addDays(businessDayOf(won.started_at_ms, rule), won.valid_days),
  };
  return { event_id, last_day, expires_at_ms: last_day === null ? null : endOfBusinessDay(last_day, rule) };
}
