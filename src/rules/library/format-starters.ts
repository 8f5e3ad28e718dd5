import { message, type Message } from '../core/message.ts';
import type { Chips, Money } from '../core/units.ts';
import { USUAL_START } from '../mystery/usual-start.ts';
import { HEADS_UP_BRACKETS, SHOOTOUT_BRACKETS } from '../prizes/starter-brackets.ts';
import type { ContentOf, HouseRules } from './blocks.ts';

/**
 * Each has a buy-in of its own, since one that it shared with a regular template could no longer be given what its
 * format refuses, such as rebuys.
 */
export interface FormatStarter {
  id: string;
  name: Message;
  /** It shares the blinds and the chips of the regular starter with this id. */
  plays_like: 'turbo' | 'standard' | 'deep-stack';
  price: Money;
  chips: Chips;
  /** This much of the price goes to the bounties. */
  bounty?: Money;
  has_re_entries?: boolean;
  entry?: Partial<Pick<ContentOf<'buy_in'>, 'bounty' | 'late_registration'>>;
  /** With none, it shares the club's payouts. */
  payouts?: ContentOf<'payouts'>['payouts'];
  house_rules?: Partial<HouseRules>;
}

export const FORMAT_STARTERS: readonly FormatStarter[] = [
  {
    id: 'main-event',
    name: message('starter.main_event'),
    plays_like: 'deep-stack',
    price: 20_000,
    chips: 50_000,
    has_re_entries: true,
    house_rules: {
      flights: {
        ends_after_round: 12,
        ends_at_basis_points: null,
        stack: 'best',
        stack_payment: 0,
        cashes: null,
        late_entries: true,
        most_entries_each: null,
      },
    },
  },
  {
    id: 'satellite',
    name: message('starter.satellite'),
    plays_like: 'turbo',
    price: 2000,
    chips: 10_000,
    has_re_entries: true,
    payouts: { ticket_value: 10_000 },
  },
  {
    id: 'milestone-satellite',
    name: message('starter.milestone_satellite'),
    plays_like: 'turbo',
    price: 2000,
    chips: 10_000,
    has_re_entries: true,
    payouts: { ticket_value: 10_000, milestone: {} },
  },
  {
    id: 'mystery-bounty',
    name: message('starter.mystery_bounty'),
    plays_like: 'standard',
    price: 10_000,
    chips: 20_000,
    bounty: 5000,
    entry: { bounty: { mode: 'mystery', uses_chips: false, ...USUAL_START } },
  },
  {
    id: 'shootout',
    name: message('starter.shootout'),
    plays_like: 'turbo',
    price: 5000,
    chips: 10_000,
    entry: { late_registration: { through_round: 2 } },
    payouts: { brackets: SHOOTOUT_BRACKETS },
    house_rules: { shootout: { seats: 9, advance: 1, chips: null, restarts_clock: true } },
  },
  {
    id: 'heads-up',
    name: message('starter.heads_up'),
    plays_like: 'turbo',
    price: 5000,
    chips: 10_000,
    entry: { late_registration: { through_round: 2 } },
    payouts: { brackets: HEADS_UP_BRACKETS },
    house_rules: { shootout: { seats: 2, advance: 1, chips: null, restarts_clock: true } },
  },
];
