import { present } from '../core/assert.ts';
import { splitEvenly } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import type { Bust, RecordedBust } from '../entries/field.ts';
import type { Ledger, SaleOrder } from '../money/ledger.ts';
import { awardsFor, type Award } from './awards.ts';

interface Head {
  amount: Money;
  /** A head has one bounty chip for each payment that carried a bounty. */
  chips: number;
}

interface OwnHead extends Head {
  /**
   * This is when the head's first bounty was bought, on the scale of a bust's `order`. Its owner can win restricted
   * bounties from then on.
   */
  bought_at: number;
}

interface PlayerBounties {
  /** The player has one head for each life that is yet to end, and the present life's comes first. */
  heads: OwnHead[];
  won: Money;
  chips_won: number;
  /** A shared knockout counts in full for each hitman. */
  knockouts: number;
}

export interface Knockout {
  bust: RecordedBust;
  player_id: string;
  head: Money;
  /** The head carried this many bounty chips. */
  chips: number;
  /** The list is empty when no hitman has been credited. */
  awards: Award[];
  /** None of the hitmen could win the head, so the busted player keeps it. */
  is_kept?: true;
  /** The knockout has earned a mystery envelope that nobody has opened yet. */
  is_sealed?: true;
}

/** The state holds every head and every knockout of a tournament. */
export interface BountyState {
  by_player: Map<string, PlayerBounties>;
  knockouts: Knockout[];
  /** The heads that nobody won go to the tournament's winner. */
  unclaimed: Head;
}

function playerBountiesOf({ by_player }: BountyState, player_id: string): PlayerBounties {
  return present(by_player.get(player_id), 'the entrant');
}

function addHead(onto: Head, { amount, chips }: Head): void {
  onto.amount += amount;
  onto.chips += chips;
}

/** Those who leave with a ticket collect their own heads. Each keeps an empty one, for a share of any that nobody wins. */
function collectOwnHeads(state: BountyState, { players }: Bust): void {
  for (const { player_id } of players) {
    const bounties = playerBountiesOf(state, player_id);
    const head = present(bounties.heads[0], "the winner's head");
    bounties.won += head.amount;
    bounties.chips_won += head.chips;
    head.amount = head.chips = 0;
  }
}

/** Splits the heads of one bust among its hitmen, under the rules that the bust was made under. It changes `state`. */
export function splitBounties(state: BountyState, bust: Bust): Knockout[] {
  const knockouts = bust.players.map(({ player_id, hitman_ids }): Knockout => {
    const head = present(playerBountiesOf(state, player_id).heads.shift(), 'a life to end');
    // An imported tournament can name a hitman who was out by then. The knockout has no hitman until the TD names
    // another.
    const hitmen = hitman_ids.filter((id) => state.by_player.get(id)?.heads[0]);
    if (hitmen.length === 0) addHead(state.unclaimed, head);
    const rules = bust.bounty_rules;
    const hasBounty = (id: string): boolean =>
      (playerBountiesOf(state, id).heads[0]?.bought_at ?? Infinity) <= bust.order;
    const winners = rules?.restricted ? hitmen.filter(hasBounty) : hitmen;
    const shares = awardsFor(head.amount, winners, rules);
    const awards = hitmen.map((id) => shares[winners.indexOf(id)] ?? { player_id: id, cash: 0, onto_head: 0 });
    awards.forEach(({ player_id, cash, onto_head }) => {
      const bounties = playerBountiesOf(state, player_id);
      present(bounties.heads[0], "the hitman's head").amount += onto_head;
      bounties.won += cash;
      bounties.chips_won += player_id === winners[0] ? head.chips : 0;
      bounties.knockouts += 1;
    });
    const knockout = { bust, player_id, head: head.amount, chips: head.chips, awards };
    if (hitmen.length === 0 || winners.length > 0) return knockout;
    playerBountiesOf(state, player_id).won += head.amount;
    playerBountiesOf(state, player_id).chips_won += head.chips;
    return { ...knockout, is_kept: true };
  });
  state.knockouts.push(...knockouts);
  return knockouts;
}

/**
 * Derives the bounties afresh from the ledger and the busts, so that a corrected bust changes every later head that it
 * fed.
 */
export function deriveBounties(ledger: Ledger, sale_order: SaleOrder, busts: readonly Bust[]): BountyState {
  const state: BountyState = { by_player: new Map(), knockouts: [], unclaimed: { amount: 0, chips: 0 } };
  for (const { payment_id, player_id, opens_life, bounty } of ledger.values()) {
    const bounties = state.by_player.get(player_id) ?? { heads: [], won: 0, chips_won: 0, knockouts: 0 };
    state.by_player.set(player_id, bounties);
    if (opens_life) bounties.heads.push({ amount: 0, chips: 0, bought_at: Infinity });
    if (bounty === 0) continue;
    const head = present(bounties.heads.at(-1), 'a life to top up');
    addHead(head, { amount: bounty, chips: 1 });
    head.bought_at = Math.min(head.bought_at, opens_life ? 0 : (sale_order.get(payment_id) ?? 0));
  }
  for (const bust of busts) {
    if (bust.exit === 'ticket') collectOwnHeads(state, bust);
    else splitBounties(state, bust);
  }
  return state;
}

/** Copies only the players who take part in a bust, so that its bounties can be split without changing `state`. */
export function copyForBust(state: BountyState, { players }: RecordedBust): BountyState {
  const by_player = new Map<string, PlayerBounties>();
  for (const id of players.flatMap(({ player_id, hitman_ids }) => [player_id, ...hitman_ids])) {
    const bounties = state.by_player.get(id);
    if (bounties) by_player.set(id, { ...bounties, heads: bounties.heads.map((head) => ({ ...head })) });
  }
  return { by_player, knockouts: [], unclaimed: { ...state.unclaimed } };
}

/** An optional bounty that nobody won goes back to its owner, if the winner bought none and so can't win it. */
function returnUnclaimedHeads(state: BountyState): void {
  for (const { bust, player_id, head, chips, awards } of state.knockouts) {
    if (awards.length > 0 || !bust.bounty_rules?.restricted) continue;
    addHead(state.unclaimed, { amount: -head, chips: -chips });
    playerBountiesOf(state, player_id).won += head;
    playerBountiesOf(state, player_id).chips_won += chips;
  }
}

/**
 * Ends the tournament's bounties: players who are still in collect their own heads, and those who finish first share
 * the heads that nobody won.
 */
export function awardRemainingHeads(state: BountyState, first_ids: readonly string[]): void {
  const is_optional = state.knockouts.some(({ bust }) => bust.bounty_rules?.restricted);
  const buyer_ids = first_ids.filter((id) => playerBountiesOf(state, id).heads[0]?.bought_at !== Infinity);
  if (buyer_ids.length === 0) returnUnclaimedHeads(state);
  const winner_ids = is_optional && buyer_ids.length > 0 ? buyer_ids : first_ids;
  const shares = splitEvenly(state.unclaimed.amount, winner_ids.length);
  for (const [index, id] of winner_ids.entries()) {
    const head = present(playerBountiesOf(state, id).heads[0], "the winner's head");
    addHead(head, { amount: shares[index] ?? 0, chips: index === 0 ? state.unclaimed.chips : 0 });
  }
  state.unclaimed = { amount: 0, chips: 0 };
  for (const bounties of state.by_player.values()) {
    const head = bounties.heads.shift();
    bounties.won += head?.amount ?? 0;
    bounties.chips_won += head?.chips ?? 0;
  }
}
