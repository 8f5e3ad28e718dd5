import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkLayout, checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { ADMIN, expect, NAMES, test } from '../kit/test-venue.ts';

const CONFIG = {
  buy_in: { price: 55_000, chips: 10_000, bounty: 5000, rake: [{ category: 'house', amount: 5000 }] },
  bounty: { mode: 'fixed' },
  deductions: [{ name: 'Dealers', basis_points: 300, category: 'staff' }],
};

/** Plays three Fridays in March 2026, of five players each. On the last, a card payment of the first is put right. */
async function playMarch(venue) {
  let api = await venue.setUp();
  const { id: season_id } = await api.post('/leagues', { name: 'Fridays', season: { name: 'Spring' } });
  const player_ids = [];
  for (const name of NAMES.slice(0, 5)) player_ids.push((await api.post('/players', { name })).id);
  const paths = [];
  for (const [week, day] of ['06', '13', '20'].entries()) {
    await api.sendOrThrow('PUT', '/box/date', { at_ms: Date.parse(`2026-03-${day}T20:00-05:00`) });
    api = await api.signedInAs(ADMIN.name, ADMIN.pin);
    const { path } = await api.tournamentWith([], { ...CONFIG, season_id }, `Friday ${week + 1}`);
    paths.push(path);
    for (const [index, player_id] of player_ids.entries())
      await api.post(`${path}/buy-in`, { player_id, method: ['cash', 'card', 'cash', 'cash', 'later'][index] });
    await api.post(`${path}/clock/start`);
    for (const player_id of player_ids.slice(1).reverse()) await api.post(`${path}/bust`, { players: [{ player_id }] });
    await api.post(`${path}/settle`, { players: [{ player_id: player_ids[0] }] });
  }
  await api.post(`/players/${player_ids[4]}/account/payments`, { amount: 60_000, method: 'transfer' });
  const [{ payment_id }] = (await api.get(`${paths[0]}/players/${player_ids[1]}`)).payments;
  await api.post(`${paths[0]}/edit-payment`, { payment_id, price: 60_000 });
  await api.post(`${paths[2]}/count-cash`, { counted: 20_000, float: 30_000 });
  return api;
}

test("a month's report opens its receipts, and prints, exports and fits every screen", async ({ venue }) => {
  const api = await playMarch(venue);
  const td = new StaffDevice(await venue.openSignedIn('phone', '/', { api }));
  const { page } = td;
  await td.tap('Settings');
  await td.followLink(/^Reports/);
  await expect(page.getByRole('button', { name: 'Card, In: $600' })).toBeVisible();
  await td.tap('Of which card corrections, In: $50');
  await expect(td.sheet.getByRole('button', { name: /Correction/ })).toHaveText([/Void: buy-in/, /Corrected buy-in/]);
  await checkScreen(page, 'report-figure');
  await td.tap(/Corrected buy-in/);
  await expect(td.sheet).toContainText('Riverside Card Club');
  await td.tap('Back');
  await td.closeSheet();

  await td.tap('Month');
  await expect(page).toHaveURL(/from=2026-03-01&to=2026-03-31/);
  await expect(page.getByRole('button', { name: 'Money in $7,250' })).toBeVisible();
  await expect(page.getByRole('img', { name: /The most came in on Fri, Mar 20: \$2,850/ })).toBeVisible();
  await checkScreen(page, 'report-month');
  await page.setViewportSize({ width: 320, height: 568 });
  await page.getByRole('region', { name: 'By method' }).evaluate((section) => section.scrollIntoView());
  await checkLayout(page, 'report-month');

  const download = page.waitForEvent('download');
  await td.tap('Export to Excel');
  expect((await download).suggestedFilename()).toBe('report-2026-03-01-2026-03-31-usd.xlsx');
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.getByRole('region', { name: 'Held and owed' }).scrollIntoViewIfNeeded();
  await checkLayout(page, 'report-month');
  const pdf = await page.pdf({ preferCSSPageSize: true });
  if (process.env.SCREENSHOTS) writeFileSync(join(process.env.SCREENSHOTS, 'report.pdf'), pdf);
  // A4 is 595 by 842 points.
  const sheets = pdf.toString('latin1').match(/MediaBox [^\]]*/g);
  expect(sheets.filter((size) => !/0 0 59[45][.\d]* 84[12]/.test(size))).toEqual([]);

  await page.setViewportSize({ width: 320, height: 568 });
  const [{ id: rich }] = (await api.get('/players')).items;
  const deposit = await api.post(`/players/${rich}/account/payments`, { amount: 25_925_550 });
  await page.getByRole('button', { name: /^Cash, In: \$26/ }).scrollIntoViewIfNeeded();
  await checkScreen(page, 'report-large');
  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByRole('region', { name: 'Held and owed' }).scrollIntoViewIfNeeded();
  await checkLayout(page, 'report-large');
  await api.post('/venue/undo', { action_id: deposit.action_id });

  await td.tap('Earlier');
  await expect(page.getByText('No money changed hands')).toBeVisible();
  await td.tap('Other');
  await checkLayout(page, 'report-range');
  await td.tap(/^Fridays: Spring/);
  await expect(page).toHaveURL(/from=2026-03-06&to=2026-03-20/);
  await td.tap('Change the hour');
  await td.sheet.getByLabel('A day ends at').selectOption('4');
  await td.tap('Save');
  await expect(td.toast).toContainText('A business day ends at 4:00');

  const tablet = await venue.openSignedIn('tablet', page.url(), { api, theme: 'latte' });
  await tablet.getByText('Show as a table').click();
  await expect(tablet.getByRole('button', { name: 'Fri, Mar 13, In: $2,200' })).toBeVisible();
  await checkScreen(tablet, 'report-season');
  await tablet.getByRole('button', { name: /^Prizes: / }).click();
  await tablet.getByRole('link', { name: /^Friday 2/ }).click();
  await expect(tablet).toHaveURL(/cash-up$/);
});
