import { sum } from '../../core/sums.ts';
import { finalDayOf } from '../../multi-day/days.ts';
import type { FlightRules } from '../../multi-day/flight-rules.ts';
import { fixedPaymentsOf } from '../../multi-day/pools.ts';
import { resultsOf } from '../results/results.ts';
import type { Tournament } from '../tournament.ts';

export const LOCKABLE_FLIGHT_RULES = ['cashes', 'stack', 'stack_payment'] as const satisfies (keyof FlightRules)[];

/**
 * Lists the rules that only a rework can change: the cashes once someone has won one, and those for stacks once a stack
 * that was given up has been paid for. The payout table has a lock of its own.
 */
export function lockedFlightRules(final: Tournament): (typeof LOCKABLE_FLIGHT_RULES)[number][] {
  const day = finalDayOf(final);
  if (!day) return [];
  const handovers = final.cash.handovers.filter(({ player_id }) => day.bags.get(player_id)?.given_up.length);
  const isPaid = (purpose: 'prize' | 'bounty'): boolean => sum(handovers.map(({ amounts }) => amounts[purpose])) > 0;
  const is_locked = {
    cashes: fixedPaymentsOf(final, final.config).flight_cashes > 0,
    stack: isPaid('prize') || isPaid('bounty'),
    stack_payment: isPaid('prize'),
  };
  return LOCKABLE_FLIGHT_RULES.filter((rule) => is_locked[rule]);
}

/** Gives the best place of a finalist that pays less than the cash which players who went out in a flight have won. */
export function firstPlaceBelowCash(final: Tournament): number | null {
  const { config, field, cancelled } = final;
  const cash = config.flights?.cashes?.amount;
  if (!cash || cancelled || fixedPaymentsOf(final, config).flight_cashes === 0) return null;
  const { amounts } = resultsOf(final).payouts;
  const index = [...amounts, 0].findIndex((amount) => amount < cash);
  return index < field.player_ids.size ? index + 1 : null;
}
