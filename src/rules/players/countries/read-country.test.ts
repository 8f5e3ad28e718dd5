import { expect, test } from 'bun:test';
import { COUNTRIES } from './countries.ts';
import { readCountry } from './read-country.ts';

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

test.each([
  ['IRL', 'IE'],
  ['gbr', 'GB'],
  ['AND', 'AD'],
  ['Ivory Coast', 'CI'],
  ['Russian Federation', 'RU'],
  ['Korea, Republic of', 'KR'],
  ['The Netherlands', 'NL'],
  ['Czech Republic', 'CZ'],
  ['Turkey', 'TR'],
  ['Hong Kong', 'HK'],
  ['Macau', 'MO'],
  ['Korea', null],
])('%s is read as %s', (written, code) => {
  expect(readCountry(written)).toBe(code);
});
