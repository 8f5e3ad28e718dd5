import { expect, test } from 'bun:test';
import { aFee } from '../../../../tests/kit/config.ts';
import { MINUTE } from '../../../../tests/kit/fake-time.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';

const aRunningTournament = () => aTournament({ players: 4, buy_in: aFee(100), add_on: aFee(10) }).started();
const count = (tournament, chips, ...ids) =>
  tournament.do('count-chips', { counts: ids.map((player_id) => ({ player_id, chips })) });

test("the TD's corrections move the chips in play either way, but not below nothing", () => {
  const tournament = aRunningTournament();
  const race = tournament.do('correct-chips', { chips: 75 });
  tournament.do('correct-chips', { chips: -25 });
  expect(tournament.view.chips_in_play).toBe(4050);
  tournament.undo(race);
  expect(tournament.view.chips_in_play).toBe(3975);
  expect(tournament.refusal('correct-chips', { chips: -3976 }).detail).toStartWith('chips:');
});

test('a count changes no total, and is dropped once its player busts or buys chips', () => {
  const tournament = aRunningTournament();
  count(tournament, 50, 'p1', 'p2', 'p3');
  expect(tournament.view.chips_in_play).toBe(4000);
  tournament.do('add-on', { player_id: 'p2' });
  tournament.bust('p3');
  expect(tournament.column('chips')).toEqual([50, null, null, null]);
});

test('undoing a count brings back the one before it', () => {
  const tournament = aRunningTournament();
  count(tournament, 50, 'p1');
  tournament.undo(count(tournament, 80, 'p1', 'p2'));
  expect(tournament.column('chips')).toEqual([50, null, null, null]);
});

test('a count keeps its time through a bust that is undone, and through a later count that is', () => {
  const tournament = aRunningTournament();
  const { at_ms } = count(tournament, 50, 'p1', 'p2');
  tournament.wait(5 * MINUTE);
  tournament.undo(tournament.bust('p1'));
  tournament.undo(count(tournament, 80, 'p2'));
  expect(tournament.column('counted_at_ms')).toEqual([at_ms, at_ms, undefined, undefined]);
});

test('a count can be cleared', () => {
  const tournament = aRunningTournament();
  count(tournament, 50, 'p1', 'p2');
  count(tournament, null, 'p1');
  expect([tournament.column('chips'), tournament.view.players_counted]).toEqual([[null, 50, null, null], 1]);
});

test("a count bars a rebuy for ten minutes of play, and then it is the TD's call again", () => {
  const tournament = aTournament({ players: 3, rebuy: aFee(100, { max_stack: 500 }) }).started();
  count(tournament, 900, 'p1');
  expect(tournament.wait(10 * MINUTE).refusal('rebuy', { player_id: 'p1' }).code).toBe('stack_too_big');
  tournament.wait(MINUTE).rebuy('p1');
});
