import { expect, test } from 'bun:test';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import readXlsxFile from 'read-excel-file/node';
import { MAX_WORKBOOK_LINES } from '../../../src/rules/core/limits.ts';
import { withReportReader } from '../../../src/store/reports/with-reader.ts';
import { aClub } from '../../kit/club.ts';
import { takingsOf } from '../../kit/reports.ts';

const FRIDAY = '2026-03-06';
const QUERY = `from=${FRIDAY}&to=${FRIDAY}`;

test('the workbook has the summary and every line, with amounts as numbers and names as text', async () => {
  await using club = await aClub(['=1+1', '007']);
  const [first, second] = Object.values(club.ids);
  await club.aNight({ price: 1250, entries: [[first], [second, 'later']] });
  const { body, headers } = await club.admin.send('GET', `/reports/takings/export?${QUERY}`);
  expect(headers.get('content-disposition')).toContain('report-2026-03-06-2026-03-06-eur.xlsx');

  const [summary, days, lines] = (await readXlsxFile(Buffer.from(body))).map(({ data }) => data);
  expect(summary).toContainEqual(['Cash', 12.5, 0, 12.5]);
  expect(summary).toContainEqual(['Owed by players', 0, -12.5, -12.5]);
  expect(days[1]).toEqual([new Date(FRIDAY), 12.5, 0, 12.5]);
  const [headings, ...rows] = lines;
  expect(rows.map((cells) => Object.fromEntries(headings.map((heading, at) => [heading, cells[at]])))).toMatchObject([
    { Receipt: 1, Player: '=1+1', Amount: 12.5, Operator: 'Ada', Till: expect.stringContaining('Friday') },
    { Receipt: 2, Player: '007', Amount: null, 'Not handed over': 12.5, Till: null },
  ]);
  expect(rows[0][1].getTime()).toBeCloseTo(Date.parse('2026-03-06T19:00Z'), -1);
});

test('a report sees the file as it stood at one instant', async () => {
  await using club = await aClub();
  const { box, ids } = club;
  await club.payIn(ids.ann, 1000);
  const scope = { start_ms: 0, end_ms: Date.parse('2100-01-01'), currency: 'EUR' };
  const counts = withReportReader(box.folder, (reader) => {
    const before = reader.countLines(scope);
    box.store.transaction(() => box.store.file.db.run('DELETE FROM money_lines'));
    return [before, reader.countLines(scope)];
  });
  expect(counts).toEqual([1, 1]);
});

test('after a report, an erasure is scrubbed at once', async () => {
  await using club = await aClub(['Zebedee']);
  await club.payIn(club.ids.zebedee, 1000);
  await takingsOf(club.admin, FRIDAY);
  await club.admin.post(`/players/${club.ids.zebedee}/erase`);
  expect(club.box.store.scrubber.is_due).toBe(false);
  expect(club.box.textOnDisk({ recursive: false })).not.toContain('Zebedee');
});

test('a stop amid reports is a clean stop', async () => {
  await using club = await aClub();
  await club.payIn(club.ids.ann, 1000);
  const asked = Array.from({ length: 6 }, () =>
    club.admin.send('GET', `/reports/takings/export?${QUERY}`).catch(() => null),
  );
  await Promise.race(asked);
  await club.box.restart();
  await Promise.all(asked);
  expect(existsSync(join(club.box.folder, 'felt.seal'))).toBe(true);
});

test('days with more lines than a workbook can list have their report, and a workbook that says so', async () => {
  await using club = await aClub();
  await club.payIn(club.ids.ann, 1000);
  club.box.store.transaction(() =>
    club.box.store.file.db.run(`
      WITH RECURSIVE copies (line) AS (SELECT 2 UNION ALL SELECT line + 1 FROM copies WHERE line <= ${MAX_WORKBOOK_LINES})
      INSERT INTO money_lines (at_ms, position, line, tournament_id, currency, subject, code, method, amount, bounty, is_void)
      SELECT at_ms, position, copies.line, '', currency, subject, code, method, 1, 0, 0 FROM money_lines, copies`),
  );
  expect((await takingsOf(club.admin, FRIDAY)).figures.in.amount).toBe(101_000);
  const [summary, , lines] = await readXlsxFile(Buffer.from(await club.admin.get(`/reports/takings/export?${QUERY}`)));
  expect(summary.data).toContainEqual(['Total', 1010, 0, 1010]);
  expect(lines.data).toEqual([[expect.stringContaining('100,001 lines of money, and this sheet can list 100,000')]]);
});
