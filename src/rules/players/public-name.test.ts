import { expect, test } from 'bun:test';
import { NAME_STYLES, publicName } from './public-name.ts';

test.each([
  ['Søren Holm', 'The Viking', ['Søren Holm', 'Søren H.', 'The Viking', 'S. H.']],
  ['Ann van Dijk', null, ['Ann van Dijk', 'Ann D.', 'Ann D.', 'A. v. D.']],
  ['Lindqvist, Ada', null, ['Lindqvist, Ada', 'Ada L.', 'Ada L.', 'A. L.']],
  ['Hal Diaz, Jr.', null, ['Hal Diaz, Jr.', 'Hal D.', 'Hal D.', 'H. D.']],
  ['Hal Diaz III', null, ['Hal Diaz III', 'Hal D.', 'Hal D.', 'H. D.']],
  ['Guest 12', null, ['Guest 12', 'Guest 12', 'Guest 12', 'G. 12']],
  ['Mo', null, ['Mo', 'Mo', 'Mo', 'M.']],
])('%s appears in each style', (name, nickname, shown) => {
  expect(NAME_STYLES.map((style) => publicName({ name, nickname }, style))).toEqual(shown);
});
