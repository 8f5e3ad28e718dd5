import type { Money } from '../core/units.ts';
import type { BountyRules } from '../entries/bounty-rules.ts';
import { PURCHASES } from '../money/purchases.ts';
import type { Fees } from './fee-bounties.ts';

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/**
 * Finds the largest divisor of the venue's cash unit that divides every bounty. It is halved if it is too large for the
 * mode.
 */
function usualBountyUnit(fees: Fees, mode: BountyRules['mode'], cash_unit: Money): Money {
  const bounties = PURCHASES.map((kind) => fees[kind]?.bounty ?? 0);
  const unit = bounties.reduce(greatestCommonDivisor, cash_unit);
  return isTooLarge(unit, fees, mode) && unit % 2 === 0 ? unit / 2 : unit;
}

/**
 * A head of less than one unit can't be shared. With less than two, a progressive head pays no cash, and mystery
 * envelopes may all have to be alike.
 */
function isTooLarge(unit: Money, { buy_in, rebuy, re_entry }: Fees, mode: BountyRules['mode']): boolean {
  const least = mode === 'fixed' ? unit : 2 * unit;
  return [buy_in, rebuy, re_entry].some((fee) => fee && fee.bounty > 0 && fee.bounty < least);
}

/** Keeps the unit in use, unless a new mode or a lower bounty has made it too large. */
export function refitBountyUnit(fees: Fees, mode: BountyRules['mode'], unit: Money): Money {
  return isTooLarge(unit, fees, mode) ? usualBountyUnit(fees, mode, unit) : unit;
}

/** Fills in the bounty rules' unit, so that a tournament keeps its unit when the venue's changes. */
export function bountyRulesOf(config: Fees & { bounty: BountyRules | null }, cash_unit: Money): BountyRules | null {
  const { bounty } = config;
  return (
    bounty && { ...bounty, rounding_unit: bounty.rounding_unit ?? usualBountyUnit(config, bounty.mode, cash_unit) }
  );
}
