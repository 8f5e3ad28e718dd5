import { nameTills, openTill } from '../../kit/tills.ts';
import { checkLayout, checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

test('a cashier opens a till on the way to their first sale, drops cash and closes it short', async ({ venue }) => {
  const api = await venue.setUp();
  const { id, path, player_ids } = await api.tournamentWith([NAMES[0]], { buy_in: { price: 5000, chips: 10_000 } });
  const admin = new StaffDevice(await venue.openSignedIn('tablet', '/venue'));
  await admin.expandSection('Tills');
  await admin.tap('Add a till');
  await admin.page.getByLabel('Name of the till').fill('Front desk');
  await admin.tap('Save', admin.sheet);
  await expect(admin.toast).toContainText('Front desk was added.');
  await checkLayout(admin.page, 'tills-names');

  // The cash-up follows money that no action of its tournament brings.
  await admin.page.goto(`/t/${id}/financials/cash-up`);
  const box = admin.page.getByLabel('The cash box');
  await expect(box).toContainText(/Should be in the box\s*\$50/);
  await api.post(`/players/${player_ids[0]}/account/payments`, { amount: 2000 });
  await openTill(api, (await nameTills(api, 'Bar'))[0], 5000);
  await api.post('/operators', { name: 'Cas', role: 'cashier', pin: '1357' });

  const cashier = await api.signedInAs('Cas', '1357');
  const cas = new StaffDevice(await venue.openSignedIn('phone', `/t/${id}`, { api: cashier }));
  const { page } = cas;
  await expect(page.getByLabel('You have no till')).toBeVisible();
  await cas.tap('Buy In');
  await page.getByRole('searchbox').fill(NAMES[1]);
  await cas.tap(new RegExp(`^(\\+ )?${NAMES[1]}( New player)?$`));
  await cas.tap(/^Buy in/);
  await page.getByLabel('Float (USD)').fill('100');
  await checkScreen(page, 'tills-open');
  await cas.tap('Open Front desk', page);
  await expect(cas.sheet.locator('.ticket').filter({ hasText: NAMES[1] })).toBeVisible();
  await expect(box).toContainText(/Taken as credit or dues\s*-\$20[^]*Should be in the box\s*\$70/);
  await expect(admin.page.getByRole('group', { name: 'Front desk' })).toContainText('$50');
  await checkLayout(admin.page, 'tills-cash-up');

  await cas.closeSheet();
  await cas.openTab('Financials');
  await cas.followLink(/^Tills/);
  const till = page.getByLabel('Front desk', { exact: true });
  await cas.tap('Drop', till);
  await page.getByLabel('Amount (USD)').fill('120');
  await cas.tap('Record the drop');
  await expect(till).toContainText(/should hold\s*\$30/);
  await checkScreen(page, 'tills');
  await cas.tap('Close', till);
  await page.getByLabel('Cash counted (USD)').fill('25');
  await checkLayout(page, 'tills-close');
  await cas.tap('Close with this count');
  await expect(cas.toast).toContainText('Front desk was closed. The count of $25 is $5 short.');

  const { player_id } = (await api.get(path)).players.find(({ name }) => name === NAMES[1]);
  const [{ payment_id }] = (await api.get(`${path}/players/${player_id}`)).payments;
  await api.post(`${path}/edit-payment`, { payment_id, price: 4500 });
  await page.setViewportSize({ width: 320, height: 640 });
  await checkLayout(page, 'tills-history-320');
  await cas.followLink(/^Front desk/);
  await expect(page.getByLabel('The shift')).toContainText(/Right\s*At the count it should have held \$30\./);
  await checkScreen(page, 'tills-shift-320');
  await cas.tap(new RegExp(`^3 ${NAMES[1]}`));
  await expect(cas.sheet).toContainText('$50');

  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/');
  await expect(page.getByRole('navigation').getByRole('link')).toHaveText(['Tills', 'Players', 'Accounts']);
  await checkLayout(page, 'cashier-lobby');
  await page.goto(`/t/${id}/more`);
  await expect(page.getByRole('link', { name: /^Structure/ })).not.toContainText('Edit');
  await cas.followLink(/^Settings/);
  await expect(page.getByText('You can only read this. The floor or an admin can change it.')).toBeVisible();
  await checkLayout(page, 'cashier-settings');
  await api.post(`${path}/clock/start`);
  await page.goto(`/t/${id}/financials/deal`);
  await expect(page.getByText('Only the floor or an admin can propose a deal.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Propose this deal' })).toBeHidden();
});

test('the floor is asked once which till, and is warned of paying out more than it holds', async ({ venue }) => {
  const api = await venue.setUp();
  const fee = { price: 5000, chips: 10_000 };
  const payouts = { amounts: [15_000, 10_000] };
  const { id, path, player_ids } = await api.tournamentWith(NAMES.slice(0, 2), { buy_in: fee, rebuy: fee, payouts });
  await api.post(`${path}/clock/start`);
  await api.post('/operators', { name: 'Cas', role: 'cashier', pin: '1357' });
  const cashier = await api.signedInAs('Cas', '1357');
  const [desk_id, bar_id] = await nameTills(api, 'Front desk', 'Bar');
  const desk = await openTill(cashier, desk_id, 2000);
  await openTill(cashier, bar_id);
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${id}`));
  const { page } = td;
  const question = page.getByRole('dialog', { name: 'Which till?' });
  async function buyIn(name) {
    await page.getByRole('searchbox').fill(name);
    await td.tap(new RegExp(`^(\\+ )?${name}( New player)?$`));
    await td.tap(/^Buy in/);
  }

  await expect(page.getByLabel('Several tills are open')).toBeVisible();
  await td.quickAction('Bust');
  await td.pickSeated(await api.get(path), NAMES[0]);
  await expect(td.sheet).toContainText("goes into the night's box");
  await checkLayout(page, 'tills-bust');
  await td.tap('Rebuy $50');
  await expect(td.toast).toContainText('rebought');

  await td.quickAction('Buy In');
  await buyIn(NAMES[2]);
  await expect(question).toBeVisible();
  await checkLayout(page, 'tills-which');
  await td.tap(/^The night's box/, question);
  await expect(td.sheet.locator('.ticket')).toContainText(NAMES[2]);
  await page.reload();
  await td.quickAction('Buy In');
  await buyIn(NAMES[3]);
  await expect(td.sheet.locator('.ticket')).toContainText(NAMES[3]);
  expect((await api.get(`${path}/cash-up`)).cash.expected).toBe(25_000);

  // Another device has not been asked yet.
  const other = new StaffDevice(await venue.openSignedIn('phone', `/t/${id}`));
  await other.tap('Choose a till');
  await other.tap(/^Front desk/);
  await expect(other.page.getByLabel('Several tills are open')).toBeHidden();

  for (const { player_id } of (await api.get(path)).players.filter((one) => one.player_id !== player_ids[0]))
    await api.post(`${path}/bust`, { players: [{ player_id }] });
  await page.goto(`/t/${id}/financials/cash-up`);
  await expect(page.getByText('Front desk is $230 short of paying $250 in cash')).toBeVisible();
  await checkLayout(page, 'tills-lacking');
  await td.tap('Pay all 2 in cash');
  await expect.poll(async () => (await desk.money()).expected).toBe(-23_000);
  await page.goto('/tills');
  await td.tap('Close', page.getByLabel('Front desk', { exact: true }));
  await expect(td.sheet).toContainText('Front desk has paid out $230 more than it held');
  await checkLayout(page, 'tills-overdrawn');
  await td.tap('Record a missed top-up');
  await td.tap('Record the top-up');
  await expect(td.sheet).toContainText('The till should hold $0');
  await page.getByLabel('Cash counted (USD)').fill('0');
  await td.tap('Close with this count');
  await expect.poll(async () => (await desk.money()).difference).toBe(0);
});
