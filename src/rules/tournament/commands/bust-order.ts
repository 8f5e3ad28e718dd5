import { bustsOf, findBust, wasInAfter, type Bust } from '../../entries/field.ts';
import { MAX_SEATS } from '../../limits.ts';
import { notFound, Refusal } from '../../refusal.ts';
import { DistinctIds } from '../../units.ts';
import type { Tournament } from '../tournament.ts';
import type { Words } from '../words.ts';
import { ifDealStands, ifNotEntered } from './guards.ts';
import { isAfterDeal } from './voiding.ts';

// What recording a bust and correcting one have in common: where it can stand, and who can be its hitman.

export const Hitmen = DistinctIds.max(MAX_SEATS);

/** How many busts come before the named one. With none named, all of them. */
export function positionBefore({ field }: Tournament, action_id: string | undefined): number | Refusal {
  if (action_id === undefined) return field.busts.length;
  const bust = findBust(field, action_id);
  return bust ? field.busts.indexOf(bust) : notFound('bust');
}

/** Put between two busts of another hand, a bust would split their tie, so it goes before them all. */
export function clearOfHands({ field }: Tournament, position: number, own_hand_id: string | null): number {
  const hand_id = field.busts[position]?.hand_id;
  if (!hand_id || hand_id === own_hand_id) return position;
  return field.busts.findLastIndex((bust, index) => index < position && bust.hand_id !== hand_id) + 1;
}

/**
 * A correction must not move a bounty unseen: nobody may go out for good ahead of a knockout that they made.
 * `gone_ids` are those who would be out before the `later` busts.
 */
export function ifHitmanGone(
  { config }: Tournament,
  gone_ids: readonly string[],
  later: readonly Bust[],
  words: Words,
): Refusal | null {
  for (const { player_id, hitman_ids } of config.bounty ? later.flatMap(({ players }) => players) : []) {
    const hitman_id = hitman_ids.find((id) => gone_ids.includes(id));
    if (!hitman_id) continue;
    return new Refusal(
      'hitman_first',
      `${words.player(hitman_id)} knocked out ${words.player(player_id)}, so went out later. Change that hitman first.`,
    );
  }
  return null;
}

/** A bust can't pass another of the same player, nor pass from one side of a deal to the other. */
export function ifCannotPass(
  tournament: Tournament,
  bust: Bust,
  passed: readonly Bust[],
  words: Words,
): Refusal | null {
  const twice = bust.players.find(({ player_id }) =>
    bustsOf(tournament.field, player_id).some((own) => passed.includes(own)),
  );
  if (twice) return new Refusal('own_bust', `That would pass another bust of ${words.player(twice.player_id)}.`);
  const side = (one: Bust): number =>
    tournament.deals.confirmed.findLastIndex((deal) => isAfterDeal(tournament, one, deal));
  return passed.some((other) => side(other) !== side(bust)) ? ifDealStands(tournament) : null;
}

/** A hitman need not be at the same table, since the hand may be reported after a move. */
export function ifNotHitmen(
  tournament: Tournament,
  hitman_ids: readonly string[],
  hand: { position: number; player_ids: readonly string[] },
  words: Words,
): Refusal | null {
  if (hitman_ids.length === 0 && tournament.config.bounty?.mode === 'progressive') {
    return new Refusal('hitman_needed', 'In a progressive knockout, name who knocked the player out.');
  }
  for (const id of hitman_ids) {
    const name = words.player(id);
    if (hand.player_ids.includes(id))
      return new Refusal('hitman_is_out', `${name} goes out on this hand, so is not its hitman.`);
    if (tournament.seating.queue.some(({ player_id, returning }) => player_id === id && !returning)) {
      return new Refusal('not_seated', `${name} is still waiting for a seat.`);
    }
    if (!wasInAfter(tournament.field, id, hand.position)) {
      return ifNotEntered(tournament, id, words) ?? new Refusal('already_out', `${name} was already out.`);
    }
  }
  return null;
}
