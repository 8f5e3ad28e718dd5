// A sheet gives the same nights as a clean one, or a question, or a refusal. Each sheet here has "|" between its rows.
import { expect, test } from 'bun:test';
import { english } from '../../../../tests/kit/english.ts';
import { aWorkbook, csv, nightsIn, readFile } from '../../../../tests/kit/results-file.ts';

const sheet = (text) => csv(...text.split('|'));
const workbook = (sheets) =>
  aWorkbook(
    Object.fromEntries(
      Object.entries(sheets).map(([name, text]) => [name, text.split('|').map((row) => row.split(','))]),
    ),
  );

const DATES = '19/01/2024,26/01/2024';
const POINTS_GRID = `Player,${DATES}|Ann,10,7|Bob,7,10`;
const PLACES_GRID = `Player,${DATES}|Ann,1st,2nd|Bob,2nd,1st`;
const POINTS = ['2024-01-19: Ann points=10, Bob points=7', '2024-01-26: Bob points=10, Ann points=7'];
const PLACES = ['2024-01-19: Ann place=1, Bob place=2', '2024-01-26: Bob place=1, Ann place=2'];
const BOTH = [
  '2024-01-19: Ann place=1 points=10, Bob place=2 points=7',
  '2024-01-26: Bob place=1 points=10, Ann place=2 points=7',
];

/** Writes the two nights as a list, with more columns. The first two of `more` are for the first night. */
function listWith(headings, ...more) {
  const rows = ['19/01/2024,Ann,1', '19/01/2024,Bob,2', '26/01/2024,Bob,1', '26/01/2024,Ann,2'];
  return [`Date,Player,Place,${headings}`, ...rows.map((row, at) => `${row},${more[at % more.length]}`)].join('|');
}

test.each([
  ['a star for the winner', `Player,${DATES}|Ann*,10*,7|Bob,7,10*`, POINTS],
  ['rows about the night', `${POINTS_GRID}|Buy-in,20,20|Kitty,15,12|Prize fund,160,140|Beer,12,14`, POINTS],
  ['rows about the night on top', `Player,${DATES}|Game #,11,12|Points available,17,17|Ann,10,7|Bob,7,10`, POINTS],
  ['a key to the points below', `${POINTS_GRID}||Scoring|1st,10|2nd,7|Bubble,4`, POINTS],
  ['columns about the night', 'Date,Ann,Bob,Rebuys,Kitty|19/01/2024,10,7,4,15|26/01/2024,7,10,5,12', POINTS],
  ['a total with a date', `Player,${DATES},Total at 31/01/2024|Ann,10,7,17|Bob,7,10,17`, POINTS],
  ['"Date" in its corner', POINTS_GRID.replace('Player', 'Date'), POINTS],
  [
    'nights side by side',
    '19/01/2024,,,,26/01/2024|Place,Player,Points,,Place,Player,Points|1,Ann,10,,1,Bob,10|2,Bob,7,,2,Ann,7',
    BOTH,
  ],
  [
    'nights side by side with no gap',
    '19/01/2024,,26/01/2024|Player,Points,Player,Points|Ann,10,Bob,10|Bob,7,Ann,7',
    POINTS,
  ],
  ['standings beside it', listWith(',Player,Points', ',Bob,27', ',Ann,24', '', ''), PLACES],
  ['a key to the points beside it', listWith(',Place,Points', ',1,10', ',2,7', ',3,5', ''), PLACES],
  ['a grid under it', `${listWith('Notes', '')}||Player,${DATES}|Ann,20,40|Bob,40,20`, PLACES],
  ...['Game 2 - 26/01/2024,,Buy-in 20', 'Date:,26/01/2024', 'Game 2,26/01/2024', 'Game 2|26/01/2024|Buy-in,20'].map(
    (title) => [
      `a block under "${title}"`,
      `19/01/2024|Next game: 26/01/2024|Player,Place,Points|Ann,1,10|Bob,2,7||${title}|Player,Place,Points|Bob,1,10|Ann,2,7`,
      BOTH,
    ],
  ),
  [
    'other columns under each date',
    'Player,19/01/2024,,,26/01/2024|,Pos,Rebuys,Pts,Pos,Rebuys,Pts|Ann,1,0,10,2,1,7|Bob,2,2,7,1,0,10',
    BOTH,
  ],
  ['two columns for each player', 'Date,Ann,,Bob|,Pos,Pts,Pos,Pts|19/01/2024,1,10,2,7|26/01/2024,2,7,1,10', BOTH],
  ['two rows for each player', `Player,,${DATES}|Ann,Place,1,2|,Points,10,7|Bob,Place,2,1|,Points,7,10`, BOTH],
  [
    'figures named beside the dates',
    'Player,19/1/24 Pos,19/1/24 Pts,26/1/24 Pos,26/1/24 Pts|Ann,1,10,2,7|Bob,2,7,1,10',
    BOTH,
  ],
  ['each name written once', 'Player,Date,Place|Ann,19/01/2024,1|,26/01/2024,2|Bob,19/01/2024,2|,26/01/2024,1', PLACES],
  ['a bonus and a total', listWith('Points,Bonus,Total', '8,2,10', '7,,7'), BOTH],
  ['a price under Bounty', listWith('Buy-in,Bounty', '20,€5'), PLACES],
  ['prizes under Paid', listWith('Paid', '60', '0'), PLACES],
  ['yes and no under Won', listWith('Won', '1', '0'), PLACES],
  ['a night that was cancelled', 'Date,Winner,2nd|19/01/2024,Ann,Bob|23/01/2024,Cancelled|26/01/2024,Bob,Ann', PLACES],
])('a sheet with %s gives the same nights', async (_what, text, nights) => {
  expect(await nightsIn(sheet(text))).toEqual(nights);
});

test.each([
  ['a word among points', `Player,${DATES}|Ann,100,70|Bob,70,Winner`, 'Give cells=places'],
  ['a tie written as 2.5', `Player,${DATES}|Ann,1,2.5|Bob,2,2.5|Cy,3,1`, 'Give cells=places'],
  ['money in its cells', `Player,${DATES}|Ann,€80,€20|Bob,€20,€80`, 'or cells=prizes'],
  ['a score in brackets', `Player,${DATES}|Ann,10,(7)|Bob,(7),10`, 'Row 2 has "(7)". What are points in brackets?'],
  ['crosses', `Player,${DATES}|Ann,10,x|Bob,7,10`, 'Row 2 has "x" for Ann.'],
  ['months for dates', 'Player,Nov-23,Dec-23,Jan-24|Ann,10,7,5', '"Nov-23" looks like a month and a year'],
  ['dates that are not of nights', 'Name,Last played,Points|Ann,19/01/2024,120', 'The file gives no date'],
  ['profit under Result', 'Date,Player,Result|19/01/2024,Ann,40|19/01/2024,Bob,20', 'Felt found no header'],
  [
    'two games as one',
    listWith('Notes', '').replaceAll('26/01/2024,Bob', '19/01/2024,Cy'),
    'Row 3 has 2nd place, which the 2 players in 1st',
  ],
  ['the order of going out', listWith('Points', '1', '2'), 'Row 3 has more points for 2nd place than 1st has'],
  ['running totals', listWith('Total points', '10', '7', '17', '17'), 'they look like running totals'],
  [
    'a grid of running totals',
    `Player,5/1/2024,12/1/2024,${DATES}|Ann,10,17,27,32|Bob,7,17,22,32|Cy,5,10,17,24`,
    'running totals',
  ],
  ["a player's own entries", listWith('Entries', '3', '1'), "Row 3 can't be read. It says that 1 played"],
  ['a game with no date', '19/01/2024|Player,Points|Ann,10||Game 2|Player,Points|Cy,10', '"Game 2" is not a date'],
])('a sheet with %s is not taken as it stands', async (_what, text, reason) => {
  expect(await nightsIn(sheet(text))).toContain(reason);
});

test('brackets and crosses are read as the TD says', async () => {
  const firstNight = async (cell, options) =>
    (await nightsIn(sheet(`Player,19/01/2024|Ann,10|Bob,${cell}`), options))[0];
  expect(await firstNight('(7)', { brackets: 'dropped' })).toBe(POINTS[0]);
  expect(await firstNight('(7)', { brackets: 'negative' })).toBe('2024-01-19: Ann points=10, Bob points=-7');
  expect(await firstNight('x', { crosses: 'played' })).toBe('2024-01-19: Ann points=10, Bob');
  expect(await firstNight('x', { crosses: 'absent' })).toBe('2024-01-19: Ann points=10');
});

test('a total in any language is left out, and players whose names are words are not', async () => {
  const names = ['Sally Field', 'Won', 'Amy Sum', 'Average Joe'];
  const file = sheet([`Player,${DATES}`, ...names.map((name) => `${name},10,5`), 'Yhteensä,40,20'].join('|'));
  expect((await readFile(file)).names).toEqual(names);
});

test('other worksheets add no nights and no figures, and are named', async () => {
  const other_grid = `Player,${DATES}|Ann,20,40|Bob,40,20`;
  const file = workbook({
    'Buy-ins': other_grid,
    Results: PLACES_GRID,
    Sheet3: other_grid,
    Dues: 'Name,Date,Paid|Cy,05/01/2024,25',
  });
  expect(await nightsIn(file)).toEqual(PLACES);
  expect((await readFile(file)).notes.map(english).join()).toMatch(/"Buy-ins".*"Dues".*"Sheet3"/);
  expect(await nightsIn(workbook({ Results: POINTS_GRID }))).toEqual(POINTS);
});

test('times of day tell two games apart, unless each result has its own', async () => {
  const at = (...times) =>
    nightsIn(csv('Date,Player,Points', ...times.map((time, index) => `2024-01-19 ${time},${'ABCD'[index]},10`)));
  expect(await at('14:00', '14:00', '20:00', '20:00')).toHaveLength(2);
  expect(await at('21:05', '21:40', '22:10', '22:10')).toHaveLength(1);
});

test('players who tied may share a cell', async () => {
  for (const cell of ['Ann & Bob', 'Ann and Bob', '"Ann, Bob (chop)"'])
    expect(await nightsIn(sheet(`Date,Winner,2nd,3rd|19/01/2024,${cell},,Cy`))).toEqual([
      '2024-01-19: Ann place=1, Bob place=1, Cy place=3',
    ]);
});
