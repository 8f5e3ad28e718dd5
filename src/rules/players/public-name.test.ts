import { expect, test } from 'bun:test';
import { NAME_STYLES, publicName } from './public-name.ts';

test.each([
  ['Søren Holm', 'The Viking', ['Søren Holm', 'Søren H.', 'The Viking', 'S. H.']],
  ['Ann van Dijk', null, ['Ann van Dijk', 'Ann D.', 'Ann D.', 'A. v. D.']],
  ['Lindqvist, Ada', null, ['Lindqvist, Ada', 'Ada L.', 'Ada L.', 'A. L.']],
  ['Hal Diaz, Jr.', null, ['Hal Diaz, Jr.', 'Hal D.', 'Hal D.', 'H. D.']],
  ['Hal Diaz III', null, ['Hal Diaz III', 'Hal D.', 'Hal D.', 'H. D.']],
  ['Guest 12', null, ['Guest 12', 'Guest 12', 'Guest 12', 'G. 12']],
  ['Hal Diaz, jr', null, ['Hal Diaz, jr', 'Hal D.', 'Hal D.', 'H. D.']],
  ['van Dijk, Ann', null, ['van Dijk, Ann', 'Ann D.', 'Ann D.', 'A. v. D.']],
  ['Anna Berg, dealer', null, ['Anna Berg, dealer', 'Anna B.', 'Anna B.', 'A. B.']],
  ['Anna Berg 🃏', null, ['Anna Berg 🃏', 'Anna B.', 'Anna B.', 'A. B.']],
  ['Dave Smith 0871234567', null, ['Dave Smith 0871234567', 'Dave S.', 'Dave S.', 'D. S.']],
  ['Dave +353 87 123 4567', null, ['Dave +353 87 123 4567', 'Dave', 'Dave', 'D.']],
  ['0871234567', null, ['0871234567', '…', '…', '…']],
  ['anna.berg@example.com', null, ['anna.berg@example.com', 'anna b.', 'anna b.', 'a. b.']],
  ['J.Smith', null, ['J.Smith', 'J. S.', 'J. S.', 'J. S.']],
  ['Mo', null, ['Mo', 'Mo', 'Mo', 'M.']],
])('%s appears in each style', (name, nickname, shown) => {
  expect(NAME_STYLES.map((style) => publicName({ name, nickname }, style))).toEqual(shown);
});
