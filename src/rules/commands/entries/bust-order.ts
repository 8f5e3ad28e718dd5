import { isFromSameDevice } from '../../core/late-taps.ts';
import { notFound, refuse, type Refusal } from '../../core/refusal.ts';
import type { Deal } from '../../deals/deals.ts';
import { bustsOf, endOfHand, findBust, handIdOf, type Bust, type RecordedBust } from '../../entries/field.ts';
import type { Context } from '../../tournament/context.ts';
import type { Names } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { requireNoDeal } from '../guards.ts';

// These rules say where a bust can stand in the order of finishing, when it is recorded, corrected or put back.

/** A tap that is not marked as late reached the box within this time. */
const LONGEST_PROMPT_TAP_MS = 10_000;

/**
 * Counts the busts that were tapped before this one. A bust that waited on its device takes the place that it would
 * have had if it had arrived at once, so it goes before those that were entered while it waited.
 */
export function positionWhenTapped({ field: { busts }, hands }: Tournament, { late, findAction }: Context): number {
  // In hand-for-hand play the busts of one hand are simultaneous, so it joins them whenever it was tapped.
  if (!late || hands.current) return busts.length;
  const tappedAt = ({ action_id, tapped_at_ms }: Bust): number =>
    tapped_at_ms ??
    (findAction(action_id)?.at_ms ?? 0) - (isFromSameDevice(late, action_id) ? LONGEST_PROMPT_TAP_MS : 0);
  return busts.findLastIndex((bust) => bust.order <= late.seq || tappedAt(bust) <= late.at_ms) + 1;
}

/** Counts the busts that come before the named one, or all of them if none is named. */
export function positionBefore({ field }: Tournament, action_id: string | undefined): number | Refusal {
  if (action_id === undefined) return field.busts.length;
  const bust = findBust(field, action_id);
  return bust ? field.busts.indexOf(bust) : notFound('bust');
}

/** Gives the position just after the last bust of the hand that the named bust is on. */
export function positionOnHand(
  { field }: Tournament,
  action_id: string,
): { position: number; hand_id: string } | Refusal {
  const bust = findBust(field, action_id);
  if (!bust) return notFound('bust');
  return { position: endOfHand(field.busts, field.busts.indexOf(bust)), hand_id: handIdOf(bust) };
}

/**
 * Moves a position to before a hand's busts if it falls among them, since a bust of another hand would split their tie.
 */
export function clearOfHands(busts: readonly Bust[], position: number, own_hand_id: string | null): number {
  const next = busts[position];
  if (!next || handIdOf(next) === own_hand_id) return position;
  return busts.findLastIndex((bust, index) => index < position && handIdOf(bust) !== handIdOf(next)) + 1;
}

/**
 * Says whether a bust came after a deal, and so decides only the order among the deal's players. A bust that its player
 * came back from before the deal does not count.
 */
export function isAfterDeal({ field }: Tournament, bust: RecordedBust, deal: Deal | undefined): boolean {
  return bust.players.every(
    ({ player_id }) =>
      deal?.shares.some((share) => share.player_id === player_id) &&
      (field.out.get(player_id) === bust || !field.busts.some((one) => one === bust)),
  );
}

/** Refuses to move a bust past another of the same player, or from one side of a deal to the other. */
export function requireMayPass(
  tournament: Tournament,
  bust: RecordedBust,
  passed: readonly Bust[],
  names: Names,
): Refusal | null {
  const twice = bust.players.find(({ player_id }) =>
    bustsOf(tournament.field, player_id).some((own) => passed.includes(own)),
  );
  if (twice) return refuse('own_bust', { player: names.player(twice.player_id) });
  const side = (one: RecordedBust): number =>
    tournament.deals.confirmed.findLastIndex((deal) => isAfterDeal(tournament, one, deal));
  return passed.some((other) => side(other) !== side(bust)) ? requireNoDeal(tournament) : null;
}
