import { expect, test } from 'bun:test';
import { english } from '../../../../tests/kit/english.ts';
import { aWorkbook, csv, dateCell, nightsIn, readFile } from '../../../../tests/kit/results-file.ts';

const GRID = ['Player,2024-01-19,2024-02-02', 'Ann,1,2', 'Bob,2,', 'Max,3,1'];
const PLACES = ['2024-01-19: Ann place=1, Bob place=2, Max place=3', '2024-02-02: Max place=1, Ann place=2'];

test.each(
  Object.entries({
    'as it is': GRID,
    'with a title and no heading for the names': ['League 2024', '', ',19 Jan 2024,2 Feb 2024', ...GRID.slice(1)],
    'with ranks, totals and a night to come': [
      'Rank;Name;19/01/2024;02/02/2024;16/02/2099;Total;Average;Played',
      '1;Ann;1;2;;3;1,5;2',
      '2;Max;3;1;;4;2;2',
      '3;Bob;2;DNP;;2;2;1',
      '4;Cy;-;0;;0;#DIV/0!;0',
      ';Total;6;3;0;9;;',
      ';;6;3;0;9;;',
    ],
    'with the weeks above the dates': [
      'Player,Week 1,Week 2,Points',
      ',2024-01-19,2024-02-02',
      'Ann,1,2,9',
      ...GRID.slice(2),
    ],
    'in two blocks': ['Player,2024-01-19', 'Ann,1', 'Bob,2', 'Max,3', '', 'Player,2024-02-02', 'Ann,2', 'Max,1'],
    'the other way round': ['Date,Ann,Bob,Max,Total', '2024-01-19,1,2,3,6', '2024-02-02,2,–,1,3', 'Total,3,2,4,9'],
    'the other way round, with a blank corner': [',Ann,Bob,Max', '19.01.24,1,2,3', '02.02.24,2,,1', ',3,2,4'],
    'of names under places': ['Date,Winner,2nd,3rd place', '2024-01-19,Ann,Bob,Max', '2024-02-02,Max,Ann,'],
  }),
)('a grid %s gives the same nights', async (_how, lines) => {
  expect(await nightsIn(csv(...lines), { cells: 'places' })).toEqual(PLACES);
});

test('a grid is asked about only where its cells could be places or points', async () => {
  expect(await nightsIn(csv(...GRID))).toBe(
    'Row 2 has "1". What are the grid\'s cells? Give cells=places (Places) or cells=points (Points).',
  );
  expect((await nightsIn(csv(...GRID), { cells: 'points' }))[1]).toBe('2024-02-02: Ann points=2, Max points=1');
  expect(await nightsIn(csv(GRID[0], 'Ann,1st,2nd', ...GRID.slice(2)))).toEqual(PLACES);
  expect(await nightsIn(csv(GRID[0], 'Ann,100,70', 'Bob,70,'))).toEqual([
    '2024-01-19: Ann points=100, Bob points=70',
    '2024-02-02: Ann points=70',
  ]);
  expect((await nightsIn(csv(GRID[0], 'Ann,2.25,1.73', 'Bob,1,')))[0]).toBe(
    '2024-01-19: Ann points=2.25, Bob points=1',
  );
});

test('a zero in a grid of points is asked about', async () => {
  const file = csv(GRID[0], 'Ann,100,70', 'Bob,70,0', 'Cy,50,');
  expect(await nightsIn(file)).toContain('Give zeros=played');
  expect((await nightsIn(file, { zeros: 'absent' }))[1]).toBe('2024-02-02: Ann points=70');
  expect((await nightsIn(file, { zeros: 'played' }))[1]).toBe('2024-02-02: Ann points=70, Bob points=0');
});

test('places and points are joined from pairs of columns, or from two worksheets', async () => {
  const both = ['2024-01-19 of 12: Ann place=1 points=3, Bob place=2 points=1'];
  expect(await nightsIn(csv('Player,2024-01-19,', ',Place,Points', 'Ann,1,3', 'Bob,2,1', 'Entries,12,'))).toEqual(both);
  const grid = (ann, bob) => [
    ['Name', dateCell(45310)],
    ['Ann', ann],
    ['Bob', bob],
    ['Players', 12],
  ];
  expect(await nightsIn(aWorkbook({ Places: grid(1, 2), Points: grid(3, 1) }))).toEqual(both);
});

test('two columns with one date are two nights, and a column or a cell that is not understood is named', async () => {
  const file = csv('Player,2024-01-19,2024-01-19,Final', 'Ann,1st,2nd,1st', 'Bob,2nd,1st,2nd');
  expect(await nightsIn(file)).toEqual([
    '2024-01-19: Ann place=1, Bob place=2',
    '2024-01-19: Bob place=1, Ann place=2',
  ]);
  expect((await readFile(file)).notes.map(english)).toEqual(['These columns are not read: Final.']);
  const with_remark = csv(GRID[0], 'Ann,1st,ill');
  expect(await nightsIn(with_remark)).toStartWith('Row 2 can\'t be read. Ann, 2024-02-02: "ill" is not a place.');
  expect(await nightsIn(with_remark, { force_rows: '2' })).toEqual(['2024-01-19: Ann place=1']);
  expect(await nightsIn(csv('Player,2024-02-31', 'Ann,1st'))).toStartWith(
    'Row 1 can\'t be read. "2024-02-31" is not a date.',
  );
});
