import { expect, test } from 'bun:test';
import { aSeatedTournament, playerInSeat, seatAt } from '../../../tests/kit/seating.ts';
import { readOutOf } from '../commands/seating/read-out.ts';

/** Each table's players sit in order from seat 1: p1 to p3, p4 to p6, and p7 to p9. */
function threeTables() {
  const tournament = aSeatedTournament([
    [1, 2, 3],
    [1, 2, 3],
    [1, 2, 3],
  ]);
  expect(playerInSeat(tournament, 3, 1)).toBe('p7');
  return tournament;
}

test('a break that moves a locked player says so, in its line and on its list', () => {
  const tournament = threeTables();
  tournament.do('lock-player', { player_id: 'p7' });
  const broken = tournament.do('break-table', { table_id: tournament.table('Table 3') });
  expect(tournament.last_feed_text).toMatch(/Player 7 is locked, but has been moved to Table [12], seat \d\.$/);
  expect(readOutOf(broken).locked_ids).toEqual(['p7']);
});

test('a redraw that leaves a locked player in their seat says nothing of them', () => {
  const tournament = threeTables();
  tournament.do('lock-player', { player_id: 'p7' });
  expect(readOutOf(tournament.do('redraw')).locked_ids).toEqual([]);
});

test('a swap names both seats, and the pair whom it joins', () => {
  const tournament = threeTables();
  tournament.kept_apart = [['p1', 'p5']];
  tournament.do('swap', { player_ids: ['p1', 'p4'] });
  expect(tournament.last_feed_text).toBe(
    'Swapped: Player 1 to Table 2, seat 1 and Player 4 to Table 1, seat 1. ' +
      'Player 1 and Player 5 are kept apart, but now share Table 2.',
  );
});

test('a move and its undo each say what they override, and the feed keeps that when the pair is dropped', () => {
  const tournament = threeTables();
  tournament.kept_apart = [['p1', 'p2']];
  tournament.do('lock-player', { player_id: 'p1' });
  const move = tournament.do('move', { player_id: 'p1', ...seatAt(tournament, 2, 9) });
  expect(tournament.last_feed_text).toEndWith('Player 1 is locked, but has been moved to Table 2, seat 9.');
  tournament.undo(move);
  tournament.kept_apart = [];
  expect(tournament.last_feed_text).toEndWith('Player 1 and Player 2 are kept apart, but now share Table 1.');
});

test('a change of seat at the same table joins nobody', () => {
  const tournament = threeTables();
  tournament.kept_apart = [['p1', 'p2']];
  tournament.do('move', { player_id: 'p1', ...seatAt(tournament, 1, 9) });
  expect(tournament.last_feed_text).not.toContain('kept apart');
});

test('a final table names each pair whom it joins once', () => {
  const tournament = aSeatedTournament([2, 2]);
  tournament.kept_apart = [
    ['p1', 'p3'],
    ['p3', 'p4'],
  ];
  const final = tournament.do('break-table', { table_id: tournament.table('Table 2') });
  expect(readOutOf(final).pairs_joined).toEqual([
    ['p3', 'p1'],
    ['p3', 'p4'],
  ]);
});

test('unblocking a seat names the alternate who takes it, and anyone there whom they are kept apart from', () => {
  const tournament = aSeatedTournament(
    [
      [1, 2],
      [1, 2],
    ],
    { seats: [3, 2], late_registration: {} },
  );
  tournament.kept_apart = [['p5', 'p1']];
  tournament.do('block-seat', seatAt(tournament, 1, 3));
  tournament.buyIn();
  tournament.do('block-seat', { ...seatAt(tournament, 1, 3), blocked: false });
  expect(tournament.last_feed_text).toEndWith(
    'Player 5 takes Table 1, seat 3. Player 5 and Player 1 are kept apart, but now share Table 1.',
  );
});

test('a small batch of buy-ins names each seat', () => {
  const tournament = aSeatedTournament([2], { late_registration: {} });
  tournament.do('buy-in-many', { player_ids: ['p3', 'p4'] });
  expect(tournament.last_feed_text).toMatch(/Player 3 takes Table 1, seat \d\. Player 4 takes Table 1, seat \d\.$/);
});
