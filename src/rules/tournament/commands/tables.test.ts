import { expect, test } from 'bun:test';
import { costing, tablesOf } from '../../../../tests/kit/config.ts';
import { aTournament } from '../../../../tests/kit/night.ts';

test('undoing a break leaves a player who has moved since where they are', () => {
  const night = aTournament({ players: 4, tables: tablesOf(9, 9) }).started();
  const [stayer, mover] = night.playersAt('Table 2');
  const broken = night.do('break-table', { table_id: night.table('Table 2') });
  const seat = [1, 2, 3, 4, 5].find((number) => !night.column('seat').includes(number));
  const to = { table_id: night.table('Table 1'), seat };
  night.do('move', { player_id: mover, ...to });
  night.undo(broken);
  expect([night.playersAt('Table 2'), night.seatOf(mover)]).toEqual([[stayer], to]);
});

test('undoing the opening of a table puts those whom it seated back at the front of the queue, in turn', () => {
  const night = aTournament({ players: 5, tables: tablesOf(2), buy_in: costing(10) }).started();
  const opening = night.do('add-table', { seats: 2 });
  expect(night.view).toMatchObject({ queue: ['p5'], chips_in_play: 4000 });
  night.undo(opening);
  expect(night.view).toMatchObject({ queue: ['p3', 'p4', 'p5'], chips_in_play: 2000, tables: [{ name: 'Table 1' }] });
});

test('it is refused once anyone else has sat there', () => {
  const night = aTournament({ players: 3, tables: tablesOf(2) }).started();
  const opening = night.do('add-table', { seats: 2 });
  night.buyIn();
  expect(night.refusalToUndo(opening).code).toBe('table_in_use');
});
