import { present } from '../../core/assert.ts';
import { fitOffersToBreaks } from '../../entries/break-offers.ts';
import type { Setup } from '../../settings/config.ts';
import { withoutPotIds } from '../../side-pots/side-pot-plans.ts';
import { findEvent, type Action, type Event } from '../../tournament/events.ts';
import { replay } from '../../tournament/evolve.ts';
import { tablePlansOf } from '../../tournament/seating/table-plans.ts';
import type { Tournament } from '../../tournament/tournament.ts';

/** A night's setup follows from these events alone, so a large field need not be replayed to find it. */
export const SETUP_EVENTS: Event['type'][] = [
  'tournament.created',
  'tournament.configured',
  'tournament.restructured',
  'tournament.started',
  'seating.table_added',
  'seating.table_set',
];

/** Leaves out each shortening of levels to finish in time, with its undos and redos, since it answers only that night. */
function withoutFixes(actions: readonly Action[]): Action[] {
  const fix_ids = new Set<string | null>();
  for (const { action_id, command, undoes } of actions)
    if (command === 'finish-time/shorten' || fix_ids.has(undoes)) fix_ids.add(action_id);
  return actions.filter(({ action_id }) => !fix_ids.has(action_id));
}

function setupAfter(actions: readonly Action[]): Pick<Tournament, 'config' | 'seating'> {
  const [first, ...rest] = actions.map((action) => ({
    ...action,
    events: action.events.filter(({ type }) => SETUP_EVENTS.includes(type)),
  }));
  return replay([present(first, 'the first action'), ...rest], 0);
}

/**
 * Gives the setup for playing a night again. The levels, the tables, late registration and the payouts are those that it
 * started with, since a change to them during play answers that night's field. The rest is as the night ended.
 */
export function setupToRepeat(actions: readonly Action[]): Setup {
  const start_index = actions.findLastIndex((action) => findEvent(action, 'tournament.started'));
  const [at_start, { config }] = [setupAfter(withoutFixes(actions.slice(0, start_index + 1))), setupAfter(actions)];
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
