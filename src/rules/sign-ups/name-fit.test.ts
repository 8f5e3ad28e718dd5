import { expect, test } from 'bun:test';
import { matchName } from './name-fit.ts';

const PLAYERS = [
  ...['Anna Berg', 'Anna Holm', 'Carl Voss', 'Carl Voss Jr', 'Daniel Okafor', 'Søren O’Brien', 'Mo', 'Eva', 'Eva Lind'],
  'Marsh, Cleo',
].map((name) => ({ name, nickname: name === 'Anna Holm' ? 'Shark' : null }));

test.each([
  ['anna berg', 'Anna Berg'],
  ['Berg Anna', 'Anna Berg'],
  ['Anna B.', 'Anna Berg'],
  ['shark 🦈', 'Anna Holm'],
  ['Carl Voss', 'Carl Voss'],
  ['Soren', 'Søren O’Brien'],
  ['Cleo', 'Marsh, Cleo'],
])('%p can only be %p', (typed, name) => {
  expect(matchName(typed, PLAYERS).sure.name).toBe(name);
});

test.each([
  ['Anna', ['Anna Berg', 'Anna Holm']],
  ['Eva', ['Eva', 'Eva Lind']],
  ['Ana Berg', ['Anna Berg']],
  ['Daniel Okafro', ['Daniel Okafor']],
  ['Dan', ['Daniel Okafor']],
  ['Okafor', ['Daniel Okafor']],
  ['Mo Salah', ['Mo']],
  ['Zed', []],
  ['Anna Quist', []],
])('%p is not sure, and may be %p', (typed, names) => {
  const { sure, candidates } = matchName(typed, PLAYERS);
  expect([sure, candidates.map(({ name }) => name)]).toEqual([null, names]);
});
