import { expect, test } from 'bun:test';
import { join } from 'node:path';
import { prepareRestored } from '../../../src/cli/prepare-restored.ts';
import { restoreDataFile } from '../../../src/store/backups/restore.ts';
import { copyDataFile } from '../../../src/store/files/data-file.ts';
import { rebuildStore } from '../../../src/store/rebuild-store.ts';
import { verifyStore } from '../../../src/store/verify-store.ts';
import { openBox } from '../../fixtures/data-folders.ts';
import { SETTINGS } from '../../kit/box.ts';
import { aClub } from '../../kit/club.ts';
import { printedTextOf } from '../../kit/escpos-reader.ts';
import { aClosedPort, aPrinter } from '../../kit/fake-printer.ts';
import { scratchFolder } from '../../kit/felt-process.ts';
import { listen } from '../../kit/socket.ts';

const usePrinter = (club, printer) =>
  club.admin.sendOrThrow('PUT', '/venue/receipts', { mode: 'print', paper_mm: 80, printer });

const receiptOf = (club, { receipt_numbers: [number] }) => club.admin.get(`/receipts/${number}`);

function dateToday({ box }) {
  const { locale, time_zone } = SETTINGS;
  return new Date(box.time.now().at_ms).toLocaleDateString(locale, { timeZone: time_zone, dateStyle: 'medium' });
}

test("a payment's receipt names each night that it settles with, and each of those nights lists it", async () => {
  await using club = await aClub();
  const { ann, bob } = club.ids;
  const date = dateToday(club);
  const last_week = await club.aNight({ name: 'Opener', price: 3000, entries: [[ann, 'later'], [bob]] });
  await club.nextWeek();
  const tonight = await club.aNight({ entries: [[ann, 'later']] });
  const other = await club.aNight({ entries: [[ann]] });

  expect(await receiptOf(club, await club.payIn(ann, 9000))).toMatchObject({
    ...{ number: 5, tournament: null, currency: 'EUR', player_name: 'Ann', total: 9000 },
    lines: [
      { item: 'debt paid', note: `Opener, ${date}`, amount: 3000 },
      { item: 'debt paid', note: `Friday, ${dateToday(club)}`, amount: 5000 },
      { item: 'deposit', amount: 1000 },
    ],
  });
  const numbersIn = async ({ path }, query = '') =>
    (await club.admin.get(`${path}/receipts${query}`)).items.map(({ number }) => number);
  await club.box.restart();
  expect([await numbersIn(last_week), await numbersIn(tonight), await numbersIn(other)]).toEqual([
    [5, 2, 1],
    [5, 3],
    [4],
  ]);
  expect([await numbersIn(last_week, `?player_id=${bob}`), await numbersIn(last_week, '?offset=1&limit=1')]).toEqual([
    [2],
    [2],
  ]);
});

test('a receipt keeps the currency that it was issued in, and a number that was never issued finds none', async () => {
  await using club = await aClub();
  const { id } = await club.aNight({ entries: [[club.ids.ann]] });
  await club.payIn(club.ids.bob, 1000);
  await club.admin.sendOrThrow('PUT', '/venue', { ...SETTINGS, currency: 'JPY', rounding_unit: 1 });
  expect(await club.admin.get('/receipts/1')).toMatchObject({ tournament: { id, name: 'Friday' }, currency: 'EUR' });
  expect(await club.admin.get('/receipts/2')).toMatchObject({ tournament: null, currency: 'EUR' });
  for (const number of ['3', '0', '-1', '1.0', 'x', '9'.repeat(40)]) {
    const answers = [
      await club.admin.send('GET', `/receipts/${number}`),
      await club.admin.send('POST', `/receipts/${number}/print`, { on: 'browser' }),
    ];
    expect(answers.map(({ body }) => body.code)).toEqual(['receipt_not_found', 'receipt_not_found']);
  }
});

test('every print but the first is a copy, whoever issued the receipt, and after a rebuild too', async () => {
  await using club = await aClub();
  const night = await club.aNight({ entries: [[club.ids.ann]] });
  await club.payIn(club.ids.bob, 1000);
  const isCopy = async (number, key = crypto.randomUUID()) =>
    (await club.admin.send('POST', `/receipts/${number}/print`, { on: 'browser' }, { 'idempotency-key': key })).body
      .is_copy;
  expect([await isCopy(1), await isCopy(2, 'repeated'), await isCopy(2, 'repeated')]).toEqual([false, false, false]);
  expect((await night.do('print-receipt', { number: 1, on: 'browser' })).is_copy).toBe(true);

  club.box.sql('DELETE FROM receipt_prints');
  expect(verifyStore(club.box.store).faults.join()).toContain('receipt_prints');
  rebuildStore(club.box.store);
  expect([await isCopy(2), (await club.admin.get('/receipts/2')).prints]).toEqual([true, 2]);
});

test("a payment's receipt prints by itself on the network printer, and again as a copy", async () => {
  await using club = await aClub();
  const { ann } = club.ids;
  await club.aNight({ name: 'Opener', price: 3000, entries: [[ann, 'later']] });
  using printer = await aPrinter();
  await usePrinter(club, printer.address);
  await club.payIn(ann, 3000, 'card');
  const first = printedTextOf((await printer.jobs(1))[0]);
  expect(first.slice(0, 2)).toEqual([SETTINGS.name, 'Receipt 2']);
  expect(first.join('\n')).toMatch(new RegExp(`Debt paid \\(card\\) +€30\\s+Opener, ${dateToday(club)}`));

  // A test page takes its turn behind the receipt, which has been counted by the time that it is answered.
  await club.admin.post('/venue/receipts/test');
  await club.admin.post('/receipts/2/print', { on: 'printer' });
  expect(printedTextOf((await printer.jobs(3))[2])[1]).toBe('Receipt 2 - COPY');
});

test("a payment's receipt waits through a restart for a printer that is off, and the staff are told", async () => {
  await using club = await aClub();
  const address = await aClosedPort();
  const night = await club.aNight();
  await usePrinter(club, address);
  const socket = await listen(club.admin, `${night.path}/live`);
  await club.payIn(club.ids.ann, 3000);
  expect((await socket.until('printer.failed')).data.detail).toContain('receipt 1');
  await club.box.restart();
  expect(await club.admin.get('/receipts/1')).toMatchObject({ prints: 0, is_waiting: true });

  using printer = await aPrinter({ port: address.port });
  await club.admin.post('/venue/receipts/waiting/print');
  expect(printedTextOf((await printer.jobs(1))[0])[1]).toBe('Receipt 1');
});

test("a restored backup has a payment's receipt with its prints, and holds back one that may have printed since", async () => {
  await using club = await aClub();
  await usePrinter(club, await aClosedPort());
  await club.payIn(club.ids.ann, 3000);
  await club.payIn(club.ids.bob, 2000);
  await club.admin.post('/receipts/1/print', { on: 'browser' });
  using scratch = scratchFolder();
  const [file, folder] = [join(club.box.folder, 'backup.db'), scratch.path];
  copyDataFile(join(club.box.folder, 'felt.db'), file);
  restoreDataFile(file, folder, (trial) => prepareRestored({ file, trial, folder }, club.box.venue.system));

  using restored = openBox(folder);
  const { books, print_jobs } = restored.venue;
  expect([books.receipts.find(1).prints, print_jobs.next()]).toEqual([1, null]);
  print_jobs.retryUnconfirmed();
  expect(print_jobs.next()).toMatchObject({ number: 2, player_name: 'Bob', total: 2000, prints: 0 });
});
