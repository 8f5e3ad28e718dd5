import { message, type Message } from '../core/message.ts';

/** The ranks are in order, best first. */
export const HAND_RANKS = [
  'royal_flush',
  'straight_flush',
  'four_of_a_kind',
  'full_house',
  'flush',
  'straight',
  'three_of_a_kind',
] as const;
export type HandRank = (typeof HAND_RANKS)[number];

/** The values are in order, best first. */
export const CARD_VALUES = ['A', 'K', 'Q', 'J', '10', '9', '8', '7', '6', '5', '4', '3', '2'] as const;
export type CardValue = (typeof CARD_VALUES)[number];

/** A hand is given by its rank, by the TD's own words, or by both. */
export interface Hand {
  rank: HandRank | null;
  /** These values name the hand: its highest card, its three or four of a kind, or a full house's three and two. */
  cards: CardValue[];
  text: string;
}

/** A high hand is a hand that one player has shown. */
export interface HighHand extends Hand {
  /** This is the id of the action that recorded the hand. */
  hand_id: string;
  /** Hands that tie share the id of the first of them. */
  lead_id: string;
  player_id: string;
  /** This is the stake that the player had in the pot. */
  payment_id: string;
}

const HIGHEST_CARDS: Partial<Record<HandRank, readonly CardValue[]>> = {
  royal_flush: [],
  straight_flush: CARD_VALUES.slice(1, CARD_VALUES.indexOf('4')),
  flush: CARD_VALUES.slice(0, CARD_VALUES.indexOf('6')),
  straight: CARD_VALUES.slice(0, CARD_VALUES.indexOf('4')),
};

/** Gives the values that can follow those chosen so far, and none once they name the hand. */
export function nextCardsFor(rank: HandRank, chosen: readonly CardValue[]): readonly CardValue[] {
  if (chosen.length >= (rank === 'full_house' ? 2 : 1)) return [];
  return (HIGHEST_CARDS[rank] ?? CARD_VALUES).filter((value) => !chosen.includes(value));
}

export function isPossibleHand({ rank, cards }: Pick<Hand, 'rank' | 'cards'>): boolean {
  return cards.every((value, index) => rank !== null && nextCardsFor(rank, cards.slice(0, index)).includes(value));
}

/** Says whether a hand is sure to lose to another. Kickers and suits are not recorded, so those are the TD's call. */
export function isBeatenBy(hand: Hand, other: Hand): boolean {
  if (hand.rank === null || other.rank === null) return false;
  if (hand.rank !== other.rank) return HAND_RANKS.indexOf(hand.rank) > HAND_RANKS.indexOf(other.rank);
  const gaps = hand.cards.map((value, index) => {
    return CARD_VALUES.indexOf(value) - CARD_VALUES.indexOf(other.cards[index] ?? value);
  });
  return (gaps.find((gap) => gap !== 0) ?? 0) > 0;
}

function describeRank(rank: HandRank, [first, second]: readonly CardValue[]): Message {
  if (!first || rank === 'royal_flush') return message(`hand_rank.${rank}`);
  const several = (value: CardValue): Message => message('card.several', { value });
  if (rank === 'full_house')
    return second
      ? message('hand.full_of', { three: several(first), two: several(second) })
      : message('hand.full', { three: several(first) });
  if (rank === 'four_of_a_kind' || rank === 'three_of_a_kind')
    return message(`hand.${rank}`, { cards: several(first) });
  return message(`hand.${rank}`, { card: message('card.one', { value: first }) });
}

/** Names a hand as a dealer would, such as "kings full of nines". */
export function describeHand({ rank, cards, text }: Hand): Message | string {
  if (rank === null) return text;
  const hand = describeRank(rank, cards);
  return text === '' ? hand : message('hand.with_text', { hand, text });
}
