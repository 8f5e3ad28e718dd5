import { expect, test } from 'bun:test';
import { COUNTRIES } from './countries.ts';
import { fullNameOf } from './full-name.ts';
import { readCountry } from './read-country.ts';

test.each([
  ['Ann Lee', {}, 'Ann', 'Lee', false],
  ['Lindqvist, Ada', {}, 'Ada', 'Lindqvist', false],
  ['Ann van der Berg', {}, 'Ann', 'van der Berg', false],
  ['Van Morris', {}, 'Van', 'Morris', false],
  ['Ace', {}, 'Ace', '', false],
  ['Mary Ann Smith', {}, 'Mary Ann', 'Smith', true],
  ['Dave B', {}, 'Dave', 'B', true],
  ['Ann Lee 07700 900123', {}, 'Ann', 'Lee', true],
  ['Juan García López', { last_name: 'García López' }, 'Juan', 'García López', false],
  ['Juan García López', { first_name: 'Juan' }, 'Juan', 'García López', false],
  ['Dave', { last_name: 'Brown' }, 'Dave', 'Brown', false],
  ['Ace', { first_name: 'Ann', last_name: 'Lee' }, 'Ann', 'Lee', false],
])('%s with %j is %s, %s', (name, given, first_name, last_name, is_guessed) => {
  expect(fullNameOf({ name, ...given })).toEqual({ first_name, last_name, is_guessed });
});

test('each country is read by its code and by its English name', () => {
  const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  expect(new Set(COUNTRIES).size).toBe(250);
  expect(COUNTRIES.map((code) => readCountry(names.of(code)))).toEqual(COUNTRIES);
  expect(COUNTRIES.map((code) => readCountry(code.toLowerCase()))).toEqual(COUNTRIES);
});

test('a country is read as people write it, and nothing is guessed', () => {
  const written = ['U.K.', 'Österreich', 'Trinidad and Tobago', 'Scotland', 'Narnia', 'EU', ''];
  expect(written.map(readCountry)).toEqual(['GB', 'AT', 'TT', 'GB', null, null, null]);
});
