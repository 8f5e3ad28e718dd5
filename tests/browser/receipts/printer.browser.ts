import { printedTextOf } from '../../kit/escpos-reader.ts';
import { aClosedPort, aPrinter } from '../../kit/fake-printer.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

test('receipts that the printer has not taken are listed as waiting, until they print or are dropped', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const address = await aClosedPort();
  await api.sendOrThrow('PUT', '/venue/receipts', { mode: 'print', paper_mm: 80, printer: address });
  const { id, path } = await api.tournamentWith([]);
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${id}/financials/receipts`));
  const { page } = td;
  await expect(page.getByText('gets a numbered receipt here')).toBeVisible();
  for (const name of NAMES.slice(0, 3))
    await api.post(`${path}/buy-in`, { player_id: (await api.post('/players', { name })).id });
  const notice = page.getByRole('region', { name: '3 receipts are waiting to print' });
  const marks = page.getByText('Waiting to print', { exact: true });
  await expect(notice).toContainText('it refused the connection');
  await page.reload();
  await expect(marks).toHaveCount(3);
  await expect(notice).toBeVisible();

  // A payment into an account is taken outside any tournament, so the venue's own pages have the notice too.
  await page.goto('/');
  await expect(notice).toBeVisible();
  await page.goBack();
  await td.tap("Don't print");
  await expect(notice).toBeHidden();
  using printer = await aPrinter({ port: address.port });
  await td.tap('Undo', td.toast);
  expect((await printer.jobs(3)).map((job) => printedTextOf(job)[2])).toEqual(['Receipt 1', 'Receipt 2', 'Receipt 3']);
  await expect(marks).toHaveCount(0);
});

test('after a change from dollars to yen a $50 buy-in is ¥50, and a bounty splits in what fits it', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const td = new StaffDevice(await venue.openSignedIn('phone', '/venue'));
  const { page } = td;
  await page.getByLabel('Currency').selectOption('JPY');
  await expect(page.getByText('Prices keep their figures.')).toBeVisible();
  await page.getByLabel('Round prizes down to').fill('10');
  await td.tap('Save');
  await expect(td.toast).toContainText('The venue was saved.');

  const { id, path } = await api.tournamentWith([]);
  const configured = async () => (await api.get(path)).config;
  await page.goto(`/t/${id}/more/settings`);
  await td.expandSection('Bounties');
  await td.tap('Fixed');
  await page.getByLabel('Bounty in each buy-in').fill('10');
  await td.tap('Save');
  await expect.poll(configured).toMatchObject({ buy_in: { price: 50 }, bounty: { rounding_unit: 10 } });

  await page.goto(`/t/${id}/more/settings`);
  await td.expandSection('Bounties');
  await td.tap('Progressive');
  await expect(page.getByLabel('Split in units of')).toHaveValue('5');
});
