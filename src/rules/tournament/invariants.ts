import { assert } from '../assert.ts';
import { isStillIn, playersLeft } from '../entries/field.ts';
import { sum } from '../sums.ts';
import { deriveResults, type Results } from './results.ts';
import { isOver, type Tournament } from './tournament.ts';

function checkMoney({ ledger, field, results: recorded }: Tournament, { takings, payouts, placings }: Results): void {
  const { collected, rake, prize_pool } = takings;
  assert(Number.isSafeInteger(collected) && rake >= 0 && prize_pool >= 0, 'the money is whole and not negative');
  assert(collected === sum([...ledger.values()].map(({ price }) => price)), 'all that was paid is counted');
  assert(collected === rake + prize_pool, 'the money collected is the rake plus the prize pool');
  assert(sum(payouts.amounts) === prize_pool, 'the payouts add up to the prize pool');
  assert(ledger.size === field.player_ids.size, 'each player has paid one buy-in');
  const to_play_for = recorded ? 0 : sum(payouts.amounts.slice(0, playersLeft(field)));
  assert(sum(placings.map(({ prize }) => prize)) + to_play_for === prize_pool, 'every coin is won or to play for');
}

function checkSeats({ field, seating }: Tournament): void {
  let occupied = 0;
  for (const table of seating.tables.values()) {
    assert(!table.broken || table.occupants.size === 0, 'a broken table is empty');
    for (const [seat, player_id] of table.occupants) {
      const held = seating.seats.get(player_id);
      assert(held?.table_id === table.id && held.seat === seat, 'there is one player to a seat');
      assert(isStillIn(field, player_id), 'only players still in have seats');
      occupied += 1;
    }
  }
  assert(occupied === seating.seats.size, 'every seat held is at a table');
  assert(occupied + seating.queue.length === playersLeft(field), 'each player still in sits or waits');
}

function checkPlaces({ field, results: recorded }: Tournament, { placings }: Results): void {
  const ahead = recorded ? 0 : playersLeft(field);
  assert(ahead + placings.length === field.player_ids.size, 'each player is either placed or still in');
  placings.forEach(({ player_id, place }, index) => {
    assert(field.player_ids.has(player_id), 'only entrants are placed');
    assert(place === ahead + index + 1 || place === placings[index - 1]?.place, 'the places have no gaps');
  });
}

/** Runs before every commit, in production too. A failure is a bug, and the action is not recorded. */
export function checkInvariants(tournament: Tournament): void {
  const results = tournament.results ?? deriveResults(tournament);
  checkMoney(tournament, results);
  checkSeats(tournament);
  checkPlaces(tournament, results);
  assert(!isOver(tournament) || tournament.clock.reading.state === 'stopped', 'the clock stops with the tournament');
}
