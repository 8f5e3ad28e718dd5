import { z } from 'zod';
import { isSame } from '../../core/equality.ts';
import { MAX_DEAL_PLAYERS } from '../../core/limits.ts';
import { message } from '../../core/message.ts';
import { invalid, refuse, type Refusal } from '../../core/refusal.ts';
import { sum } from '../../core/sums.ts';
import { Chips, Id, Money } from '../../core/units.ts';
import { endingDeal, prizesAfterDeals, type Deal } from '../../deals/deals.ts';
import { mostToPlayFor, dealPoolOf, type DealPool } from '../../deals/shares.ts';
import { isStillIn, playersLeft } from '../../entries/field.ts';
import { finishesOf } from '../../entries/places.ts';
import { namesFor, type Lookups } from '../lookups.ts';
import { prizesNotYetWon, resultsOf } from '../results/results.ts';
import { isOver, type Tournament } from '../tournament.ts';

export const DealSeat = z.strictObject({ player_id: Id, stack: Chips.min(1).optional() });

/** The players must give these terms before any kind of deal can be worked out. */
export const DealTerms = z.strictObject({
  players: z.array(DealSeat).min(2).max(MAX_DEAL_PLAYERS).describe('Everyone who is still in'),
  play_for: Money.default(0).describe('Comes off first prize, and goes to the winner'),
  rounding_unit: Money.min(1).optional().describe("With none given, the payouts'"),
});
export type DealTerms = z.infer<typeof DealTerms>;

function isEveryoneLeft({ field }: Tournament, players: readonly { player_id: string }[]): boolean {
  const ids = new Set(players.map(({ player_id }) => player_id));
  return ids.size === players.length && ids.size === playersLeft(field) && [...ids].every((id) => isStillIn(field, id));
}

/** A proposal goes stale when the players or the prizes change. */
export function isDealStale(tournament: Tournament, deal: Deal): boolean {
  const prizes = prizesNotYetWon(tournament, resultsOf(tournament));
  if (tournament.config.payouts.ticket_value) return true;
  return (
    !isEveryoneLeft(tournament, deal.shares) || !isSame(deal.prizes, prizes) || tournament.seating.queue.length > 0
  );
}

/**
 * Says whether a deal that was undone can stand again: its players still hold the top places, and it divides their
 * prizes.
 */
export function dealStillFits(tournament: Tournament, { shares, play_for, ending }: Deal): boolean {
  const { deals, field, seating, started_at_ms } = tournament;
  const { payouts } = resultsOf(tournament);
  // The deal itself ranks its players above anyone who went out before it on the same hand.
  const sizes = [...deals.confirmed.map((deal) => deal.shares.length), shares.length];
  const below_ids = new Set(
    finishesOf(field, sizes).flatMap(({ place, player_ids }) => (place > shares.length ? player_ids : [])),
  );
  const prizes = prizesAfterDeals(deals, payouts.amounts).slice(0, shares.length);
  return (
    started_at_ms !== null &&
    !payouts.tickets &&
    seating.queue.length === 0 &&
    !endingDeal(deals) &&
    shares.length <= (deals.confirmed.at(-1)?.shares.length ?? Infinity) &&
    shares.every(({ player_id }) => field.player_ids.has(player_id) && !below_ids.has(player_id)) &&
    below_ids.size + shares.length === field.player_ids.size &&
    sum(prizes) === sum(shares.map(({ amount }) => amount)) + play_for &&
    (ending === 'play_on' || isEveryoneLeft(tournament, shares))
  );
}

export function hasStacks({ players }: DealTerms): boolean {
  return players.every(({ stack }) => stack !== undefined);
}

/** ICM and the chip chop need every stack, and first prize still at or above second. */
export function canValueStacks(tournament: Tournament, terms: DealTerms): boolean {
  return hasStacks(terms) && terms.play_for <= mostToPlayFor(prizesNotYetWon(tournament, resultsOf(tournament)));
}

/**
 * Gives the money that these terms divide. `by_stacks` is true for the kinds of deal that value stacks against the
 * prizes.
 */
export function dealPoolFor(
  tournament: Tournament,
  terms: DealTerms,
  by_stacks: boolean,
  lookups: Lookups,
): DealPool | Refusal {
  if (tournament.started_at_ms === null || isOver(tournament)) return refuse('not_running.deal');
  if (tournament.config.payouts.ticket_value) return refuse('satellite.deal');
  if (tournament.seating.queue.length > 0) return refuse('players_waiting');
  if (!isEveryoneLeft(tournament, terms.players)) {
    return refuse('not_everyone');
  }
  const results = resultsOf(tournament);
  const prizes = prizesNotYetWon(tournament, results);
  if (sum(prizes) === 0) return refuse('nothing_to_deal');
  if (by_stacks && !hasStacks(terms)) return invalid('players', message('invalid.deal_needs_stacks'));
  const most = by_stacks ? mostToPlayFor(prizes) : (prizes[0] ?? 0);
  if (terms.play_for > most) {
    return invalid(
      'play_for',
      message('invalid.play_for_too_much', { most: namesFor(tournament, lookups).money(most) }),
    );
  }
  const stacks = terms.players.map(({ stack }) => stack ?? 1);
  return dealPoolOf(stacks, prizes, terms.play_for, terms.rounding_unit ?? results.payouts.rounding_unit);
}
