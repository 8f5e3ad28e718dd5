import { expect, test } from 'bun:test';
import { english } from '../../../tests/kit/english.ts';
import { aWorkbook, csv, dateCell, nightsIn, readFile } from '../../../tests/kit/results-file.ts';

const CLEAN = [
  'Date,Player,Place,Prize,Points',
  '2024-01-19,Ann Lee,1,1250.50,10.5',
  '2024-01-19,Bob,2,30,7',
  '2024-01-19,Zoë,3,0,5',
  '2024-02-02,Zoë,1,60,10',
  '2024-02-02,Ann Lee,2,0,7',
];
const NIGHTS = [
  '2024-01-19: Ann Lee place=1 points=10.5 prize=125050, Bob place=2 points=7 prize=3000, Zoë place=3 points=5 prize=0',
  '2024-02-02: Zoë place=1 points=10 prize=6000, Ann Lee place=2 points=7 prize=0',
];
const [HEADER, ...ROWS] = CLEAN;
const inGerman = (line) => line.replaceAll(',', ';').replaceAll('.', ',');

test.each(
  Object.entries({
    'as it is': CLEAN,
    'with a BOM and CRLF': [`\uFEFF${CLEAN.join('\r\n')}\r\n`],
    'with tabs': CLEAN.map((line) => line.replaceAll(',', '\t')),
    'with semicolons and decimal commas': ['Datum;Spieler;Platz;Gewinn;Punkte', ...ROWS.map(inGerman)],
    'with titles and a footer': ['Friday League, 2024', 'Exported on 5 March 2024', '', ...CLEAN, '', 'Kept by Bob'],
    'with blank rows and columns': CLEAN.flatMap((line) => [`,${line.replace(',', ',,')},,`, ',,,,,,,']),
    'with its rows in another order': [HEADER, ...ROWS.toReversed()],
    'with a repeated header': [HEADER, ...ROWS.slice(0, 3), '', HEADER.toUpperCase(), ...ROWS.slice(3)],
    'with totals': [
      HEADER,
      ...ROWS.slice(0, 3),
      ',Total,3,1280.5,22.5',
      ...ROWS.slice(3),
      'Average,,1.8,268.1,7.9',
      ',,,1340.5,39.5',
    ],
    'with totals for each player below': [
      ...CLEAN,
      '',
      'Totals',
      ',Bob,,30,7',
      '',
      'Season table',
      'Player,Points',
      'Bob,7',
    ],
    'with a name the other way round': CLEAN.with(5, '2024-02-02,"Lee, Ann",2,0,7'),
    'with each date written once': CLEAN.map((line, at) => ([2, 3, 5].includes(at) ? line.slice(10) : line)),
    'with a line for each date': [
      'Player,Place,Prize,Points',
      'Fri 19 Jan 2024',
      ...ROWS.map((line) => line.slice(11)).toSpliced(3, 0, '2 February 2024'),
    ],
    'as people type it': [
      'Game date, Name ,Pos.,Winnings (€),Pts,Notes',
      '19/01/2024,Ann  Lee ,1st,"€1,250.50",10.5 pts,what a hand',
      '19/01/2024,Bob,2.,30 €,7,',
      '19/01/2024,Zoë,T3,-,5,',
      '02/02/2024,ZOË,Winner,EUR 60.00,10,',
      '02/02/2024,ann lee,2=,,7,',
      '02/02/2024,Bob,DNP,,,',
      '02/02/2024,Cy,-,-,0,',
    ],
  }),
)('a list %s gives the same nights', async (_how, lines) => {
  expect(await nightsIn(csv(...lines))).toEqual(NIGHTS);
});

test('a workbook gives the same nights from date cells, counts of days, formulas and several worksheets', async () => {
  const workbook = (first, second, properties) =>
    aWorkbook(
      {
        Standings: [
          ['Rank', 'Player', 'Points', 'Played'],
          [1, 'Ann Lee', 17.5, 2],
        ],
        January: [
          HEADER.split(','),
          [first, 'Ann Lee', 1, 1250.5, { xml: '><f>21/2</f><v>10.5</v>' }],
          ['', 'Bob', 2, 30, 7],
          ['', 'Zoë', 3, '', 5],
        ],
        February: [['Results'], HEADER.split(','), [second, 'Zoë', 1, 60, 10], [second, 'Ann Lee', 2, 0, 7]],
      },
      properties,
    );
  expect(await nightsIn(workbook(dateCell(45310), 45324))).toEqual(NIGHTS);
  for (const flag of ['1', 'true'])
    expect(await nightsIn(workbook(dateCell(43848.8), 43862, `date1904="${flag}"`))).toEqual(NIGHTS);
  expect((await readFile(workbook(45310, 45324))).notes.map(english)).toEqual([
    'The worksheet "Standings" is not read, since it does not give results night by night, with dates.',
  ]);
  expect(await nightsIn(workbook(45310, 45324), { worksheet: 'February' })).toEqual([NIGHTS[1]]);
});

test("a workbook's number is never read with a decimal comma, and its error is never read as an empty cell", async () => {
  const withPoints = (points) =>
    aWorkbook({
      Games: [
        ['Date', 'Player', 'Points'],
        ['2024-01-19', 'Ann', points],
      ],
    });
  expect(await nightsIn(withPoints(1.125))).toEqual(['2024-01-19: Ann points=1.13']);
  expect(await nightsIn(withPoints({ xml: 't="e"><v>#REF!</v>' }))).toStartWith(
    'Row 2 of "Games" can\'t be read. "#REF!" is not a number of points.',
  );
});

test.each([
  ['2024-13-45,Cy,3,0,5', '"2024-13-45" is not a date.'],
  ['soon,Cy,3,0,5', '"soon" is not a date.'],
  ['2031-01-19,Cy,3,0,5', 'It has results for 19 Jan 2031, which is still to come.'],
  ['2024-01-19,Cy,last,0,5', '"last" is not a place.'],
  ['2024-01-19,Cy,2.5,0,5', '"2.5" is not a place.'],
  ['2024-01-19,Cy,4,-20,5', '"-20" is not an amount of zero or more.'],
  ['2024-01-19,Cy,4,0,1 2', '"1 2" is not a number of points.'],
  ['2024-01-19,Bob,4,0,5', 'Bob has another result for this night (Row 3).'],
  ['2024-01-19,17,4,0,5', '"17" is not a name.'],
])('the row %s is named with its fault, and can be skipped', async (row, fault) => {
  expect(await nightsIn(csv(...CLEAN, row))).toStartWith(`Row 7 can't be read. ${fault}`);
  expect(await nightsIn(csv(...CLEAN, row), { skip_rows: '7' })).toEqual(NIGHTS);
});

test('what a sheet does not give stays unknown, night by night, and places keep their ties and gaps', async () => {
  const file = csv(
    'Date,Tournament,Player,Place,KOs,Prize,Entries',
    '2024-01-19,Main,Ann,1,,,24',
    ',,Bob,T3,,,',
    ',,Cy,T3,,,',
    '2024-01-19,,Di,?,,,',
    '2024-01-19,Turbo,Bob,2,2,?,',
    ',,Ann,5,,10,',
  );
  expect(await nightsIn(file)).toEqual([
    '2024-01-19 Main of 24: Ann place=1, Bob place=3, Cy place=3, Di',
    '2024-01-19 Turbo: Bob place=2 knockouts=2, Ann place=5 prize=1000 knockouts=0',
  ]);
  expect((await nightsIn(file, { field: 'listed' }))[1]).toStartWith('2024-01-19 Turbo:');
  expect(await nightsIn(csv(...CLEAN), { field: 'listed', from: '2024-02-01' })).toEqual([
    NIGHTS[1].replace(':', ' of 2:'),
  ]);
});

test('an amount that could be read two ways is asked about, unless another settles it', async () => {
  const prizes = (...amounts) =>
    csv('Date;Player;Prize', ...amounts.map((amount, at) => `2024-01-19;P${at};${amount}`));
  expect(await nightsIn(prizes('1.250', '800'))).toBe(
    'Row 2 has "1.250", which could be read two ways. Which number is it? Give decimal_mark=point (1.25) or decimal_mark=comma (1250).',
  );
  for (const [file, options] of [
    [prizes('1.250'), { decimal_mark: 'comma' }],
    [prizes('1.250', '12,50')],
    [prizes('€1,250', '12.50')],
    ...['1 250 kr', "1'250.00", '1.250,00 €', '1250,-', '1,25E+03'].map((amount) => [prizes(amount)]),
  ])
    expect((await nightsIn(file, options))[0]).toContain('P0 prize=125000');
  expect((await readFile(prizes('$20'))).notes.map(english)).toEqual([expect.stringContaining('marked $')]);
});

test('a file with no header or no nights says so, and columns can be chosen', async () => {
  expect(await nightsIn(csv(''))).toBe('The file is empty.');
  expect(await nightsIn(csv(HEADER))).toContain('no results to import');
  expect(await nightsIn(csv(...ROWS))).toStartWith('Felt found no header');
  expect(await nightsIn(csv(...ROWS), { header_row: 0, columns: 'date,name,place,prize,points' })).toEqual(NIGHTS);
  expect(await nightsIn(csv('Player,Week 1,Week 2,Points', 'Ann,10,5,15'))).toStartWith('The nights are numbered');
  expect(await nightsIn(csv('Rank,Player,Points,Nights', '1,Ann,30,4'))).toContain('totals for a season');
});

test('a file past a limit is refused', async () => {
  const lines = (count, lineAt) =>
    csv('Date,Player,Place', Array.from({ length: count }, (_, at) => lineAt(at)).join('\n'));
  expect(await nightsIn(lines(100_000, () => 'x'))).toContain('at most 25,000 results');
  expect(await nightsIn(lines(1001, (at) => `${40_000 + at},Ann,1`))).toContain('at most 1,000 nights');
  expect(await nightsIn(csv('x,'.repeat(2600)))).toContain('at most 2,500 columns');
});
