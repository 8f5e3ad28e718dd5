import type { WindowState } from '../entries/cut-offs.ts';
import type { Purchase } from '../money/purchases.ts';
import { unfinishedFlights, type FinalDay } from './days.ts';
import type { FlightRules } from './flight-rules.ts';

/** A final day sells nothing until every flight has ended. From then on its own clock decides, even before its start. */
export function finalDayWindows(
  day: FinalDay,
  rules: FlightRules | null,
  stateByClock: (kind: Purchase) => WindowState,
): Record<Purchase, WindowState> {
  const is_waiting = unfinishedFlights(day).length > 0;
  const stateOf = (kind: Purchase, is_allowed = true): WindowState => {
    const state = stateByClock(kind);
    if (state === 'none') return state;
    if (is_waiting) return 'not_yet';
    return is_allowed ? state : 'closed';
  };
  return {
    buy_in: stateOf('buy_in', rules?.late_entries),
    re_entry: stateOf('re_entry', rules?.late_entries),
    rebuy: stateOf('rebuy'),
    add_on: stateOf('add_on'),
  };
}
