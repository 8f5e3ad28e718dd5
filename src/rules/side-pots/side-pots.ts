import { present } from '../core/assert.ts';
import type { Slice } from '../core/slice.ts';
import { sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import type { Charge, Refund } from '../money/ledger.ts';
import type { PaymentTerms, SidePotKind } from '../money/purchases.ts';
import { isBeatenBy, type HighHand } from './high-hands.ts';

/** A stake is what one player has put into one side pot. It is no part of the prize pool. */
export interface Stake extends Charge {
  action_id: string;
  pot_id: number;
  kind: SidePotKind;
  method: PaymentTerms;
}

export interface PotShare {
  player_id: string;
  amount: Money;
}

/** An outcome says where all of a pot's money goes. */
export interface PotOutcome {
  won: PotShare[];
  /** Nobody won, so the stakes go back. */
  returned: PotShare[];
  /** Nobody won, so this much waits for another night. */
  rolled_over: Money;
}

/** A rollover is the money of a pot that nobody won, as a later pot takes it in or as it is released to the house. */
export interface Rollover {
  action_id: string;
  /** This is the owner of the account in the venue's ledger that held the money. */
  rollover_id: string;
  amount: Money;
}

export interface PotState {
  /** The stakes that stand are here, by player. */
  stakes: Map<string, Stake>;
  /** Everyone who has ever joined is here in order, so that a stake that is put back gets its old place. */
  readonly joiner_ids: Set<string>;
  /** The hands are in the order shown. One that is undone keeps its place, in case it is put back. */
  readonly hands: (HighHand & { is_void: boolean })[];
  /** The TD has awarded the pot to this lead, without waiting for the close. */
  awarded_lead_id: string | null;
  /** The pot has taken these in from earlier nights. */
  rollovers: Rollover[];
  /** This much of the pot's own rollover has gone to the house, since no night took it. */
  released: Rollover[];
  /** This is null while the pot is still to be won. */
  outcome: PotOutcome | null;
  /** A correction has left the pot to be won again. This is how it had ended, and some of that may have been paid. */
  voided_outcome: PotOutcome | null;
}

/** An event's `name` is only for its line in the feed, which must outlast the pot. */
export interface PotNamed {
  pot_id: number;
  name: string;
}

export type SidePotEvent = PotNamed &
  (
    | { type: 'side_pots.joined'; payment: Stake }
    | ({ type: 'side_pots.left' } & Refund<Stake>)
    | ({ type: 'side_pots.refund_voided' } & Refund<Stake>)
    | { type: 'side_pots.stake_corrected'; from: Stake; to: Stake }
    | { type: 'side_pots.hand_recorded'; hand: HighHand }
    | { type: 'side_pots.hand_voided'; hand: HighHand }
    | { type: 'side_pots.awarded'; from: string | null; to: string | null }
    | { type: 'side_pots.rollover_taken'; rollover: Rollover }
    | { type: 'side_pots.rollover_given_back'; rollover: Rollover }
    | { type: 'side_pots.rollover_released'; rollover: Rollover }
    | { type: 'side_pots.release_voided'; rollover: Rollover }
    /** `overpaid` has what the players who lose by this have been paid already, and must give back. */
    | { type: 'side_pots.decided'; from: PotOutcome | null; to: PotOutcome | null; overpaid: PotShare[] }
  );

/** A pot is here from its first event on, by its id. */
export type PotStates = Map<number, PotState>;

function emptyPot(): PotState {
  return {
    stakes: new Map(),
    joiner_ids: new Set(),
    hands: [],
    awarded_lead_id: null,
    rollovers: [],
    released: [],
    outcome: null,
    voided_outcome: null,
  };
}

export function potStateOf(side_pots: PotStates, pot_id: number): PotState {
  return side_pots.get(pot_id) ?? emptyPot();
}

export function allStakes(side_pots: PotStates): Stake[] {
  return [...side_pots.values()].flatMap(({ stakes }) => [...stakes.values()]);
}

export function stakesOf(side_pots: PotStates, player_id: string): Stake[] {
  return [...side_pots.values()].flatMap(({ stakes }) => stakes.get(player_id) ?? []);
}

export function findStakeById(side_pots: PotStates, payment_id: string): Stake | undefined {
  return allStakes(side_pots).find((stake) => stake.payment_id === payment_id);
}

export function totalStaked(side_pots: PotStates): Money {
  return sum(allStakes(side_pots).map(({ price }) => price));
}

export function totalRolledIn({ rollovers }: PotState): Money {
  return sum(rollovers.map(({ amount }) => amount));
}

export function totalReleased({ released }: PotState): Money {
  return sum(released.map(({ amount }) => amount));
}

export function potTotal(pot: PotState): Money {
  return sum(Array.from(pot.stakes.values(), ({ price }) => price)) + totalRolledIn(pot);
}

/**
 * Gives the hand that leads, with those that tie it. A hand counts only while its player's stake stands. Each takes the
 * lead from the one before, unless it plainly loses to that, as it may if the earlier one was undone and put back.
 */
export function leadingHands({ hands, stakes }: PotState): HighHand[] {
  let leaders: HighHand[] = [];
  for (const tied of Map.groupBy(hands, ({ lead_id }) => lead_id).values()) {
    const standing = tied.filter((hand) => !hand.is_void && stakes.get(hand.player_id)?.payment_id === hand.payment_id);
    if (standing[0] && !(leaders[0] && isBeatenBy(standing[0], leaders[0]))) leaders = standing;
  }
  return leaders;
}

/** An award lapses with the hands that it was made for. */
export function isAwarded(pot: PotState): boolean {
  return leadingHands(pot).some(({ lead_id }) => lead_id === pot.awarded_lead_id);
}

export function sharesIn(outcome: PotOutcome | null): PotShare[] {
  return outcome ? [...outcome.won, ...outcome.returned] : [];
}

function addStake(pot: PotState, stake: Stake): void {
  const { stakes, joiner_ids } = pot;
  stakes.set(stake.player_id, stake);
  if (!joiner_ids.has(stake.player_id)) return void joiner_ids.add(stake.player_id);
  const in_order = [...joiner_ids].flatMap((id) => stakes.get(id) ?? []);
  pot.stakes = new Map(in_order.map((one) => [one.player_id, one]));
}

export const SIDE_POTS_SLICE: Slice<{ readonly side_pots: PotStates }, SidePotEvent> = {
  initial: () => ({ side_pots: new Map() }),
  events: {
    'side_pots.joined': 'purchases',
    'side_pots.left': 'purchases',
    'side_pots.refund_voided': 'purchases',
    'side_pots.stake_corrected': 'purchases',
    'side_pots.hand_recorded': 'prizes',
    'side_pots.hand_voided': 'prizes',
    'side_pots.awarded': 'prizes',
    'side_pots.rollover_taken': 'prizes',
    'side_pots.rollover_given_back': 'prizes',
    'side_pots.rollover_released': 'prizes',
    'side_pots.release_voided': 'prizes',
    'side_pots.decided': 'prizes',
  },
  evolve({ side_pots }, event) {
    const pot = potStateOf(side_pots, event.pot_id);
    side_pots.set(event.pot_id, pot);
    const recorded = ({ hand_id }: HighHand): PotState['hands'][number] | undefined =>
      pot.hands.find((hand) => hand.hand_id === hand_id);
    switch (event.type) {
      case 'side_pots.joined':
      case 'side_pots.refund_voided':
        return addStake(pot, event.payment);
      case 'side_pots.left':
        return void pot.stakes.delete(event.payment.player_id);
      case 'side_pots.stake_corrected':
        return void pot.stakes.set(event.to.player_id, event.to);
      case 'side_pots.hand_recorded': {
        const undone = recorded(event.hand);
        if (undone) undone.is_void = false;
        else pot.hands.push({ ...event.hand, is_void: false });
        return;
      }
      case 'side_pots.hand_voided':
        present(recorded(event.hand), 'the hand').is_void = true;
        return;
      case 'side_pots.awarded':
        pot.awarded_lead_id = event.to;
        return;
      case 'side_pots.rollover_taken':
        return void pot.rollovers.push(event.rollover);
      case 'side_pots.rollover_given_back':
        pot.rollovers = pot.rollovers.filter(({ action_id }) => action_id !== event.rollover.action_id);
        return;
      case 'side_pots.rollover_released':
        return void pot.released.push(event.rollover);
      case 'side_pots.release_voided':
        pot.released = pot.released.filter(({ action_id }) => action_id !== event.rollover.action_id);
        return;
      case 'side_pots.decided':
        pot.outcome = event.to;
        pot.voided_outcome = event.to ? null : event.from;
        return;
    }
  },
};
