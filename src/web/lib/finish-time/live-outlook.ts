import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import { outlookOf, positionOf, type Outlook } from '#rules/finish-time/outlook.ts';

type Screen = Pick<TournamentClient, 'view' | 'clock'>;

/** Gives the instant from which a forecast counts, which is now or else a planned start. */
export function forecastStartMs({ view, clock }: Screen): number {
  return Math.max(clock.server_time_ms, view.status === 'registering' ? (view.starts_at_ms ?? 0) : 0);
}

/** The view's own outlook grows old while the clock is paused, so a screen works it out from each tick. */
export function liveOutlook({ view, clock }: Screen): Outlook | null {
  const { finish, forecast_field: field } = view;
  if (!finish || !field) return null;
  return outlookOf({
    levels: view.config.levels,
    field,
    clock: positionOf(clock),
    from_ms: forecastStartMs({ view, clock }),
    by_ms: finish.by_ms,
    first_free_level: Math.max(finish.first_free_level, view.status === 'running' ? clock.current_level + 1 : 0),
    is_flight: view.event_part === 'flight',
  });
}
