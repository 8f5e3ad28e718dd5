import { expect, test } from 'bun:test';
import { aHeadsUp, aShootout, bracketIn, playTables } from '../../../../../tests/kit/shootouts.ts';
import { headsUpPages, shootoutPages } from './bracket-pages.ts';

const shapeOf = (pages) => pages.map((page) => page.map((section) => section.map(({ matches }) => matches.length)));

test('a bracket of up to 16 is whole on one page, in two halves on an upright TV', () => {
  const bracket = bracketIn(aHeadsUp(13).started());
  expect(shapeOf(headsUpPages(bracket, false))).toEqual([[[8, 4, 2, 1]]]);
  expect(shapeOf(headsUpPages(bracket, true)).flat(2)).toEqual([8, 4, 2, 1]);
  expect(headsUpPages(bracket, true)[0]).toHaveLength(2);
});

test('a larger bracket shows each match of the round in play once, beside the match that it leads to', () => {
  const pages = headsUpPages(bracketIn(aHeadsUp(40).started()), false);
  const positionsIn = (column) => pages.flat().flatMap((section) => section[column].matches.map((one) => one.position));
  expect(pages).toHaveLength(2);
  expect([positionsIn(0), positionsIn(1)]).toEqual([32, 16].map((length) => [...Array(length).keys()]));
});

test("a shootout shows its round's tables, and then only who came through the round before", () => {
  const tournament = aShootout(15, { seats: 3 }).started();
  playTables(tournament);
  tournament.do('shootout/draw');
  const pages = shootoutPages(bracketIn(tournament));
  expect(pages.map(({ round, matches }) => [round, matches.map(({ players }) => players.length)])).toEqual([
    [2, [2, 3]],
    [1, [1, 1, 1, 1, 1]],
  ]);
});
