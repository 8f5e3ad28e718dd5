import { expect, test } from 'bun:test';
import { keepInPlace } from './listed-matches.ts';

const [a, b, c] = ['a', 'b', 'c'].map((table) => ({ table, player_ids: [`${table}1`, `${table}2`] }));
const decided = () => true;

test('a decided match keeps its place, and one that begins early goes last', () => {
  expect(keepInPlace([a, b], [c, b], decided)).toEqual([a, b, c]);
  expect(keepInPlace([a, b], [], decided)).toEqual([a, b]);
});

test('a new round replaces the list, and a match whose draw was undone leaves it', () => {
  expect(keepInPlace([a, b], [c], decided)).toEqual([c]);
  expect(keepInPlace([a, b], [b], () => false)).toEqual([b]);
});

test('a round of more than eight matches is listed once it is down to eight', () => {
  const nine = Array.from({ length: 9 }, (_, table) => ({ table: `${table}`, player_ids: [] }));
  expect([[], [a]].map((listed) => keepInPlace(listed, nine, decided))).toEqual([[], []]);
  expect(keepInPlace([], nine.slice(1), decided)).toHaveLength(8);
});
