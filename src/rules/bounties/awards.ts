import type { Slice } from '../core/slice.ts';
import { splitEvenly } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import type { BountyRules } from '../entries/bounty-rules.ts';
import { isMystery } from './is-mystery.ts';

/** An award is one hitman's part of a head. */
export interface Award {
  player_id: string;
  cash: Money;
  onto_head: Money;
}

export interface AnnouncedAward extends Award {
  /** This is the cash, less any that the hitman was paid for a bust that has since been undone. */
  to_pay: Money;
  /** The award is the busted player's own head, which none of the hitmen could win. */
  is_kept?: true;
}

type BountyEvent = {
  /** The event records what the TD was told to pay. A later correction changes what is won, but not this record. */
  type: 'bounties.announced';
  awards: AnnouncedAward[];
  /** These players went out with no head, having declined an optional bounty. */
  declined_ids?: string[];
};

/**
 * Shares a head among its hitmen in whole units. Odd units go in the order named, and less than a unit goes to the
 * first hitman. In a progressive, each hitman takes half of their share in cash, and the rest, with the odd unit, goes
 * onto their own head.
 */
export function awardsFor(head: Money, hitman_ids: readonly string[], rules: BountyRules | null): Award[] {
  const unit = rules?.rounding_unit ?? 1;
  const units = splitEvenly(Math.floor(head / unit), hitman_ids.length);
  return hitman_ids.map((player_id, index) => {
    const own_units = units[index] ?? 0;
    const share = own_units * unit + (index === 0 ? head % unit : 0);
    const cash = rules?.mode === 'progressive' ? Math.floor(own_units / 2) * unit : share;
    return { player_id, cash, onto_head: share - cash };
  });
}

/** Says whether two sets of rules share every head in the same way. */
export function shareHeadsAlike(a: BountyRules | null, b: BountyRules | null): boolean {
  // Envelopes are always shared under the rules in force.
  if (isMystery(a) && isMystery(b)) return true;
  return (
    (a?.mode ?? 'fixed') === (b?.mode ?? 'fixed') &&
    (a?.rounding_unit ?? 1) === (b?.rounding_unit ?? 1) &&
    (a?.restricted ?? false) === (b?.restricted ?? false)
  );
}

/** Heads and what they have won are derived from the busts and the ledger, so this slice has no state. */
export const BOUNTIES_SLICE: Slice<object, BountyEvent> = {
  initial: () => ({}),
  events: {
    'bounties.announced': null,
  },
  evolve: () => undefined,
};
