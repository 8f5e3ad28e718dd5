import { eventsOf, findEvent, type Action } from '../../tournament/events.ts';
import { replay } from '../../tournament/evolve.ts';
import { SERIES_FOLLOW } from './series-actions.ts';
import type { SeriesNight } from './follow-series.ts';

/** Gives what a tournament would be if only its series had ever changed it. */
export function lastGivenBySeries([first, ...rest]: readonly [Action, ...Action[]]): SeriesNight {
  const follows = rest.filter((action) => action.command === SERIES_FOLLOW);
  const { name, config, notices } = replay([first], 0);
  const { levels, ...settings } = config;
  const with_tables = follows.findLast((action) => findEvent(action, 'seating.table_added')) ?? first;
  const last = <Value>(values: (Value | undefined)[]): Value | undefined => values.findLast((one) => one !== undefined);
  return {
    settings: Object.assign(
      { name, ...settings },
      ...follows.map((action) => findEvent(action, 'tournament.configured')?.to),
    ) as SeriesNight['settings'],
    levels: last(follows.map((action) => findEvent(action, 'tournament.restructured')?.to)) ?? levels,
    tables: eventsOf(with_tables, 'seating.table_added').map(({ name, seats, reserve, add_more }) => ({
      name,
      seats,
      reserve,
      add_more,
    })),
    starts_at_ms:
      last(follows.map((action) => findEvent(action, 'notices.posted')?.to.planned_start_ms)) ??
      notices.planned_start_ms,
  };
}
