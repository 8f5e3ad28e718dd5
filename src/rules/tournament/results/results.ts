import { isMystery } from '../../bounties/is-mystery.ts';
import { awardRemainingHeads, deriveBounties, type BountyState } from '../../bounties/split-bounties.ts';
import { derivedOnce } from '../../core/derived.ts';
import { isSame } from '../../core/equality.ts';
import { addTo, sum } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import { endingDeal, finishesByDeal, prizesAfterDeals } from '../../deals/deals.ts';
import { playersLeft, stillIn } from '../../entries/field.ts';
import { finishesOf, type Finish } from '../../entries/places.ts';
import { adjustmentsIn } from '../../imports/import-history.ts';
import { spendingByPlayer, totalTakings } from '../../money/ledger-totals.ts';
import { takingsOf } from '../../money/ledger.ts';
import { flightOf } from '../../multi-day/days.ts';
import { ledgerWithBags } from '../../multi-day/lives.ts';
import {
  addFlightBounties,
  cashesByPlace,
  fixedPaymentsOf,
  flightPool,
  payoutFieldOf,
  stackPaymentTo,
} from '../../multi-day/pools.ts';
import { withEnvelopes } from '../../mystery/winnings.ts';
import { withBubblePrize } from '../../prizes/bubble.ts';
import { payoutTable, prizesFor } from '../../prizes/payouts.ts';
import { poolOf } from '../../prizes/pool.ts';
import { placesOutOfSatellite, ticketContenders } from '../../satellites/disqualified.ts';
import { ticketFor, ticketsBought } from '../../satellites/ticket-table.ts';
import { ticketTakers } from '../../satellites/ticket-takers.ts';
import { shareAmongTies, untiedPlaces } from '../../shootouts/payouts.ts';
import { openPlaces, shootoutFinishes } from '../../shootouts/places.ts';
import { withRanking } from './event-ranking.ts';
import { payoutBasisOf, type Results, type Standing } from '../recorded-results.ts';
import { satelliteFinishes, withTicketTakers } from '../satellites/end-of-play.ts';
import type { Tournament } from '../tournament.ts';
import { fixedPoints, withPoints } from './points.ts';
import { ownPartOf, poolUnder, wholePoolUnder } from './pool-so-far.ts';

/** Gives the top places once one player is left, a deal has ended play or the tickets are won, and none until then. */
export function finalFinishes(tournament: Tournament): Finish[] {
  const { field, deals, config, started_at_ms } = tournament;
  if (flightOf(tournament)) return [];
  const deal = endingDeal(deals);
  if (deal) return finishesByDeal(deal);
  const { ticket_value } = config.payouts;
  if (ticket_value) {
    const { prize_pool } = poolUnder(tournament, config);
    const tickets = ticketsBought(prize_pool, ticket_value, ticketContenders(tournament));
    return satelliteFinishes(tournament, tickets, prize_pool > tickets * ticket_value);
  }
  return started_at_ms !== null && playersLeft(field) === 1 ? [{ place: 1, player_ids: stillIn(field) }] : [];
}

/** Gives the places of the players who have gone out, worst first. */
function placesOfThoseOut(tournament: Tournament): Finish[] {
  const { config, deals, field } = tournament;
  const deal_sizes = deals.confirmed.map(({ shares }) => shares.length);
  if (config.shootout) return shootoutFinishes(tournament, deal_sizes);
  return config.payouts.ticket_value ? placesOutOfSatellite(tournament, deal_sizes) : finishesOf(field, deal_sizes);
}

export const bountyStateOf = derivedOnce((tournament: Tournament): BountyState => {
  const bounty_state = deriveBounties(ledgerWithBags(tournament), tournament.sale_order, tournament.field.busts);
  const top = finalFinishes(tournament);
  const [first] = top.length > 0 ? withTicketTakers(tournament, top) : [];
  if (isMystery(tournament.config.bounty)) {
    const ending = { deal: endingDeal(tournament.deals), winner_id: first?.player_ids[0] };
    return withEnvelopes(bounty_state, tournament, poolUnder(tournament, tournament.config).bounty_pool, ending);
  }
  if (tournament.day?.part === 'final') addFlightBounties(bounty_state, tournament.day);
  if (first) awardRemainingHeads(bounty_state, first.player_ids);
  return bounty_state;
});

type Prizes = Omit<Results, 'standings' | 'unscored_ids'>;

/** A flight has no payout table. Once it is bagged, its pool is only what it pays itself. */
function deriveFlightPrizes(flight: Tournament, cashes: readonly Money[]): Prizes {
  const { ledger, config, bagging } = flight;
  const won = (): Money => sum(Array.from(bountyStateOf(flight).by_player.values(), (own) => own.won));
  const pool = bagging ? flightPool(totalTakings(ledger), won(), sum(cashes)) : poolUnder(flight, config);
  return { pool, payouts: payoutTable(0, 0, config.payouts), scheduled: [], lapsed_bubble_ids: [] };
}

function derivePrizes(tournament: Tournament): Prizes {
  const { config, prizes, recorded_payouts } = tournament;
  const { players, re_entries, most_places } = payoutFieldOf(tournament);
  const contenders = ticketContenders(tournament, players);
  const whole_pool = wholePoolUnder(tournament, config);
  const pool = ownPartOf(whole_pool, tournament);
  const to_divide = pool.prize_pool - fixedPaymentsOf(tournament, config).stack_payments;
  // A correction that leaves the pool and the field alone must not work the table out again by a later release's code.
  const by_structure =
    recorded_payouts && isSame(recorded_payouts.basis, payoutBasisOf(tournament, pool))
      ? { ...recorded_payouts.table }
      : payoutTable(to_divide, contenders, config.payouts, re_entries, most_places);
  const payouts = config.shootout ? shareAmongTies(tournament, by_structure) : by_structure;
  const reach = config.shootout ? untiedPlaces(tournament) : most_places;
  const scheduled = payouts.amounts;
  const lapsed_bubble_ids = [];
  for (const [action_id, amount] of prizes.bubbles) {
    // Nothing can be shaved from a ticket.
    const table = !payouts.tickets && withBubblePrize(payouts.amounts, amount, payouts.rounding_unit, reach);
    if (table) payouts.amounts = table;
    else lapsed_bubble_ids.push(action_id);
  }
  return { pool, ...(tournament.day && { event_pool: whole_pool }), payouts, scheduled, lapsed_bubble_ids };
}

/**
 * Results are derived afresh from the busts and the ledger, and never patched, so an undo needs no arithmetic of its
 * own.
 */
export const deriveResults = derivedOnce((tournament: Tournament): Results => {
  const { field, ledger, deals } = tournament;
  const is_flight = flightOf(tournament) !== null;
  const cashes = is_flight && tournament.bagging ? cashesByPlace(field, tournament.config) : [];
  const prizes = is_flight ? deriveFlightPrizes(tournament, cashes) : derivePrizes(tournament);
  const bounty_state = bountyStateOf(tournament);
  const dealt = new Map<string, Money>();
  const spending = spendingByPlayer(ledger);
  const points = fixedPoints(tournament);
  const imported = adjustmentsIn(tournament.history);
  for (const { player_id, amount } of deals.confirmed.flatMap(({ shares }) => shares)) addTo(dealt, player_id, amount);

  const standing = (player_id: string, place: number | null, prize: Money, ticket: Money = 0): Standing => {
    const own_bounties = bounty_state.by_player.get(player_id);
    return {
      player_id,
      place,
      prize: prize - ticket + (dealt.get(player_id) ?? 0) + stackPaymentTo(tournament, player_id),
      ...(ticket > 0 && { ticket }),
      head: own_bounties?.heads[0]?.amount ?? 0,
      bounty_won: own_bounties?.won ?? 0,
      knockouts: Math.max(0, (own_bounties?.knockouts ?? 0) + Math.round(imported.get(player_id)?.knockouts ?? 0)),
      points: is_flight ? 0 : (points.get(player_id) ?? 0),
      paid: spending.get(player_id)?.paid ?? 0,
    };
  };
  const top = finalFinishes(tournament);
  const amounts = is_flight ? cashes : prizesAfterDeals(deals, prizes.payouts.amounts);
  const standingsOf = (finish: Finish): Standing[] => {
    const { place, player_ids } = finish;
    const shares = place > amounts.length ? null : prizesFor(finish, amounts);
    const ticket = ticketFor(place, player_ids.length, prizes.payouts.tickets);
    return player_ids.map((id, index) => standing(id, place, shares?.[index] ?? 0, ticket));
  };
  const playing = top.length > 0 ? [] : stillIn(field).map((id) => standing(id, null, 0));
  const standings = [
    ...withTicketTakers(tournament, top).flatMap(standingsOf),
    ...playing,
    ...placesOfThoseOut(tournament).reverse().flatMap(standingsOf),
  ];
  const results = { ...prizes, standings, unscored_ids: [] };
  return top.length > 0 ? withPoints(tournament, withRanking(tournament, results), bounty_state) : results;
});

const NO_TERMS = {
  kept_by_house: 0,
  deductions: [],
  payouts: {},
  guarantee: 0,
  guarantee_covers: 'prizes',
  added_money: 0,
} as const;

/** Gives the results to show. A closed tournament reads its record, so that a later release can't change history. */
export function resultsOf(tournament: Tournament): Results {
  if (!tournament.cancelled) return tournament.results ?? deriveResults(tournament);
  const payouts = payoutTable(0, 0, tournament.config.payouts);
  return {
    pool: poolOf(takingsOf([]), NO_TERMS, 0),
    payouts,
    scheduled: [],
    lapsed_bubble_ids: [],
    standings: [],
    unscored_ids: [],
  };
}

/** Gives one prize for each player who is still in, first place first. */
export function prizesNotYetWon(tournament: Tournament, { payouts }: Results): Money[] {
  const { field, deals } = tournament;
  const amounts = prizesAfterDeals(deals, payouts.amounts).slice(ticketTakers(tournament).length);
  if (tournament.config.shootout) return openPlaces(tournament).map((place) => amounts[place - 1] ?? 0);
  return Array.from({ length: playersLeft(field) }, (_, index) => amounts[index] ?? 0);
}

export function unconfirmedOverlay({ prizes }: Tournament, { pool }: Results): Money {
  return pool.fixed_prize_overlay > prizes.confirmed_overlay ? pool.fixed_prize_overlay : 0;
}
