import { expect, test } from 'bun:test';
import { aFee, tablesOf } from '../../../../tests/kit/config.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';

const hand = (ids, more) => ({ players: ids.map((player_id) => ({ player_id, ...more })) });

test('a bust can be redone after its hitman has given up their seat to an alternate', () => {
  const tournament = aTournament({ players: 3, tables: tablesOf(3) }).started();
  const bust = tournament.bust('p3', 'p1');
  tournament.do('buy-in-many', { player_ids: ['p4', 'p5'] });
  tournament.do('take-seat', { player_id: 'p5', from_player_id: 'p1' });
  tournament.undo(tournament.undo(bust));
  expect(tournament.player('p1')).toMatchObject({ status: 'waiting', knockouts: 1 });
});

test('the whole of the only table cannot bust on one hand, even with players waiting to fill it', () => {
  const tournament = aTournament({ players: 5, tables: tablesOf(3) }).started();
  expect(tournament.refusal('bust', hand(['p1', 'p2', 'p3'])).code).toBe('nobody_left');
});

test('nor can it if they all rebuy', () => {
  const tournament = aTournament({ players: 2, rebuy: aFee(10) }).started();
  expect(tournament.refusal('bust', hand(['p1', 'p2'], { rebuy: true })).code).toBe('nobody_left');
});

test("a player who waits for a seat is nobody's hitman", () => {
  const tournament = aTournament({ players: 4, tables: tablesOf(3) }).started();
  expect(tournament.refusal('bust', hand(['p1'], { hitman_ids: ['p4'] })).code).toBe('not_seated');
});

test('of two who bust on one hand, one who rebuys takes no place from the other', () => {
  const tournament = aTournament({ players: 4, tables: tablesOf(9), rebuy: aFee(10) }).started();
  tournament.bustTogether({ player_id: 'p3', stack: 100, rebuy: true }, { player_id: 'p4', stack: 900 });
  expect(tournament.column('place')).toEqual([null, null, null, 4]);
});

test('the feed keeps the place that a player was told, when a late entry changes it', () => {
  const tournament = aTournament({ players: 4 }).started();
  tournament.bust('p4');
  tournament.buyIn();
  expect([tournament.feed.at(-2).text, tournament.player('p4').place]).toEqual([
    'Player 4 busted and finished 4th.',
    5,
  ]);
});
