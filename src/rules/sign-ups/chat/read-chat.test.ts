import { expect, test } from 'bun:test';
import { typedNameKey } from '../name-fit.ts';
import { readChat } from './read-chat.ts';

const PLAYERS = new Set(['Anna Berg', 'All In Al', 'Will Late'].map(typedNameKey));
const read = (text) => readChat(text, (name) => PLAYERS.has(typedNameKey(name)));

/** Writes each person as their name, their guests, and any answer but a plain yes. */
const peopleIn = (text) =>
  read(text).people.map(({ name, answer, guests, is_reserve }) =>
    [name, guests > 0 && `+${guests}`, answer !== 'yes' && `(${answer})`, is_reserve && '(reserve)']
      .filter(Boolean)
      .join(' '),
  );

test.each([
  ['1. Anna ✅', ['Anna']],
  ['1) Anna 👍🏼', ['Anna']],
  ['1 - Anna', ['Anna']],
  ['#1 Anna', ['Anna']],
  ['1.Anna', ['Anna']],
  ['1️⃣ Anna', ['Anna']],
  ['１．Ａｎｎａ', ['Anna']],
  ['• *Anna*', ['Anna']],
  ['- @Anna B.', ['Anna B.']],
  ['\u200e1.\u2060 \u2060Anna\u200b', ['Anna']],
  ['Seán O’Brien', ["Seán O'Brien"]],
  ['Jean-Luc van der Berg', ['Jean-Luc van der Berg']],
  ['Max', ['Max']],
  ['Ина', ['Ина']],
  ['田中', ['田中']],
  ['Carl +1', ['Carl +1']],
  ['Carl+2', ['Carl +2']],
  ['Carl (+1)', ['Carl +1']],
  ['Carl plus one', ['Carl +1']],
  ['Carl + guest', ['Carl +1']],
  ['Carl x2', ['Carl +1']],
  ['Eva - maybe', ['Eva (maybe)']],
  ['Eva (not sure yet)', ['Eva (maybe)']],
  ['Eva?', ['Eva (maybe)']],
  ['Eva 50/50', ['Eva (maybe)']],
  ['Eva, maybe', ['Eva (maybe)']],
  ['Maybe Eva', ['Eva (maybe)']],
  ['Eva is a maybe', ['Eva (maybe)']],
  ['❌ Bob', ['Bob (no)']],
  ['3. ~Bob~', ['Bob (no)']],
  ['Bob: no', ['Bob (no)']],
  ['Bob is out', ['Bob (no)']],
  ["Bob's out", ['Bob (no)']],
  ['Bob dropped out', ['Bob (no)']],
  ["Dan can't make it", ['Dan (no)']],
  ['Dan can’t make it tonight, sorry', ['Dan (no)']],
  ["Sorry, Dan can't come, work trip", ['Dan (no)']],
  ["Dan and Eva can't make it", ['Dan (no)', 'Eva (no)']],
  ['Anna - no car, needs a lift', ['Anna']],
  ["Anna (can't come before 9)", ['Anna']],
  ['Anna maybe late', ['Anna']],
  ['Anna will be there', ['Anna']],
  ['Anna 20:30', ['Anna']],
  ['Anna - paid €20', ['Anna']],
  ['Anna ✅ paid', ['Anna']],
  ['Finn (waiting list)', ['Finn (reserve)']],
  ['Anna, Bob & Carl +1', ['Anna', 'Bob', 'Carl +1']],
  ['Anna + Bob / Carl; Eva (maybe)', ['Anna', 'Bob', 'Carl', 'Eva (maybe)']],
  ['1. Anna 2. Bob 3. Carl', ['Anna', 'Bob', 'Carl']],
  ['Anna ✅ Bob ❌ Eva ❓', ['Anna', 'Bob (no)', 'Eva (maybe)']],
  ['✅ Anna ❌ Bob, Dan', ['Anna', 'Bob (no)', 'Dan (no)']],
  ['Out: Bob, Dan', ['Bob (no)', 'Dan (no)']],
  ['Berg, Anna', ['Berg, Anna']],
  ['2. All In Al', ['All In Al']],
  ['Will Late - maybe', ['Will Late (maybe)']],
  ['1\tAnna\tyes', ['Anna']],
  ['Bob\tno', ['Bob (no)']],
])('%p is read as %p', (text, people) => {
  expect(peopleIn(text)).toEqual(people);
});

test.each([
  "Who's in?",
  'Friday poker 19:30',
  '€20 buy-in, rebuys until 9',
  'See you there!',
  'https://felt.example/p/abc',
  '4.',
  '5. ',
  '6. free',
  '7. ____',
  '✅',
])('%p names nobody', (text) => {
  expect(peopleIn(text)).toEqual([]);
});

const LIST = `♠️ Spring Special ♠️
Friday 19:30, €20

1. Anna ✅
2. Carl +1
3. Eva - maybe
4. ❌ Bob
5. Dave
6. Dave
7.
8.

*Waiting list:*
1. Finn ✅
2.

Can't make it:
Dan`;
const PEOPLE = ['Anna', 'Carl +1', 'Eva (maybe)', 'Bob (no)', 'Dave', 'Dave', 'Finn (reserve)', 'Dan (no)'];

test('a list has titles, headings, empty slots and namesakes, and its lines with no name are reported', () => {
  expect(peopleIn(LIST)).toEqual(PEOPLE);
  expect(read(LIST).unread.map(({ line }) => line)).toEqual([1, 2]);
});

test.each([
  ['Windows line ends', LIST.replaceAll('\n', '\r\n')],
  ['old Mac line ends', LIST.replaceAll('\n', '\r')],
  ['a byte order mark', `\ufeff${LIST}`],
  ['no-break spaces', LIST.replaceAll(' ', '\u00a0')],
  ['spaces around each line', LIST.replace(/^|$/gm, '  ')],
  ['an empty line after each', LIST.replaceAll('\n', '\n\n')],
  ['curled apostrophes and long dashes', LIST.replaceAll("'", '’').replaceAll(' - ', ' – ')],
  ["an iPhone's time", `\u200e[12/03/2027, 19:02:11] Dana: ${LIST}`],
  ["an Android phone's time", `3/12/27, 7:02\u202fPM - Dana: ${LIST}`],
  ["a computer's time", `[19:02, 12.03.2027] +44 7700 900123: ${LIST}`],
  ["Telegram's line above", `Dana, [12.03.2027 19:02]\n${LIST}`],
])('with %s it is the same list', (_how, text) => {
  expect(peopleIn(text)).toEqual(PEOPLE);
});

test("in a stretch of chat each sender answers for themselves, a person's last word counts, and chatter does not", () => {
  const chat = `12/03/2027, 18:59 - Messages and calls are end-to-end encrypted.
12/03/2027, 19:00 - Dana: Who's in for Friday?
12/03/2027, 19:01 - Anna Berg: I'm in!
12/03/2027, 19:02 - Bob: 👍
12/03/2027, 19:03 - ~ Carl: me +1
12/03/2027, 19:04 - Eva: maybe, will confirm tomorrow
12/03/2027, 19:05 - Finn: Nice one
12/03/2027, 19:06 - Finn: <Media omitted>
12/03/2027, 19:07 - Gus: +1
12/03/2027, 19:08 - Gus: Hal is in too
12/03/2027, 19:09 - Dana: What time suits?
13/03/2027, 08:00 - Bob: Sorry, can't make it after all`;
  expect(peopleIn(chat)).toEqual(['Anna Berg', 'Bob (no)', 'Carl +1', 'Eva (maybe)', 'Gus', 'Hal']);
});

test('where the list was sent again with each change, only its last version counts', () => {
  const chat = `[19:01, 12/03/2027] Anna: 1. Anna
2. Bob
3. Carl
[19:30, 12/03/2027] Dan: 1. Anna
2. Carl
3. Dan`;
  expect(peopleIn(chat)).toEqual(['Anna', 'Carl', 'Dan']);
});

test('a guest with a slot of their own is not a second Carl', () => {
  expect(peopleIn('1. Carl\n2. Carl +1\n3. Eva')).toEqual(['Carl +1', 'Eva']);
});
