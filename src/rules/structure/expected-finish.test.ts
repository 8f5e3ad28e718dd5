import { expect, test } from 'bun:test';
import { MINUTE } from '../../../tests/kit/fake-time.ts';
import { forecastEnd } from './expected-finish.ts';
import { newBreak, newRound } from './new-levels.ts';

/** The big blind doubles every two rounds of 20 minutes, from 100. */
const LEVELS = Array.from({ length: 40 }, (_, index) =>
  newRound({ big_blind: 100 * 2 ** Math.floor(index / 2) * (index % 2 ? 1.5 : 1), duration_seconds: 1200 }),
);

const fieldOf = (players, rest) => ({ players, total_chips: players * 10_000, ...rest });
const minutesLeft = (field, clock, levels = LEVELS) => forecastEnd(levels, field, clock).left_ms / MINUTE;

test('a club night ends with the round in which the big blind reaches 3% of the chips, breaks included', () => {
  expect(forecastEnd(LEVELS, fieldOf(10))).toEqual({ level: 10, left_ms: 220 * MINUTE });
  const with_break = LEVELS.toSpliced(4, 0, newBreak(600));
  expect(minutesLeft(fieldOf(10), { level: 2, played_ms: 5 * MINUTE }, with_break)).toBe(185);
});

test('from 2 players to 5,000, a larger field never ends sooner', () => {
  const lengths = [2, 3, 6, 10, 20, 21, 50, 100, 279, 1000, 5000].map((players) => minutesLeft(fieldOf(players)));
  expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
  expect([lengths[0], lengths.at(-1)]).toEqual([120, 480]);
});

test('ordinary busts change nothing, but a night that is heads-up early has at most four rounds to go', () => {
  const after_an_hour = { level: 3, played_ms: 0 };
  const left = [10, 6, 2].map((players_left) => minutesLeft(fieldOf(10, { players_left }), after_an_hour));
  expect(left).toEqual([160, 160, 80]);
});

test('a night that has outlasted its forecast ends with the round in play, and never within seconds', () => {
  const left = [0, 19].map((minutes) => minutesLeft(fieldOf(10), { level: 14, played_ms: minutes * MINUTE }));
  expect(left).toEqual([20, 10]);
});

test('there is no time for a structure that runs out first', () => {
  expect(forecastEnd(LEVELS.slice(0, 5), fieldOf(10))).toBeNull();
});

test('the more players are left at the end, the sooner it comes', () => {
  expect([1, 3, 9].map((ends_with) => minutesLeft(fieldOf(20, { ends_with })))).toEqual([260, 220, 160]);
});

test('a flight ends with its last round or at its share, whichever is first, and never in the break after', () => {
  const levels = LEVELS.toSpliced(6, 0, newBreak(600));
  const flight = (stops_after_round) => fieldOf(20, { ends_with: 3, stops_after_round });
  expect([6, 30].map((round) => minutesLeft(flight(round), undefined, levels))).toEqual([120, 230]);
});
