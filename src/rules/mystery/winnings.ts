import { awardsFor, type Award } from '../bounties/awards.ts';
import type { BountyState, Knockout } from '../bounties/split-bounties.ts';
import { present } from '../core/assert.ts';
import { apportion, splitEvenly, sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import type { Deal } from '../deals/deals.ts';
import type { BountyRules } from '../entries/bounty-rules.ts';
import type { Field } from '../entries/field.ts';
import type { Pool } from '../prizes/pool.ts';
import { totalOpened, type Draw, type Mystery } from './envelopes.ts';
import { outSinceStart } from './owners.ts';

interface MysteryTournament {
  readonly field: Field;
  readonly mystery: Mystery;
  readonly config: { bounty: BountyRules | null };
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

/**
 * Puts envelopes in place of heads. Knockouts count as ever, but each wins only the opened envelope of the player who
 * went out. All the rest of the pool is unclaimed. It changes `state`.
 */
function awardEnvelopes(state: BountyState, { field, mystery, config }: MysteryTournament, pool: Money): void {
  for (const bounties of state.by_player.values()) Object.assign(bounties, { heads: [], won: 0, chips_won: 0 });
  state.unclaimed = { amount: pool, chips: 0 };
  const earning_ids = new Set(outSinceStart(field, mystery.from_players_left));
  state.knockouts = state.knockouts.map(({ bust, player_id, awards: credited }): Knockout => {
    const is_last = field.out.get(player_id) === bust;
    const envelope = is_last ? mystery.opened.get(player_id) : undefined;
    const head = envelope?.amount ?? 0;
    const hitman_ids = credited.map((award) => award.player_id);
    const awards = shareEnvelope(head, hitman_ids, config.bounty);
    for (const award of awards) credit(state, award.player_id, award.cash);
    const is_sealed = is_last && !envelope && earning_ids.has(player_id);
    return { bust, player_id, head, chips: 0, awards, ...(is_sealed && { is_sealed }) };
  });
}

/** Lists the draws that hitmen have earned, in the order of the knockouts. */
export function earnedDraws({ knockouts }: BountyState): Draw[] {
  return knockouts
    .filter(({ is_sealed, awards }) => is_sealed && awards.length > 0)
    .map(({ player_id, awards }) => ({ owner_id: player_id, player_ids: awards.map((award) => award.player_id) }));
}

/**
 * Gives the winner all that nobody else has won. They can be paid before they have opened anything, unless someone else
 * has still to draw from the same envelopes. It changes `state`.
 */
function awardRestToWinner(state: BountyState, { sealed }: Mystery, winner_id: string): void {
  const others_wait = earnedDraws(state).some(({ player_ids }) => player_ids.some((id) => id !== winner_id));
  credit(state, winner_id, Math.max(0, state.unclaimed.amount - (others_wait ? sum(sealed) : 0)));
}

/** Gives what a deal that ended play now would divide: all that no hitman has won, less its players' own opened envelopes. */
export function totalForDeal({ knockouts }: BountyState, { field, mystery }: MysteryTournament, pool: Money): Money {
  const won = sum(knockouts.flatMap(({ awards }) => awards.map(({ cash }) => cash)));
  const own = [...mystery.opened.values()].filter(
    ({ owner_id }) => field.player_ids.has(owner_id) && !field.out.has(owner_id),
  );
  return pool - won - sum(own.map(({ amount }) => amount));
}

/** Divides a total equally, or as the table agreed. If a correction has changed the total, its proportions are kept. */
export function divideEnvelopes(total: Money, { shares }: Pick<Deal, 'shares'>): Money[] {
  const weights = shares.map(({ envelopes = 0 }) => BigInt(envelopes));
  return weights.some(Boolean) ? apportion(total, weights, 1, 0) : splitEvenly(total, shares.length);
}

/** Pays a deal's players. What they divide is known only once the waiting draws have been made. It changes `state`. */
function awardRestByDeal(state: BountyState, tournament: MysteryTournament, pool: Money, deal: Deal): void {
  const is_known = earnedDraws(state).length === 0;
  const parts = is_known ? divideEnvelopes(totalForDeal(state, tournament, pool), deal) : [];
  deal.shares.forEach(({ player_id }, index) =>
    credit(state, player_id, (parts[index] ?? 0) + (tournament.mystery.opened.get(player_id)?.amount ?? 0)),
  );
}

/** Turns the heads in `state` into envelopes, and ends the bounties if there is a winner or a deal has ended play. */
export function withEnvelopes(
  state: BountyState,
  tournament: MysteryTournament,
  pool: Money,
  { deal, winner_id }: { deal: Deal | undefined; winner_id: string | undefined },
): BountyState {
  awardEnvelopes(state, tournament, pool);
  if (deal) awardRestByDeal(state, tournament, pool, deal);
  else if (winner_id !== undefined) awardRestToWinner(state, tournament.mystery, winner_id);
  return state;
}
