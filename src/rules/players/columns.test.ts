import { expect, test } from 'bun:test';
import { columnsFor } from './columns.ts';

test.each([
  ['PLAYER NAME|E-mail Address|Mobile (home)|Joined', 'name email phone skip'],
  ['Prénom|Nom', 'first_name last_name'],
  ['Name|Surname', 'first_name last_name'],
  ['Name (First)|Name (Last)', 'first_name last_name'],
  ['Name (first and last)|Email', 'name email'],
  ['Full name|Surname', 'name last_name'],
  ['First name|Display name', 'first_name name'],
  ['Player name|First name', 'name first_name'],
  ['Player|Nickname', 'name nickname'],
  ['Member #|Name', 'skip name'],
  ['Member|First name|Last name', 'skip first_name last_name'],
  ['Name|Phone|Mobile', 'name phone skip'],
])('the headings %s stand for %s', (headings, columns) => {
  expect(columnsFor(headings.split('|'))).toEqual(columns.split(' '));
});
