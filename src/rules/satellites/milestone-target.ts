import { MAX_CHIPS } from '../core/limits.ts';
import type { Chips, Money } from '../core/units.ts';
import type { Fee } from '../money/fee.ts';
import { totalRake } from '../money/rake.ts';
import type { SatelliteTerms } from './satellite-terms.ts';

/** A freeroll's entries pay for nothing, so its target is that of a satellite with a ticket for one in ten. */
const FREEROLL_STACKS = 10;
const LEAST_STACKS = 2;
const DIGITS_KEPT = 3;

/**
 * Gives the chips that a ticket's worth of entries buy. It rounds down, so that there are chips enough in play for
 * every ticket to be reached.
 */
export function usualTarget(ticket_value: Money, { price, rake, bounty, chips }: Fee): Chips {
  const for_prizes = price - totalRake(rake) - bounty;
  const exact = for_prizes > 0 ? Math.floor((ticket_value * chips) / for_prizes) : FREEROLL_STACKS * chips;
  const target = Math.min(MAX_CHIPS, exact);
  const unit = 10 ** Math.max(0, String(target).length - DIGITS_KEPT);
  return Math.min(MAX_CHIPS, Math.max(LEAST_STACKS * chips, target - (target % unit)));
}

/** Gives the stack that takes a ticket, or null unless this is a milestone satellite. */
export function milestoneTarget({ payouts, buy_in }: { payouts: SatelliteTerms; buy_in: Fee }): Chips | null {
  const { milestone, ticket_value } = payouts;
  return milestone && ticket_value ? (milestone.target_chips ?? usualTarget(ticket_value, buy_in)) : null;
}
