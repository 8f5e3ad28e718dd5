import { checkLayout, checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

test('a tip for the dealers comes off the pool and is paid out, on a night with an optional bounty', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const fee = { price: 3500, chips: 10_000, bounty: 500 };
  const { id, path, player_ids } = await api.tournamentWith(NAMES.slice(0, 3), {
    tables: [{ name: 'Table 1', seats: 9 }],
    buy_in: fee,
    rebuy: fee,
    bounty: { mode: 'fixed', restricted: true },
    payouts: { rounding_unit: 100, field_basis_points: 1500 },
  });
  await api.post(`${path}/clock/start`);
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${id}/financials/prizes`));
  const { page } = td;

  await page.getByLabel('Payouts').selectOption({ label: 'By the size of the pool' });
  await td.expandSection('Deductions');
  await td.tap('Add a deduction');
  await page.getByLabel('Share (%)').fill('10');
  await td.tap('Add a deduction');
  const charity = page.getByRole('group', { name: 'Charity' });
  await charity.getByLabel('Taken as').selectOption({ label: 'An amount' });
  await td.tap('Save');
  await expect(page.getByText('Type how much it is.')).toBeVisible();
  await charity.getByLabel('Amount', { exact: true }).fill('500');
  await expect(page.getByText('This takes the prize pool from $90 to $0.')).toBeInViewport();
  await checkScreen(page, 'deduction-fields');
  await charity.getByLabel('Amount', { exact: true }).fill('5');
  await expect(page.getByText('This takes the prize pool from $90 to $76.')).toBeVisible();
  await td.tap('Save');
  await expect(td.toast).toContainText('The prize pool went from $90 to $76.');
  await expect(page.getByText('Less Dealers')).toBeVisible();
  expect((await api.get(path)).payouts.map(({ amount }) => amount)).toEqual([5000, 2600]);

  await td.followLink(/^Cash-up/);
  const card = page.getByRole('region', { name: 'Deductions' });
  await td.tap('Pay $9', card);
  await expect(td.toast).toContainText('$9 was paid to the staff.');

  await td.quickAction('Bust');
  await td.pickSeated(await api.get(path), NAMES[0]);
  await td.sheet.getByText('No bounty').click();
  await checkLayout(page, 'optional-bounty');
  await td.tap('Rebuy $30');
  await expect(card).toContainText(/Dealers \$12 · \$9 paid\s*Pay \$3/);
  await card.scrollIntoViewIfNeeded();
  await checkScreen(page, 'deduction-payouts');

  await td.quickAction('Bust');
  await td.pickSeated(await api.get(path), NAMES[1]);
  await td.tap(new RegExp(`${NAMES[0]}\\s*No bounty`));
  await expect(td.sheet.getByText(`so ${NAMES[1]} keeps their own.`)).toBeVisible();
  await checkLayout(page, 'kept-bounty');
  await td.tap('Bust');
  await expect(td.toast).toContainText(`${NAMES[1]} keeps their own bounty`);
  const { players } = await api.get(path);
  expect(players.find(({ player_id }) => player_id === player_ids[1]).bounty_won).toBe(500);

  await td.quickAction('Buy In');
  await td.sheet.getByRole('searchbox').fill('Zoe Quill');
  await td.tap(/Zoe Quill/);
  await td.tap(/^Optional bounty/);
  await checkLayout(page, 'door-bounty');
  await td.tap(/^Buy in \$30/i);
  await expect(td.sheet.locator('.ticket')).toContainText('No bounty');
  await expect.poll(async () => (await api.get(path)).players.at(-1)).toMatchObject({ paid: 3000, bounty: 0 });
});
