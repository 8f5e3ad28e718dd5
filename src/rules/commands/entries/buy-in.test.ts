import { expect, test } from 'bun:test';
import { aFee, tablesOf } from '../../../../tests/kit/config.ts';
import { seatAt } from '../../../../tests/kit/seating.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';

const OFFERS = { re_entry: aFee(10), rebuy: aFee(10) };
const sixSeated = (players) => aTournament({ players, max_seated: 6, tables: tablesOf(9), ...OFFERS }).started();

test('the entry cap counts buy-ins and re-entries, but no rebuys', () => {
  const tournament = aTournament({ players: 4, max_entries: 5, ...OFFERS }).started();
  tournament.bustTogether('p3', 'p4');
  tournament.do('re-entry', { player_id: 'p4' });
  expect(tournament.refusal('buy-in', { player_id: 'p5' }).code).toBe('entry_cap');
  expect(tournament.refusal('re-entry', { player_id: 'p3' }).code).toBe('entry_cap');
  tournament.rebuy('p3');
  expect(tournament.view.players_left).toBe(4);
});

test('it counts those who wait, and an undone buy-in frees its place', () => {
  const tournament = aTournament({ players: 3, max_entries: 3, tables: tablesOf(2) });
  expect(tournament.refusal('buy-in', { player_id: 'p4' }).code).toBe('entry_cap');
  tournament.undo(tournament.buyInOf('p3'));
  tournament.buyIn();
  expect(tournament.view.queue).toEqual(['p4']);
});

test('past the seating cap players wait, though there are seats, and sit first come, first served', () => {
  const tournament = sixSeated(9);
  expect(tournament.view.queue).toEqual(['p7', 'p8', 'p9']);
  tournament.bust('p1');
  expect(tournament.view.queue).toEqual(['p8', 'p9']);
  tournament.do('configure', { max_seated: 7 });
  expect(tournament.view.queue).toEqual(['p9']);
});

test('naming a seat does not jump the queue', () => {
  const tournament = sixSeated(7);
  expect(tournament.refusal('buy-in', { player_id: 'p8', ...seatAt(tournament, 1) }).code).toBe('seating_cap');
});

test('a re-entry joins the back of the queue, and a player whose bust is undone the front', () => {
  const tournament = sixSeated(9);
  const wrong = tournament.bust('p1');
  tournament.bust('p2');
  tournament.do('re-entry', { player_id: 'p2' });
  tournament.undo(wrong);
  expect(tournament.view.queue).toEqual(['p1', 'p9', 'p2']);
});

test('putting back a cap that was undone returns to the queue those whom the undo had seated', () => {
  const tournament = aTournament({ players: 6, tables: tablesOf(9) });
  const capped = tournament.do('configure', { max_seated: 6 });
  tournament.buyIn();
  const undone = tournament.undo(capped);
  expect(tournament.view.queue).toEqual([]);
  tournament.undo(undone);
  expect(tournament.view.queue).toEqual(['p7']);
});

test('lowering the cap unseats nobody, and the queue waits until the field is under it', () => {
  const tournament = sixSeated(7);
  tournament.do('configure', { max_seated: 5 });
  tournament.bust('p1');
  expect([tournament.playersAt('Table 1').length, tournament.view.queue]).toEqual([5, ['p7']]);
  tournament.bust('p2');
  expect(tournament.view.queue).toEqual([]);
});

test('at the cap, a break need keep no seats spare for late entries', () => {
  const tournament = aTournament({ players: 10, max_seated: 9, tables: tablesOf(9, 9) }).started();
  expect(tournament.view.balance).toEqual({ kind: 'break', table_id: tournament.table('Table 2') });
});
