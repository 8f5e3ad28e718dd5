import { expect, test } from 'bun:test';
import { noticesInTurn, withNews } from './room-notices.ts';

const posted = (name, notices) => ({ tournament_id: name, name, announcements: [], called_clocks: [], ...notices });
const calledAt = (...tables) =>
  tables.map((table) => ({ number: 10 + table, ends_at_ms: 30_000, table: `Table ${table}` }));
const PIZZA = posted('Main', {
  announcements: [
    { number: 1, text: 'Pizza', until_ms: null },
    { number: 2, text: 'Taxi', until_ms: 60_000 },
  ],
});
const SEATS = posted('Side', { announcements: [{ number: 1, text: 'Seats', until_ms: 60_000 }] });
const CALLED = posted('Side', { called_clocks: calledAt(2, 3) });

test('announcements take turns until they run out, and called clocks come before them, side by side', () => {
  const textsAt = (...times) =>
    times.flatMap((now_ms) => noticesInTurn([PIZZA, SEATS], now_ms).map(({ text }) => text));
  expect(textsAt(0, 6000, 12_000, 60_000, 66_000)).toEqual(['Pizza', 'Taxi', 'Seats', 'Pizza', 'Pizza']);
  expect(noticesInTurn([PIZZA, CALLED], 0)).toEqual([
    { name: 'Side', text: 'Table 2: 30 seconds to act' },
    { name: 'Side', text: 'Table 3: 30 seconds to act' },
  ]);
  expect(noticesInTurn([CALLED], 40_000)).toEqual([]);
});

test('when several tournaments have called more clocks than fit, those take turns too', () => {
  const room = [posted('Main', { called_clocks: calledAt(1, 4, 5) }), CALLED];
  expect([0, 6000, 12_000].map((now_ms) => noticesInTurn(room, now_ms).length)).toEqual([4, 1, 4]);
});

test('a TV rings for a notice that is new, and not for one that stays or goes', () => {
  const both = { ...CALLED, announcements: SEATS.announcements };
  expect(withNews([PIZZA, SEATS], [PIZZA, both])).toEqual([both]);
  expect(withNews([PIZZA], [PIZZA, SEATS])).toEqual([SEATS]);
  expect(withNews([PIZZA, both], [PIZZA, SEATS])).toEqual([]);
});
