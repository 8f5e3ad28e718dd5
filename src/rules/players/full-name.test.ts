import { expect, test } from 'bun:test';
import { fullNameOf } from './full-name.ts';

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
