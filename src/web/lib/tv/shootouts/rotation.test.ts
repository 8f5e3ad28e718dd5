import { expect, test } from 'bun:test';
import { viewsInRotation } from '../view-rotation.ts';

function aFeed(shootout, more = {}) {
  const counts = { players_left: 4, field_size: 8, prize_pool: 100, hand_number: null };
  const view = { status: 'running', notices: { called_clocks: [] }, seat_moves: [], ...counts, shootout, ...more };
  return { view, clock: { server_time_ms: 1000 } };
}

test.each([
  [['clock'], { is_drawn: true }, ['clock', 'bracket']],
  [['seating', 'prizes'], { is_drawn: true }, ['seating', 'prizes', 'bracket']],
  [['minimal'], { is_drawn: true }, ['minimal']],
  [['clock'], { is_drawn: false }, ['clock']],
  [['bracket'], null, ['clock']],
])('a screen of %j, with the shootout %j, shows %j', (assigned, shootout, shown) => {
  expect(viewsInRotation(assigned, aFeed(shootout), false)).toEqual(shown);
});

test('the bracket still has its turn while the new seats hold the clock in place', () => {
  const feed = aFeed({ is_drawn: true }, { mass_move_until_ms: 2000 });
  expect(viewsInRotation(['clock', 'prizes'], feed, false)).toEqual(['clock', 'bracket']);
});
