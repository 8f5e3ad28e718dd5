import { expect, test } from 'bun:test';
import { tablesOf } from '../../../tests/kit/config.ts';
import { headcounts } from '../../../tests/kit/floor.ts';
import { aTournament } from '../../../tests/kit/night.ts';

const statuses = (night, ...ids) => ids.map((id) => night.player(id).status);

test('tables fill evenly', () => {
  const night = aTournament({ tables: tablesOf(9, 9, 9) });
  for (let index = 0; index < 27; index++) {
    night.buyIn();
    expect(Math.max(...headcounts(night)) - Math.min(...headcounts(night))).toBeLessThanOrEqual(1);
  }
  expect(headcounts(night)).toEqual([9, 9, 9]);
});

test('a small table that is full is passed over', () => {
  expect(headcounts(aTournament({ players: 10, tables: tablesOf(2, 9) }))).toEqual([2, 8]);
});

test('the draw can give any free seat', () => {
  const drawn = Array.from({ length: 100 }, (_, seed) => {
    const { table_id, seat } = aTournament({ players: 1, tables: tablesOf(4, 4), seed }).player('p1');
    return `${table_id} ${seat}`;
  });
  expect(new Set(drawn).size).toBe(8);
});

test('the TD may choose the seat, or only the table', () => {
  const night = aTournament();
  const table_id = night.table('Table 2');
  night.buyIn({ table_id, seat: 7 });
  night.buyIn({ table_id });
  expect(night.view.players).toMatchObject([{ table_id, seat: 7 }, { table_id }]);
});

test('a chosen seat must exist and be free, and a refused player pays nothing', () => {
  const night = aTournament({ tables: tablesOf(2, 2), buy_in: { price: 10, chips: 1 } });
  const table_id = night.table('Table 1');
  night.buyIn({ table_id });
  night.buyIn({ table_id });
  const refused = (seat) => night.refusal('buy-in', { player_id: 'p3', table_id, seat }).code;
  expect([refused(1), refused(3), refused(undefined)]).toEqual(['seat_taken', 'no_such_seat', 'table_full']);
  expect(night.view.money.collected).toBe(20);
});

test('an alternate pays on joining the queue, but their chips count only once they sit', () => {
  const night = aTournament({ players: 4, tables: tablesOf(3), buy_in: { price: 10, chips: 100 } }).started();
  expect(night.player('p4')).toMatchObject({ status: 'waiting', table_id: null, seat: null });
  expect(night.view).toMatchObject({ money: { prize_pool: 40 }, chips_in_play: 300, average_stack: 100 });
  night.bust('p1');
  expect(night.view.chips_in_play).toBe(400);
});

test('alternates take free seats in turn, and keep their turn after the cut-off', () => {
  const night = aTournament({ players: 5, tables: tablesOf(3), late_registration: null }).started();
  const { seat } = night.player('p2');
  night.bust('p2');
  expect(night.player('p4')).toMatchObject({ status: 'active', seat });
  expect(night.player('p5').status).toBe('waiting');
});

test('a new table seats those who wait, and nobody else moves', () => {
  const night = aTournament({ players: 6, tables: tablesOf(3) });
  const seated = night.view.players.slice(0, 3);
  night.do('add-table', { seats: 2 });
  expect(night.playersAt('Table 2')).toEqual(['p4', 'p5']);
  expect(statuses(night, 'p6')).toEqual(['waiting']);
  expect(night.view.players.slice(0, 3)).toEqual(seated);
});

test('a player who is waiting cannot bust', () => {
  const night = aTournament({ players: 3, tables: tablesOf(2) }).started();
  expect(night.refusal('bust', { players: [{ player_id: 'p3' }] }).code).toBe('not_seated');
});

test('the tournament does not close while someone waits for a seat', () => {
  const night = aTournament({ players: 3, tables: tablesOf(2) }).started();
  night.bust('p2');
  expect(statuses(night, 'p1', 'p3')).toEqual(['active', 'active']);
});
