import { awardsFor, type Award } from '../bounties/awards.ts';
import type { BountyState } from '../bounties/split-bounties.ts';
import { present } from '../core/assert.ts';
import { apportion, sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import type { Deal } from '../deals/deals.ts';
import { evenShares } from '../deals/shares.ts';
import type { BountyRules } from '../entries/bounty-rules.ts';
import { isStillIn } from '../entries/field.ts';
import type { Pool } from '../prizes/pool.ts';
import { totalOpened, type EarnedDraw, type Mystery } from './envelopes.ts';
import { envelopesByOwner, outSinceStart, type MysteryField } from './owners.ts';

interface MysteryTournament extends MysteryField {
  readonly config: { bounty: BountyRules | null };
}

/** While play goes on there is neither a deal that has ended it nor a winner. */
interface Ending {
  deal: Deal | undefined;
  winner_id: string | undefined;
}

/** An opened envelope is paid in full, so the house makes up a pool that a correction has left smaller than those. */
export function coverOpenedEnvelopes(pool: Pool, mystery: Mystery): Pool {
  const shortfall = totalOpened(mystery) - pool.bounty_pool;
  if (shortfall <= 0) return pool;
  return { ...pool, bounty_pool: pool.bounty_pool + shortfall, overlay: pool.overlay + shortfall };
}

/** Hitmen share an envelope as they do a fixed bounty, but in minor units if whole ones would leave someone nothing. */
export function shareEnvelope(amount: Money, hitman_ids: readonly string[], rules: BountyRules | null): Award[] {
  return awardsFor(amount, hitman_ids, amount >= hitman_ids.length * (rules?.rounding_unit ?? 1) ? rules : null);
}

function credit(state: BountyState, player_id: string, amount: Money): void {
  present(state.by_player.get(player_id), 'the entrant').won += amount;
  state.unclaimed.amount -= amount;
}

/** Gives the amount that any draw must bring, if all the sealed envelopes are alike. */
function certainAmount({ sealed }: Mystery): Money | undefined {
  return sealed[0] === sealed.at(-1) ? sealed[0] : undefined;
}

/**
 * Puts envelopes in place of heads. Knockouts count as ever, but each wins only the opened envelope of the player who
 * went out, or `in_advance` if that is given for a draw that waits. All the rest of the pool is unclaimed.
 */
function awardEnvelopes(heads: BountyState, tournament: MysteryTournament, pool: Money, in_advance = 0): BountyState {
  const { field, mystery, config } = tournament;
  const state: BountyState = { by_player: new Map(), knockouts: [], unclaimed: { amount: pool, chips: 0 } };
  for (const [player_id, { knockouts }] of heads.by_player)
    state.by_player.set(player_id, { heads: [], won: 0, chips_won: 0, knockouts });
  const earning_ids = new Set(outSinceStart(field, mystery.from_players_left));
  const envelopes = envelopesByOwner(tournament);
  for (const { bust, player_id, awards: credited } of heads.knockouts) {
    const is_earning = field.out.get(player_id) === bust && earning_ids.has(player_id);
    const envelope = is_earning ? envelopes.get(player_id) : undefined;
    const is_sealed = is_earning && !envelope;
    const hitman_ids = credited.map((award) => award.player_id);
    const head = envelope?.amount ?? (is_sealed && hitman_ids.length > 0 ? in_advance : 0);
    const awards = shareEnvelope(head, hitman_ids, config.bounty);
    for (const award of awards) credit(state, award.player_id, award.cash);
    state.knockouts.push({ bust, player_id, head, chips: 0, awards, ...(is_sealed && { is_sealed }) });
  }
  return state;
}

/** Lists the draws that hitmen have earned, in the order of the knockouts. */
export function earnedDraws({ knockouts }: BountyState): EarnedDraw[] {
  return knockouts
    .filter(({ is_sealed, awards }) => is_sealed && awards.length > 0)
    .map(({ player_id, awards }) => ({ owner_id: player_id, player_ids: awards.map((award) => award.player_id) }));
}

/**
 * Lists those who must draw before the winner's part, or the deal's, is known. The winner's own draws hold nothing up,
 * since all that is left is theirs.
 */
export function awaitedHitmen(state: BountyState, mystery: Mystery, { deal, winner_id }: Ending): string[] {
  if ((!deal && winner_id === undefined) || certainAmount(mystery) !== undefined) return [];
  const hitman_ids = new Set(earnedDraws(state).flatMap(({ player_ids }) => player_ids));
  return [...hitman_ids].filter((id) => deal || id !== winner_id);
}

/** Gives what a deal that ended play now would divide: all that no hitman has won, less its players' own opened envelopes. */
export function totalForDeal({ knockouts }: BountyState, tournament: MysteryField, pool: Money): Money {
  const won = sum(knockouts.flatMap(({ awards }) => awards.map(({ cash }) => cash)));
  const own = [...envelopesByOwner(tournament)].filter(([owner_id]) => isStillIn(tournament.field, owner_id));
  return pool - won - sum(own.map(([, { amount }]) => amount));
}

/**
 * Divides a total as an even chop would, or as the table agreed. If a correction has changed the total, the agreed
 * proportions are kept.
 */
export function divideEnvelopes(
  total: Money,
  { shares, envelope_unit = 1 }: Pick<Deal, 'shares' | 'envelope_unit'>,
): Money[] {
  const weights = shares.map(({ envelopes = 0 }) => BigInt(envelopes));
  if (weights.some(Boolean)) return apportion(total, weights, 1, 0);
  return evenShares({ stacks: shares.map(({ stack }) => stack ?? 1), prizes: [total], unit: envelope_unit });
}

/** Gives the bounties with envelopes in place of heads. A winner, or a deal that has ended play, takes all the rest. */
export function withEnvelopes(
  heads: BountyState,
  tournament: MysteryTournament,
  pool: Money,
  ending: Ending,
): BountyState {
  const { mystery } = tournament;
  const { deal, winner_id } = ending;
  const has_ended = deal !== undefined || winner_id !== undefined;
  const state = awardEnvelopes(heads, tournament, pool, has_ended ? certainAmount(mystery) : 0);
  const is_known = awaitedHitmen(state, mystery, ending).length === 0;
  if (deal) {
    const parts = is_known ? divideEnvelopes(totalForDeal(state, tournament, pool), deal) : [];
    const own = envelopesByOwner(tournament);
    for (const [index, { player_id }] of deal.shares.entries())
      credit(state, player_id, (parts[index] ?? 0) + (own.get(player_id)?.amount ?? 0));
  } else if (winner_id !== undefined)
    credit(state, winner_id, Math.max(0, state.unclaimed.amount - (is_known ? 0 : sum(mystery.sealed))));
  return state;
}
