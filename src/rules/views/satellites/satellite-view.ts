import { z } from 'zod';
import { milestoneTarget } from '../../satellites/milestone-target.ts';
import { resultsOf } from '../../tournament/results/results.ts';
import { ticketsLeft } from '../../tournament/satellites/tickets-left.ts';
import type { Tournament } from '../../tournament/tournament.ts';

/** The staff view and the public view both have this, so nothing private may be added here. */
export const SatelliteView = z
  .object({
    ticket_value: z.int(),
    tickets: z.int().describe('How many the pool buys. They are the first places of `payouts`'),
    tickets_left: z.int().describe('Those that nobody has taken at a milestone'),
    guaranteed_tickets: z.int(),
    target_chips: z.int().nullable().describe('The stack that takes a ticket, in a milestone satellite'),
  })
  .meta({ id: 'Satellite' });
export type SatelliteView = z.infer<typeof SatelliteView>;

export function satelliteView(tournament: Tournament): SatelliteView | null {
  const { config } = tournament;
  const results = resultsOf(tournament);
  const { tickets } = results.payouts;
  if (!tickets) return null;
  return {
    ticket_value: tickets.value,
    tickets: tickets.count,
    tickets_left: ticketsLeft(tournament, results),
    guaranteed_tickets: config.payouts.guaranteed_tickets ?? 0,
    target_chips: milestoneTarget(config),
  };
}
