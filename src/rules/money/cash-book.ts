import { derivedOnce } from '../core/derived.ts';
import type { Slice } from '../core/slice.ts';
import { addTo } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import type { HandoverMethod } from './purchases.ts';

export const HANDOVER_PURPOSES = ['fees', 'prize', 'bounty', 'side_pot'] as const;
export type HandoverPurpose = (typeof HANDOVER_PURPOSES)[number];

/** The amounts are signed as the player sees them: above zero is money to the player. */
export type AmountsByPurpose = Record<HandoverPurpose, Money>;

/**
 * A handover is money that changed hands after the sale. What a player has won is derived and can change, but a
 * handover is a fact.
 */
export interface Handover {
  action_id: string;
  player_id: string;
  method: HandoverMethod;
  /** A debt set against a prize is two amounts, of which only the difference crosses the desk. */
  amounts: AmountsByPurpose;
  /** It takes back a write-off, or an admin's settling, whose debt has gone. No money changes hands. */
  is_reversal?: true;
  /** It hands back what the player paid off a debt, which they then owe again. */
  is_refund?: true;
}

export interface CashCount {
  /** The float is what the house put into the cash box: change, and the cash for any overlay. */
  float: Money;
  counted: Money;
  /**
   * This is the tournament's cash in less its cash out at the time of the count. It shows whether any cash has moved
   * since.
   */
  net: Money;
}

/** An overpayment is what one player has had too much of, or has paid too much of, while play goes on. */
export interface Overpayment {
  player_id: string;
  amounts: AmountsByPurpose;
}

/** This says that the money of a sale or a handover went through a till other than the tournament's own box. */
export interface TillUse {
  source_id: string;
  till_id: string | null;
}

interface CashBook {
  handovers: Handover[];
  /** These are recorded, so that replaying a journal for the venue's ledger need not derive the results at each step. */
  overpayments: Overpayment[];
  /** These are the numbers of the receipts of postings that settled with this tournament, wherever they were issued. */
  posting_receipts: Set<number>;
  count: CashCount | null;
  /** This says of each handover of bounties, by its key, whether it was first made while the tournament was closed. */
  made_while_closed: Map<string, boolean>;
}

export interface WinningsChange {
  player_id: string;
  /** `from` and `to` are the player's prize and bounties together. */
  from: Money;
  to: Money;
  /** This is what is still to be paid, or null if nothing has been paid yet. */
  to_pay: Money | null;
}

export type CashEvent =
  | { type: 'cash.handed_over'; handover: Handover }
  | { type: 'cash.handover_voided'; handover: Handover }
  /** The handover of each of these two is a reversal, which the first makes and the second voids. */
  | { type: 'cash.clearance_reversed'; handover: Handover }
  | { type: 'cash.clearance_restored'; handover: Handover }
  /** A correction left these players with more money than they have won. */
  | { type: 'cash.overpaid'; debts: { player_id: string; amount: Money }[] }
  /** The event records what the TD was told about other winnings that a correction changed. */
  | { type: 'cash.winnings_changed'; changes: WinningsChange[] }
  | { type: 'cash.overpayments_noted'; overpayments: Overpayment[] }
  | { type: 'cash.tills_used'; uses: TillUse[] }
  /** The action's handovers are part of a posting to a player's account, which has this till and this receipt. */
  | { type: 'cash.part_of_posting'; till_id: string | null; receipt_number: number | null }
  /** `held_for_others` is the box's cash in less out for other tournaments and for accounts, if it has any. */
  | { type: 'cash.counted'; from: CashCount | null; to: CashCount | null; held_for_others?: Money };

export function noAmounts(): AmountsByPurpose {
  return { fees: 0, prize: 0, bounty: 0, side_pot: 0 };
}

export function netOf({ fees, prize, bounty, side_pot }: AmountsByPurpose): Money {
  return fees + prize + bounty + side_pot;
}

export function keyOfHandover({ action_id, player_id }: Handover): string {
  return `${action_id} ${player_id}`;
}

/** A handover that is undone and put back counts as made when it first was. */
export function noteHandover({ made_while_closed }: CashBook, handover: Handover, is_closed: boolean): void {
  const key = keyOfHandover(handover);
  if (handover.amounts.bounty !== 0 && !made_while_closed.has(key)) made_while_closed.set(key, is_closed);
}

export const bountiesPaidWhileClosed = derivedOnce(
  ({ cash }: { readonly cash: CashBook }): ReadonlyMap<string, Money> => {
    const paid = new Map<string, Money>();
    for (const handover of cash.handovers)
      if (cash.made_while_closed.get(keyOfHandover(handover))) addTo(paid, handover.player_id, handover.amounts.bounty);
    return paid;
  },
);

export const CASH_SLICE: Slice<{ readonly cash: CashBook }, CashEvent> = {
  initial: () => ({
    cash: { handovers: [], overpayments: [], posting_receipts: new Set(), count: null, made_while_closed: new Map() },
  }),
  events: {
    'cash.handed_over': 'cash',
    'cash.handover_voided': 'cash',
    'cash.clearance_reversed': 'cash',
    'cash.clearance_restored': 'cash',
    'cash.overpaid': 'cash',
    'cash.counted': 'cash',
    'cash.winnings_changed': null,
    'cash.overpayments_noted': null,
    'cash.tills_used': null,
    'cash.part_of_posting': null,
  },
  evolve({ cash }, event) {
    switch (event.type) {
      case 'cash.handed_over':
      case 'cash.clearance_reversed':
        return void cash.handovers.push(event.handover);
      case 'cash.handover_voided':
      case 'cash.clearance_restored': {
        const { action_id, player_id, method } = event.handover;
        const index = cash.handovers.findLastIndex(
          (one) => one.action_id === action_id && one.player_id === player_id && one.method === method,
        );
        if (index >= 0) cash.handovers.splice(index, 1);
        return;
      }
      case 'cash.overpaid':
      case 'cash.winnings_changed':
      case 'cash.tills_used':
        return;
      case 'cash.part_of_posting':
        if (event.receipt_number !== null) cash.posting_receipts.add(event.receipt_number);
        return;
      case 'cash.overpayments_noted':
        cash.overpayments = event.overpayments;
        return;
      case 'cash.counted':
        cash.count = event.to;
        return;
    }
  },
};
