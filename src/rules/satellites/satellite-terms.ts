import { z } from 'zod';
import { MAX_PAID_PLACES, MAX_TICKET_DAYS } from '../core/limits.ts';
import { Chips, Id, Money } from '../core/units.ts';

/** These fields of a payout structure make a satellite. The others mean nothing without `ticket_value`. */
export const SatelliteTerms = z.strictObject({
  ticket_value: Money.min(1).optional().describe('A satellite: the pool buys as many tickets of this value as it can'),
  guaranteed_tickets: z.int().min(1).max(MAX_PAID_PLACES).optional().describe('The house makes up this many'),
  ticket_event_id: Id.optional().describe('The tournament, or event of several days, that the tickets are for'),
  // A date would go stale in a template or a series.
  ticket_valid_days: z.int().min(1).max(MAX_TICKET_DAYS).optional().describe("From the satellite's start"),
  milestone: z
    .strictObject({
      target_chips: Chips.min(1).optional().describe("With none given, the chips that a ticket's worth of entries buy"),
    })
    .optional()
    .describe('A player whose stack reaches the target takes a ticket at once'),
});
export type SatelliteTerms = z.infer<typeof SatelliteTerms>;

export function hasValueForItsTerms(terms: SatelliteTerms): boolean {
  const { ticket_value, guaranteed_tickets, ticket_event_id, ticket_valid_days, milestone } = terms;
  return ticket_value !== undefined || !(guaranteed_tickets ?? ticket_event_id ?? ticket_valid_days ?? milestone);
}
