import { fitOffersToBreaks } from '../../entries/break-offers.ts';
import type { Setup } from '../../settings/config.ts';
import { withoutPotIds } from '../../side-pots/side-pot-plans.ts';
import { findEvent, type Action } from '../../tournament/events.ts';
import { replay } from '../../tournament/evolve.ts';
import { tablePlansOf } from '../../tournament/seating/table-plans.ts';
import type { Tournament } from '../../tournament/tournament.ts';

/**
 * Gives the setup for playing a night again. The levels, the tables, late registration and the payouts are those that it
 * started with, since a change to them during play answers that night's field. The rest is as the night ended.
 */
export function setupToRepeat({ config }: Tournament, [first, ...rest]: readonly [Action, ...Action[]]): Setup {
  const start_index = rest.findLastIndex((action) => findEvent(action, 'tournament.started'));
  const at_start = replay([first, ...rest.slice(0, start_index + 1)], 0);
  const { levels, late_registration, payouts } = at_start.config;
  return {
    ...config,
    ...fitOffersToBreaks(levels, config),
    levels,
    late_registration,
    payouts,
    tables: tablePlansOf(at_start.seating),
    side_pots: withoutPotIds(config.side_pots),
    kept_by_house: 0,
    counts_double: false,
  };
}
