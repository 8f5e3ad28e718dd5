import { expect, test } from 'bun:test';
import { aWorkbook, csv, nightsIn } from '../../../../tests/kit/results-file.ts';

async function daysOf(dates, options, venue) {
  const nights = await nightsIn(csv('Date;Player;Place', ...dates.map((date) => `${date};Ann;1`)), options, venue);
  return typeof nights === 'string' ? nights : nights.map((night) => night.slice(0, 10));
}

test.each([
  ...['2024-03-19', '2024/3/19', '2024.03.19.', '20240319', '45370', '45370,8125', '2024年3月19日'],
  ...['19/03/2024', '3/19/2024', '19.3.24', '19-03-24', '03/19/24', '19. 3. 2024', "19/3 '24"],
  ...[
    '2024-03-19 19:30',
    '2024-03-19T19:30:00',
    '2024-03-19T00:00:00.000Z',
    '3/19/2024 7:30:00 PM',
    '19.03.2024 19.30 Uhr',
  ],
  ...[
    '19 March 2024',
    '19-Mar-24',
    'March 19, 2024',
    'Tuesday, March 19th, 2024',
    'Tue the 19th of Mar 2024 7pm',
    '2024 Mar 19',
  ],
  ...[
    'Dienstag, 19. März 2024',
    '19. Mrz 24',
    'mar. 19 mars 2024 à 20h30',
    'martes, 19 de marzo de 2024',
    'mar 19 mar 2024',
  ],
  ...[
    '19 maart 2024',
    '19 marca 2024',
    '19. maaliskuuta 2024',
    '19 марта 2024 г.',
    '2024. március 19.',
    'Week 3 (19 Mar 2024)',
  ],
])('%s is 19 March 2024', async (date) => {
  expect(await daysOf([date])).toEqual(['2024-03-19']);
});

test("a month can be named in the venue's own language, and an instant is dated by the venue's zone", async () => {
  expect(await daysOf(['19 listopada 2024'])).toEqual(['2024-11-19']);
  expect(await daysOf(['19. listopada 2024.'], {}, { locale: 'hr-HR' })).toEqual(['2024-10-19']);
  expect(await daysOf(['2024-03-20T01:30:00Z'], {}, { time_zone: 'America/Chicago' })).toEqual(['2024-03-19']);
});

test('dates that could be read two ways are asked about, unless another date settles it', async () => {
  expect(await daysOf(['01/01/2024', '05/01/2024'])).toBe(
    'Row 3 has "05/01/2024", which could be read two ways. Which day is it? Give date_order=dmy (5 Jan 2024) or date_order=mdy (1 May 2024).',
  );
  expect(await daysOf(['05/01/2024'], { date_order: 'mdy' })).toEqual(['2024-05-01']);
  expect(await daysOf(['05/01/2024', '19/01/2024'])).toEqual(['2024-01-05', '2024-01-19']);
  expect(await daysOf(['05/01/24', '05/19/24'])).toEqual(['2024-05-01', '2024-05-19']);
  expect(await daysOf(['03/03/2024'])).toEqual(['2024-03-03']);
  expect(await daysOf(['24-01-05', '24-01-19'])).toContain('date_order=ymd (5 Jan 2024)');
  expect(await daysOf(['19/01/2024', '26/01/2024', '02/16/2024'])).toStartWith(
    'Row 4 can\'t be read. "02/16/2024" has its day and month the other way round',
  );
});

test('a missing year is asked about, and dates in order run on into the next', async () => {
  expect(await daysOf(['19 Jan'])).toBe('Row 2 has "19 Jan", with no year. Which year is it? Give year=YYYY.');
  const winter = ['2023-11-17', '2023-12-15', '2024-02-29'];
  expect(await daysOf(['17/11', '15/12', '29/2'], { year: 2023 })).toEqual(winter);
  expect(await daysOf(['Feb 29', 'Dec 15', 'Nov 17'], { year: 2024 })).toEqual(winter);
  const unordered = ['15 Dec', '29 Feb', '17 Nov'];
  expect(await daysOf(unordered, { year: 2023 })).toContain('years=two (17 Nov 2023 to 29 Feb 2024)');
  expect(await daysOf(unordered, { year: 2023, years: 'two' })).toEqual(winter);
  expect(await daysOf(unordered, { year: 2024, years: 'one' })).toEqual(['2024-02-29', '2024-11-17', '2024-12-15']);
  const rows = [
    ['Date', 'Player', 'Place'],
    ['19 Jan', 'Ann', 1],
  ];
  expect(await nightsIn(aWorkbook({ 2023: rows, 'Season 2024': rows }))).toEqual([
    '2023-01-19: Ann place=1',
    '2024-01-19: Ann place=1',
  ]);
});

test("one night's results take their date from a title or a worksheet's name, or else ask for it", async () => {
  const night = ['2024-01-19: Ann place=1'];
  expect(await nightsIn(csv('Results of 19 January 2024', 'Place,Player', '1,Ann'))).toEqual(night);
  expect(
    await nightsIn(
      aWorkbook({
        '19.1.2024': [
          ['Place', 'Player'],
          [1, 'Ann'],
        ],
      }),
    ),
  ).toEqual(night);
  const undated = csv('Printed 5 March 2024', 'Place,Player', '1,Ann');
  expect(await nightsIn(undated)).toBe('The file gives no date. When was this night? Give date=YYYY-MM-DD.');
  expect(await nightsIn(undated, { date: '2024-01-19' })).toEqual(night);
});
