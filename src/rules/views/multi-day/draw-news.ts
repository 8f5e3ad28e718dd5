import { finalDayOf, unfinishedFlights } from '../../multi-day/days.ts';
import { eventsOf, type Action } from '../../tournament/events.ts';
import type { Tournament } from '../../tournament/tournament.ts';

/** Lists the players for whom an action has changed the draw of a final day that has not started, as they can see it. */
export function drawChangesIn(final: Tournament, action: Action): string[] {
  const day = finalDayOf(final);
  if (!day) return [];
  const reports = eventsOf(action, 'multi_day.flight_reported');
  const bags = eventsOf(action, 'multi_day.bags_carried').flatMap(({ changes }) => changes);
  const [unfinished, another] = unfinishedFlights(day);
  if (unfinished) {
    // Only if the one flight in play is the one whose bagging was undone had its players been told a seat.
    const was_drawn = !another && reports.some(({ flight_id }) => flight_id === unfinished.id);
    return was_drawn ? bags.flatMap(({ player_id, to }) => (to ? [] : player_id)) : [];
  }
  // Cancelling the last flight settles the draw without moving anybody.
  if (reports.some(({ totals }) => totals.status === 'cancelled')) return [...final.seating.seats.keys()];
  const changed = [
    ...bags,
    ...eventsOf(action, 'seating.seated').filter(({ player_id }) => day.bags.has(player_id)),
    ...eventsOf(action, 'seating.moved').flatMap(({ moves }) => moves),
    ...eventsOf(action, 'seating.called'),
  ];
  return [...new Set(changed.map(({ player_id }) => player_id))];
}
