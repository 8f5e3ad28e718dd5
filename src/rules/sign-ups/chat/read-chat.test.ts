import { expect, test } from 'bun:test';
import { matchName } from '../name-fit.ts';
import { readChat } from './read-chat.ts';

const PLAYERS = ['Anna Berg', 'All In Al', 'Will Late', 'Hal Ito'].map((name) => ({ id: name, name, nickname: null }));
const read = (text) => readChat(text, (name) => matchName(name, PLAYERS));
const stamped = (...messages) => messages.map((message) => `[19:02, 12/03/2027] ${message}`).join('\n');

/** Writes each person as their name, their guests, any answer but a plain yes, and whether the TD is asked to check. */
const peopleIn = (text) =>
  read(text).people.map(({ name, answer, guests, is_reserve, doubt }) =>
    [name, guests > 0 && `+${guests}`, answer !== 'yes' && `(${answer})`, is_reserve && '(reserve)', doubt && '(check)']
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
  ['Finn ✅ not paid yet', ['Finn']],
  ["Dan ✅ (won't need a lift)", ['Dan']],
  ['Ida ✅ might be late', ['Ida']],
  ['1. Bob - not eating', ['Bob (check)']],
  ['1. Bob not eating', ['Bob (check)']],
  ["1. Gus (can't stay late)", ['Gus (check)']],
  ['1. Kim - out of work at 7', ['Kim (check)']],
  ['1. Hal (paid?)', ['Hal (check)']],
  ["1. Jo - paid but can't come", ['Jo (check)']],
  ["1. Jo - paid, can't come", ['Jo (check)']],
  ['Dan is not coming', ['Dan (no)']],
  ['Dan might not make it', ['Dan (maybe)']],
  ['Anna ✅ 20€', ['Anna']],
  ['Dan @ 8', ['Dan']],
  ['5. Eva at 8', ['Eva']],
  ['Hal + wife', ['Hal +1']],
  ['4. Sunday Okafor', ['Sunday Okafor']],
  ['Kim In Soo', ['Kim In Soo']],
  ['Minh To ✅', ['Minh To']],
])('%p is read as %p', (text, people) => {
  expect(peopleIn(text)).toEqual(people);
});

test.each([
  "Who's in?",
  'Friday poker 19:30',
  '€20 buy-in, rebuys until 9',
  'See you there!',
  'Bring cash',
  'Stuck in traffic',
  'Sorry guys, need to drop out',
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

test.each([
  ['Sorry guys, need to drop out', 'Ben (no)'],
  ['Sorry lads, something came up, gonna have to pull out', 'Ben (no)'],
  ["Sorry, wife is ill, can't make it", 'Ben (no)'],
  ["I was in but can't make it now", 'Ben (no)'],
  ['Away this week, back in Feb', 'Ben (no)'],
  ['Count me out', 'Ben (no)'],
  ["Hi all\nI won't be able to make it on Friday", 'Ben (no)'],
  ['Work is mad, not sure yet', 'Ben (maybe)'],
  ['Yes please, should be there by 8', 'Ben'],
  ["I'm in. Is there parking?", 'Ben'],
  ["I'm in for Friday, +1", 'Ben +1'],
  ['Will be there', 'Ben'],
  ['Me too', 'Ben (check)'],
  ["I'm in + Zed", 'Ben (check)'],
  ['No, sorry', 'Ben (no)'],
  ["No, can't make it", 'Ben (no)'],
  ['Me and Zed are in', 'Ben, Zed'],
  ["Sorry, Zed can't come", 'Zed (no)'],
  ["Will can't make it", 'Will (no)'],
  ["Hal is ill, can't make it", 'Hal (no)'],
])('%p from Ben is read as %p', (text, people) => {
  expect(peopleIn(stamped(`Ben: ${text}`)).join(', ')).toBe(people);
});

test.each([
  ['Stuck in traffic', false],
  ['Hi there', false],
  ['No worries', false],
  ['Is Hal in?', false],
  ['Anna Berg', false],
  ['Nice one 👍', false],
  ['Pizza is coming', true],
  ["Zed is ill, can't make it", true],
  ["I can't find my jacket", true],
  ["I'm in and Hal is out", true],
  ['Maybe next time', true],
  ["I'm not out", true],
  ['No, 8pm', true],
  ["Who's bringing chips? I can't", true],
])('%p from Ben is not understood, and that it may be an answer is %p', (text, is_doubtful) => {
  expect(read(stamped(`Ben: ${text}`))).toEqual({
    people: [],
    unread: [{ line: 1, text: `Ben: ${text}`, is_doubtful }],
  });
});

test.each([
  ['in', "I can't find my jacket", 'Ben (check)'],
  ['in', 'Why not', 'Ben (check)'],
  ['in', 'no', 'Ben (no)'],
  ['in +1', '👍', 'Ben +1'],
  ['in +1', "Can't wait!", 'Ben +1'],
  ["Can't make it", '👍', 'Ben (no) (check)'],
  ["Can't make it", "I'm in after all", 'Ben'],
])('%p and then %p is read as %p', (first, second, person) => {
  expect(peopleIn(stamped(`Ben: ${first}`, `Ben: ${second}`))).toEqual([person]);
});

test.each([
  ["Anna Berg: I'm in", ['Anna', 'Zed', 'Dave', 'Dave']],
  ["Anna Berg: Can't make it", ['Anna (no)', 'Zed', 'Dave', 'Dave']],
  ["Zed Young: Can't make it", ['Anna', 'Zed (check)', 'Dave', 'Dave', 'Zed Young (no)']],
  ["Dave: Can't make it", ['Anna', 'Zed', 'Dave (check)', 'Dave (check)']],
])('a sender is someone on the list only if that is sure: %p', (message, people) => {
  expect(peopleIn(stamped('Dana: 1. Anna\n2. Zed\n3. Dave\n4. Dave', message))).toEqual(people);
});

test.each([
  ['1. Anna\n2. Carl\nOut:\nDan\n1. Anna\n2. Carl\n3. Eva\nOut:\nDan', 'Dan (no), Anna, Carl, Eva'],
  ['1. Anna\n2. Carl\nOut:\n1. Dan\n\n1. Anna\n2. Carl\n3. Dan', 'Anna, Carl, Dan'],
  ['1. Anna\n2. Carl\nOut:\nDan\n\n1. Anna\n2. Carl\n3. Dan', 'Anna, Carl, Dan'],
  ['1. Anna\n2. Carl\nOut:\n\n1. Anna\n2. Carl\n3. Eva\nOut:', 'Anna, Carl, Eva'],
  ['1. Anna\n2. Bob\nMaybe:\nEva\n3. Carl', 'Anna, Bob, Eva (maybe), Carl'],
  ['1. Anna\nWaiting list:\n2. Bob\n3. Carl', 'Anna, Bob (reserve), Carl (reserve)'],
  ['Anna\nOut:\nDan\n\nEva', 'Anna, Dan (no), Eva'],
  ['Anna\n\nOut:\n\nDan\n\nEva', 'Anna, Dan (no), Eva (no)'],
])('a heading covers only its own names in %p', (text, people) => {
  expect(peopleIn(text).join(', ')).toBe(people);
});

test('a message can be a list with no numbers', () => {
  expect(peopleIn(stamped('Dana: Anna\nZed ✅\nYan\nBring cash'))).toEqual(['Anna', 'Zed', 'Yan']);
});
