import { assert } from '../core/assert.ts';
import { addTo, isFalling, sum } from '../core/sums.ts';
import { isStillIn, playersLeft } from '../entries/field.ts';
import { netOf } from '../money/cash-book.ts';
import { unfinishedFlights } from '../multi-day/days.ts';
import { ledgerWithBags } from '../multi-day/lives.ts';
import { fixedPaymentsOf } from '../multi-day/pools.ts';
import { doPlacesFit } from '../shootouts/places.ts';
import { sharesIn, potTotal, totalStaked } from '../side-pots/side-pots.ts';
import { checkRanking } from './results/event-ranking.ts';
import { prizeWithTicket, type Results } from './recorded-results.ts';
import { deriveResults, bountyStateOf, prizesNotYetWon } from './results/results.ts';
import { checkEnvelopes } from './mystery/check-envelopes.ts';
import { isOver, statusOf, type Tournament } from './tournament.ts';

function checkMoney(tournament: Tournament, results: Results): void {
  const { pool, payouts, standings } = results;
  const { collected, overlay, added_money, rake, bounty_pool, deductions, prize_pool, carried = 0 } = pool;
  const totals = [collected, overlay, added_money, rake, bounty_pool, deductions, prize_pool];
  assert(
    totals.every((total) => Number.isSafeInteger(total) && total >= 0),
    'the money is whole and not negative',
  );
  assert(collected === sum([...tournament.ledger.values()].map(({ price }) => price)), 'all that was paid is counted');
  assert(
    collected + carried + overlay + added_money === rake + bounty_pool + deductions + prize_pool,
    'what came in is what goes out',
  );
  assert(sum(pool.deduction_list.map(({ amount }) => amount)) === deductions, 'the deductions add up');
  const { day, config } = tournament;
  const fixed = day?.part === 'flight' ? prize_pool : fixedPaymentsOf(tournament, config).stack_payments;
  assert(
    sum(payouts.amounts) + fixed === prize_pool && isFalling(payouts.amounts),
    'the payouts fall, and add up to the pool',
  );
  // Until its flights have ended, a final day has prizes for players who are not in it yet.
  if (standings.length === 0 || (day?.part === 'final' && unfinishedFlights(day).length > 0)) return;
  const to_play_for = tournament.results ? 0 : sum(prizesNotYetWon(tournament, results));
  assert(sum(standings.map(prizeWithTicket)) + to_play_for === prize_pool, 'every prize is won or to play for');
  const won = sum(standings.map(({ bounty_won }) => bounty_won));
  // The rest of a bagged flight's bounties has gone to the final day.
  const is_carried = day?.part === 'flight' && tournament.results !== null;
  const to_win = is_carried
    ? 0
    : sum(standings.map(({ head }) => head)) + (bounty_pool && bountyStateOf(tournament).unclaimed.amount);
  assert(won + to_win === bounty_pool, 'every bounty is accounted for');
}

/** The money lines and the ledger are kept apart, so each is a check on the other. */
function checkMoneyLines(
  { money_lines, cash, side_pots, cancelled, deduction_payouts }: Tournament,
  { pool }: Results,
): void {
  let [recorded, handed] = [0, 0];
  // What a ticket leaves over goes to the player's credit, and never into the pool.
  for (const { amount, subject } of money_lines) if (subject !== 'credit') recorded += amount;
  for (const { amounts } of cash.handovers) handed += netOf(amounts);
  for (const { amount } of deduction_payouts.values()) handed += amount;
  const sold = cancelled ? 0 : pool.collected + totalStaked(side_pots);
  assert(recorded === sold - handed, 'the record has all that was sold and handed over');
}

function checkSidePots({ side_pots, field, results }: Tournament): void {
  for (const pot of side_pots.values()) {
    const { stakes, outcome } = pot;
    for (const player_id of stakes.keys()) assert(field.player_ids.has(player_id), 'only entrants are in a side pot');
    if (!outcome && !results) continue;
    const shared = sum(sharesIn(outcome).map(({ amount }) => amount)) + (outcome?.rolled_over ?? 0);
    assert(shared === potTotal(pot), 'all of a side pot is won, handed back or rolled over');
  }
}

/** Checks that each life was paid for, and that all but a present one ended in a bust. */
function checkLives(tournament: Tournament): void {
  const { field } = tournament;
  const lives = new Map<string, number>();
  for (const { player_id, opens_life } of ledgerWithBags(tournament).values()) {
    if (opens_life) addTo(lives, player_id, 1);
    else assert(lives.has(player_id), 'a top-up follows an entry');
  }
  assert(lives.size === field.player_ids.size, 'those who paid are those who entered');
  for (const { players } of field.busts) for (const { player_id } of players) addTo(lives, player_id, -1);
  lives.forEach((left, id) => assert(left === (isStillIn(field, id) ? 1 : 0), 'a player has one life at a time'));
}

function checkSeats({ field, seating }: Tournament): void {
  let occupied = 0;
  for (const table of seating.tables.values()) {
    assert(table.state === 'open' || table.occupants.size === 0, 'a closed table is empty');
    table.occupants.forEach((player_id, seat) => {
      const held = seating.seats.get(player_id);
      assert(held?.table_id === table.id && held.seat === seat, 'there is one player to a seat');
      assert(isStillIn(field, player_id), 'only players still in have seats');
      assert(!table.blocked.has(seat), 'a blocked seat is empty');
      occupied += 1;
    });
  }
  assert(occupied === seating.seats.size, 'every seat held is at a table');
  assert(occupied + seating.queue.length === playersLeft(field), 'each player still in sits or waits');
}

function checkBags(tournament: Tournament): void {
  if (statusOf(tournament) !== 'bagged') return;
  const { stacks, seating, field, clock } = tournament;
  const is_each_bagged = [...stacks.counts].every(([player_id, chips]) => chips > 0 && seating.seats.has(player_id));
  assert(is_each_bagged && stacks.counts.size === playersLeft(field), 'each player still in has one bag');
  assert(clock.reading.state !== 'running', 'the clock stands while the chips are bagged');
}

function checkPlaces(tournament: Tournament, { standings }: Results): void {
  const { field, config, results } = tournament;
  assert(standings.length === field.player_ids.size, 'each player is either placed or still in');
  // While a shootout's round is in play, its first losers take a place above those that its last will fill.
  if (config.shootout && !results)
    return assert(doPlacesFit(tournament), 'each round has a place for each of its losers');
  standings.forEach(({ player_id, place }, index) => {
    if (place === null) return assert(isStillIn(field, player_id), 'a player who is out has a place');
    assert(place === index + 1 || place === standings[index - 1]?.place, 'the places have no gaps');
  });
}

/** Runs before every commit, in production too. A failure is a bug, and the action is not recorded. */
export function checkInvariants(tournament: Tournament): void {
  checkLives(tournament);
  checkSeats(tournament);
  checkBags(tournament);
  const results = tournament.results ?? deriveResults(tournament);
  checkMoney(tournament, results);
  checkMoneyLines(tournament, results);
  checkPlaces(tournament, results);
  checkRanking(tournament, results);
  checkSidePots(tournament);
  checkEnvelopes(tournament, results);
  assert(!isOver(tournament) || tournament.clock.reading.state === 'stopped', 'the clock stops with the tournament');
}
