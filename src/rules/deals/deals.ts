import { message, type Message } from '../core/message.ts';
import type { Slice } from '../core/slice.ts';
import type { Chips, Money } from '../core/units.ts';
import type { Finish } from '../entries/places.ts';

export const DEAL_KINDS = ['icm', 'chip_chop', 'even', 'custom'] as const;
export type DealKind = (typeof DEAL_KINDS)[number];

export function dealName(kind: DealKind): Message {
  return message(`deal_kind.${kind}`);
}

/**
 * A deal settles the money, and its ending settles the places: the players play on, or stop and are ranked by stack, or
 * tie.
 */
export const DEAL_ENDINGS = ['play_on', 'rank_by_stack', 'tie'] as const;
export type DealEnding = (typeof DEAL_ENDINGS)[number];

interface Share {
  player_id: string;
  stack: Chips | null;
  amount: Money;
  /** The table agreed this part of the unopened mystery envelopes. If no share has one, they are divided equally. */
  envelopes?: Money;
}

export interface Deal {
  /** A deal's id is that of the action that proposed it. */
  deal_id: string;
  kind: DealKind;
  ending: DealEnding;
  /**
   * These are the prizes that were not yet won when the deal was proposed. The shares and the money to play for add up
   * to them.
   */
  prizes: Money[];
  play_for: Money;
  shares: Share[];
  /** With mystery bounties, this is the deal's rounding unit, in which it divides the envelopes equally. */
  envelope_unit?: Money;
}

interface Deals {
  proposal: Deal | null;
  /** A later deal divides what an earlier one left to play for. */
  confirmed: (Deal & { confirm_action_id: string })[];
}

type DealsEvent =
  | { type: 'deals.proposed'; deal: Deal }
  | { type: 'deals.withdrawn'; deal: Deal }
  | { type: 'deals.confirmed'; deal: Deal; action_id: string }
  | { type: 'deals.voided'; deal_id: string };

/** Gives the prizes that places still decide. A deal leaves only its money to play for, which goes to the winner. */
export function prizesAfterDeals({ confirmed }: Deals, amounts: readonly Money[]): Money[] {
  const dealt_places = confirmed[0]?.shares.length ?? 0;
  const play_for = confirmed.at(-1)?.play_for ?? 0;
  return amounts.map((amount, index) => (index >= dealt_places ? amount : index === 0 ? play_for : 0));
}

/** Finds the deal that ended play, if one did. */
export function endingDeal({ confirmed }: Deals): Deal | undefined {
  return confirmed.find(({ ending }) => ending !== 'play_on');
}

/** Gives the places that a deal's ending decides, best first. Equal stacks tie. */
export function finishesByDeal({ shares, ending }: Deal): Finish[] {
  const rank = ({ stack }: Share): number => (ending === 'tie' ? 0 : (stack ?? 0));
  const ranked = shares.toSorted((a, b) => rank(b) - rank(a));
  return [...Map.groupBy(ranked, rank)].map(([value, tied]) => ({
    place: ranked.findIndex((share) => rank(share) === value) + 1,
    player_ids: tied.map(({ player_id }) => player_id),
  }));
}

export const DEALS_SLICE: Slice<{ readonly deals: Deals }, DealsEvent> = {
  initial: () => ({ deals: { proposal: null, confirmed: [] } }),
  events: {
    'deals.proposed': 'prizes',
    'deals.withdrawn': 'prizes',
    'deals.confirmed': 'prizes',
    'deals.voided': 'prizes',
  },
  evolve({ deals }, event) {
    deals.proposal = event.type === 'deals.proposed' ? event.deal : null;
    if (event.type === 'deals.confirmed') deals.confirmed.push({ ...event.deal, confirm_action_id: event.action_id });
    if (event.type === 'deals.voided')
      deals.confirmed = deals.confirmed.filter(({ deal_id }) => deal_id !== event.deal_id);
  },
};
