import { z } from 'zod';
import { milestoneTarget } from '../../satellites/milestone-target.ts';
import { ticketTakers } from '../../satellites/ticket-takers.ts';
import type { Names } from '../../tournament/lookups.ts';
import { resultsOf } from '../../tournament/results/results.ts';
import { isLastHand } from '../../tournament/satellites/end-of-play.ts';
import { ticketsLeft } from '../../tournament/satellites/tickets-left.ts';
import type { Tournament } from '../../tournament/tournament.ts';

/** The staff view and the public view both have this, so nothing private may be added here. */
export const SatelliteView = z
  .object({
    ticket_value: z.int(),
    tickets: z.int().describe('How many the pool buys. They are the first places of `payouts`'),
    tickets_taken: z.int().describe('At a milestone'),
    tickets_left: z.int().describe('Those that are still to be played for'),
    last_taken: z
      .object({ names: z.array(z.string()), at_ms: z.int() })
      .nullable()
      .describe('The latest at a milestone'),
    is_last_hand: z
      .boolean()
      .describe('In hand-for-hand play, there is a ticket for everyone left once this hand is over'),
    guaranteed_tickets: z.int(),
    target_chips: z.int().nullable().describe('The stack that takes a ticket, in a milestone satellite'),
  })
  .meta({ id: 'Satellite' });
export type SatelliteView = z.infer<typeof SatelliteView>;

function lastTaken({ field }: Tournament, names: Names): SatelliteView['last_taken'] {
  const bust = field.busts.findLast(({ exit }) => exit === 'ticket');
  const action = bust && names.findAction(bust.action_id);
  return action ? { names: bust.players.map(({ player_id }) => names.player(player_id)), at_ms: action.at_ms } : null;
}

export function satelliteView(tournament: Tournament, names: Names): SatelliteView | null {
  const { config } = tournament;
  const results = resultsOf(tournament);
  const { tickets } = results.payouts;
  if (!tickets) return null;
  const tickets_left = tournament.results ? 0 : ticketsLeft(tournament, results);
  return {
    ticket_value: tickets.value,
    tickets: tickets.count,
    tickets_taken: ticketTakers(tournament).length,
    tickets_left,
    last_taken: lastTaken(tournament, names),
    is_last_hand: isLastHand(tournament, tickets_left),
    guaranteed_tickets: config.payouts.guaranteed_tickets ?? 0,
    target_chips: milestoneTarget(config),
  };
}
