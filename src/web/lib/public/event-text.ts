import type { Format } from '#lib/format.ts';
import { t } from '#lib/text/public.ts';
import { formatCountdown } from '#rules/clock/format-time.ts';
import type { ClockSnapshot } from '#rules/clock/snapshot.ts';
import type { EventView, FlightEndView } from '#rules/views/multi-day/event-view.ts';
import type { PublicView } from '#rules/views/tournament/public-view.ts';

/** A flight's name says which it is already, and a final day has only its event's name. */
export function dayTitle({ name, event_part }: { name: string; event_part: EventView['part'] | null }): string {
  return event_part === 'final' ? t('event.final_day_of', { name }) : name;
}

/** Names a day within its event. The final day has no flight's name. */
export function nameOfDay(flight_name: string | null): string {
  return flight_name === null ? t('event.final_day') : t('event.flight', { name: flight_name });
}

/** Gives a title for a place that may cut it short. An event's days differ only in the day, so that comes first. */
export function dayFirstTitle({ name, event }: { name: string; event: EventView | null }): string {
  return event ? `${nameOfDay(event.flight_name)} · ${event.name}` : name;
}

/** Says how far off bagging is, or nothing if the flight has no set end. A brief line leaves out what is still to go. */
export function describeFlightEnd(end: FlightEndView, clock: ClockSnapshot, is_brief = false): string {
  if (end.is_due) return t('event.time_to_bag');
  const { after_round: round, at_elapsed_ms, at_players: players, players_to_go } = end;
  const countdown = formatCountdown(Math.max(0, (at_elapsed_ms ?? 0) - clock.total_elapsed_ms));
  return [
    round !== null && t('event.ends_after', { round, countdown, is_brief }),
    players !== null && t('event.ends_at', { players, to_go: players_to_go ?? 0, is_second: round !== null, is_brief }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Gives the room's line for a day of an event, or null where a single night's line is right. */
export function describeEventStage(view: PublicView, clock: ClockSnapshot, format: Format): string | null {
  const { event, status, players_left: players } = view;
  if (!event || status === 'cancelled') return null;
  const start_ms = event.final_status === 'registering' ? event.final_starts_at_ms : null;
  const start = start_ms && t('event.final_day_starts', { date: format.date(start_ms), time: format.time(start_ms) });
  if (event.part === 'final') {
    if (status !== 'registering') return null;
    const draw = event.is_draw_published ? start : t('event.draw_to_come');
    return [t('event.through', { players }), draw].filter(Boolean).join(' · ');
  }
  if (status === 'bagged') return [t('event.bagged', { players }), start].filter(Boolean).join(' · ');
  if (status !== 'running' || view.hand_number !== null) return null;
  const closes_ms = view.late_registration_ends_ms;
  const countdown = formatCountdown(Math.max(0, (closes_ms ?? 0) - clock.total_elapsed_ms));
  return [
    clock.level.notes || (closes_ms !== null && t('room.late_registration_closes', { countdown })),
    event.flight_end && describeFlightEnd(event.flight_end, clock, closes_ms !== null || clock.level.notes !== ''),
  ]
    .filter(Boolean)
    .join(' · ');
}
