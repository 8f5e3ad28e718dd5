import { expect, test } from 'bun:test';
import { aFee } from '../../../tests/kit/config.ts';
import { aTournament } from '../../../tests/kit/tournament-driver.ts';

/** Each player may have two rebuys and add-ons together, and p1 has had one of each. */
function aNight() {
  const offers = { rebuy: aFee(10), add_on: aFee(10, { limit: 1 }), re_entry: aFee(10) };
  const tournament = aTournament({ players: 3, ...offers, top_up_limit: 2 }).started();
  tournament.do('add-on', { player_id: 'p1' });
  return { tournament, rebuy: tournament.rebuy('p1') };
}

test.each([
  ['rebuy', { player_id: 'p1' }],
  ['rebuy', { player_id: 'p1', missed: true }],
  ['bust', { players: [{ player_id: 'p1', rebuy: true }] }],
])('rebuys and add-ons share one limit, which stops %s %j', (command, input) => {
  expect(aNight().tournament.refusal(command, input)).toMatchObject({
    code: 'limit_reached',
    detail: 'Player 1 has had 2 rebuys and add-ons together, which is the limit.',
  });
});

test('one player at the shared limit stops a batch of add-ons', () => {
  const { tournament } = aNight();
  tournament.rebuy('p2');
  tournament.rebuy('p2');
  expect(tournament.refusal('add-on', { player_ids: ['p3', 'p2'] }).detail).toStartWith('Player 2 has had 2');
});

test("an offer's own limit still applies, and a re-entry is outside the shared one", () => {
  const { tournament } = aNight();
  tournament.do('add-on', { player_id: 'p2' });
  expect(tournament.refusal('add-on', { player_id: 'p2' }).detail).toStartWith('Player 2 has had 1 add-on,');
  tournament.bust('p1');
  tournament.do('re-entry', { player_id: 'p1' });
  expect(tournament.player('p1').re_entries).toBe(1);
});

test('a refund makes room under the limit, and cannot be put back once the room is used', () => {
  const { tournament, rebuy } = aNight();
  const refund = tournament.undo(rebuy);
  tournament.rebuy('p1');
  expect(tournament.refusalToUndo(refund).code).toBe('limit_reached');
});

test('nor can it be put back once another refund has been', () => {
  const { tournament, rebuy } = aNight();
  const first = tournament.undo(rebuy);
  const second = tournament.undo(tournament.rebuy('p1'));
  tournament.undo(first);
  expect(tournament.refusalToUndo(second).code).toBe('limit_reached');
});

test('a purchase that stood when its limit was lowered can be undone and redone', () => {
  const { tournament, rebuy } = aNight();
  tournament.bust('p2');
  const re_entry = tournament.do('re-entry', { player_id: 'p2' });
  tournament.do('configure', { top_up_limit: 1, max_entries: 3 });
  for (const purchase of [rebuy, re_entry]) tournament.undo(tournament.undo(purchase));
  expect([tournament.player('p1').rebuys, tournament.player('p2').re_entries]).toEqual([1, 1]);
});
