// After a change to a format that has not been released, make its fixture again with: npm run fixture
import { expect, test } from 'bun:test';
import { readFileSync } from 'node:fs';
import { Store } from '../../src/store/store.ts';
import {
  formatOf,
  missingEventTypes,
  missingRecords,
  openBox,
  fixturePathsOf,
  unpackFixture,
} from '../fixtures/data-folders.ts';
import { readingsOf } from '../fixtures/readings.ts';
import { auditFolder } from '../kit/audit.ts';
import { PIN, sqlIn } from '../kit/box.ts';
import { scratchFolder } from '../kit/felt-process.ts';

function presentFormat() {
  using folder = scratchFolder();
  new Store(folder.path).close();
  return formatOf(folder.path);
}

/** Format 1's cash-up left a refunded purchase out altogether. It now counts as money in and as money out. */
function countRefunds(readings, folder) {
  const refunds = sqlIn(
    folder,
    `SELECT tournament_id, value ->> '$.payment.method' AS method, value ->> '$.payment.price' AS price
     FROM journal, json_each(events) WHERE value ->> 'type' = 'ledger.refunded'`,
  );
  let id;
  for (const [subject, facts] of readings) {
    if (subject === 'tournament') ({ id } = facts);
    for (const flow of subject === 'cash-up' ? facts.methods : [])
      for (const { price } of refunds.filter((one) => one.tournament_id === id && one.method === flow.method))
        Object.assign(flow, { in: flow.in + price, out: flow.out + price });
  }
}

const FORMATS = Array.from({ length: presentFormat() }, (_, index) => index + 1);

test('the fixture of the present format has every type of event, every kind of record, and a row in every table', () => {
  using folder = scratchFolder();
  unpackFixture(FORMATS.at(-1), folder.path);
  expect([...missingEventTypes(folder.path), ...missingRecords(folder.path)]).toEqual([]);
});

test.each(FORMATS)('a data folder of format %d opens with the results that it had when it was written', (format) => {
  using folder = scratchFolder();
  unpackFixture(format, folder.path);
  using box = openBox(folder.path);
  const lines = readFileSync(fixturePathsOf(format).expected, 'utf8').trim().split('\n');
  const readings = readingsOf(box, { has_books: format > 1 });
  const expected = lines.map((line) => JSON.parse(line));
  if (format === 1) countRefunds(expected, folder.path);
  // A later release may say more, but nothing different.
  expected.forEach((line, index) => expect(readings[index], `line ${index + 1}`).toMatchObject(line));
  expect([readings.length, box.faults]).toEqual([lines.length, []]);
  auditFolder(folder.path);
});

test.each(FORMATS)('the admin of a data folder of format %d signs in with the same PIN', async (format) => {
  using folder = scratchFolder();
  unpackFixture(format, folder.path);
  using box = openBox(folder.path);
  expect(await box.venue.access.pin_authenticator.authenticate('The admin', PIN, null)).toMatchObject({
    role: 'admin',
  });
});
