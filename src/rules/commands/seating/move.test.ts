import { expect, test } from 'bun:test';
import { seatAt, headcounts, aSeatedTournament } from '../../../../tests/kit/seating.ts';

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const balancing = (tournament, player_id, table, seat) => ({
  player_id,
  ...seatAt(tournament, table, seat),
  balancing: true,
});

test('a move from a stale suggestion is refused if it would make things worse, but a manual move is always possible', () => {
  const tournament = aSeatedTournament([upTo(8), upTo(6)]);
  tournament.bustTogether('p7', 'p8');
  const move = balancing(tournament, 'p1', 2, 9);
  expect(tournament.refusal('move', move)).toMatchObject({
    code: 'stale_suggestion',
    detail: 'That move is no longer needed: Table 1 now has 6 players and Table 2 has 6.',
  });
  tournament.do('move', { ...move, balancing: false });
  expect(headcounts(tournament)).toEqual([5, 7]);
});

test('a stale move that leaves things no worse stands, since the player has already walked', () => {
  const tournament = aSeatedTournament([upTo(8), upTo(6)]);
  tournament.bust('p8');
  tournament.do('move', balancing(tournament, 'p1', 2, 9));
  expect(headcounts(tournament)).toEqual([6, 7]);
});

test('a stale move to a table that should now be broken is refused', () => {
  const tournament = aSeatedTournament([upTo(6), upTo(4)]);
  tournament.bust('p10');
  expect(tournament.refusal('move', balancing(tournament, 'p1', 2, 9)).detail).toEndWith('Table 2 can now be broken.');
});

test('a player who busted in the middle of their move is not moved', () => {
  const tournament = aSeatedTournament([upTo(9), upTo(5)]);
  tournament.bust('p1');
  expect(tournament.refusal('move', balancing(tournament, 'p1', 2, 9)).code).toBe('already_out');
});

test('two players swap seats, even at full tables', () => {
  const tournament = aSeatedTournament(
    [
      [1, 2],
      [1, 2],
    ],
    { seats: [2, 2] },
  );
  tournament.do('swap', { player_ids: ['p1', 'p4'] });
  expect([tournament.seatOf('p1'), tournament.seatOf('p4')]).toEqual([
    seatAt(tournament, 2, 2),
    seatAt(tournament, 1, 1),
  ]);
  expect(tournament.feed.at(-1).text).toStartWith('Swapped: Player 1 to Table ');
});

test('only seated players swap', () => {
  const tournament = aSeatedTournament([3], { seats: [3], late_registration: {} });
  tournament.buyIn();
  expect(tournament.refusal('swap', { player_ids: ['p1', 'p4'] }).code).toBe('not_seated');
});

test('only a change of table counts as a move', () => {
  const tournament = aSeatedTournament([
    [1, 2],
    [1, 2],
  ]);
  tournament.do('move', { player_id: 'p1', ...seatAt(tournament, 1, 9) });
  tournament.do('swap', { player_ids: ['p2', 'p3'] });
  expect(tournament.column('moves')).toEqual([0, 1, 1, 0]);
});

test('after a wrong bust, its player takes back the seat from the alternate, who is first in line again', () => {
  const tournament = aSeatedTournament([3], { seats: [3], late_registration: {} });
  tournament.buyIn();
  tournament.buyIn();
  const standing = ({ view: { queue, chips_in_play } }) => [queue, chips_in_play, tournament.player('p1').seat];
  const before = standing(tournament);
  tournament.undo(tournament.bust('p1'));
  const wrong = standing(tournament);
  expect(tournament.refusal('take-seat', { player_id: 'p2', from_player_id: 'p4' }).code).toBe('not_waiting');
  const mended = tournament.do('take-seat', { player_id: 'p1', from_player_id: 'p4' });
  expect(standing(tournament)).toEqual(before);
  tournament.undo(mended);
  expect(standing(tournament)).toEqual(wrong);
});

test('at the cap on players seated, the last break is no final table while others wait', () => {
  const tournament = aSeatedTournament([2, 2], { max_seated: 4, late_registration: {} });
  expect(tournament.view.is_final_table_next).toBe(true);
  tournament.buyIn();
  expect(tournament.view).toMatchObject({ is_at_cap: true, is_final_table_next: false });
});
