import { checkLayout, checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const NARROW_PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

test('an admin starts a membership, enters the old members, renews one and bars another', async ({ venue }) => {
  const api = await venue.setUp();
  for (const name of NAMES.slice(0, 4)) await api.post('/players', { name });
  const td = new StaffDevice(await venue.openSignedIn(NARROW_PHONE, '/venue'));
  const { page } = td;
  await td.expandSection('Membership');
  await td.tap('Add a kind');
  await td.sheet.getByLabel('Name').fill('Full member');
  await td.sheet.getByLabel('Dues').fill('20');
  await checkLayout(page, 'membership-kind');
  await td.tap('Save');
  await expect(page.getByRole('button', { name: /^Full member/ })).toContainText('$20 · 12 months');
  await checkLayout(page, 'membership-kinds');

  await td.tap('Enter members');
  await td.sheet.getByLabel('Paid until').fill('2020-12-31');
  for (const name of NAMES.slice(0, 2)) await td.tap(name);
  await checkScreen(page, 'membership-enter');
  await td.tap('Enter 2 members');
  await expect(td.toast).toContainText('2 members are paid up to Dec 31, 2020.');

  await page.goto('/players');
  await page.getByLabel('Show').selectOption({ label: 'Dues owed' });
  await expect(page.getByRole('region', { name: 'Players' }).getByRole('link')).toHaveText([/Ada.*Dues owed/, /Ben/]);
  await checkLayout(page, 'membership-list');
  await td.followLink(/^Ada/);
  const card = page.getByRole('region', { name: 'Membership' });
  await expect(card).toContainText('(Full member) ran out on Dec 31, 2020.');
  await checkScreen(page, 'membership-card');
  await td.tap('Renew');
  await checkLayout(page, 'membership-dues');
  await td.tap('Dues $20');
  await expect(card).toContainText('Full member, paid until');
  await expect(card.getByRole('button', { name: /^Receipt/ })).toBeVisible();
  await checkLayout(page, 'membership-terms');
  await td.tap('Undo: Dues', card);
  await expect(card).toContainText('Dues owed');
  await td.tap('Bar this player');
  await expect(card).toContainText('Barred');
});

test('a cashier is offered the sales and their own undo, and nothing of the clock or the seats', async ({ venue }) => {
  const api = await venue.setUp();
  const config = { late_registration: {}, rebuy: { price: 2000, chips: 1000 } };
  const { id, path } = await api.tournamentWith(NAMES.slice(0, 3), config);
  await api.post(`${path}/clock/start`);
  await api.post('/operators', { name: 'Cas', role: 'cashier', pin: '135790' });
  const page = await venue.openSignedIn('phone', `/t/${id}`, { api: await api.signedInAs('Cas', '135790') });
  const cashier = new StaffDevice(page);
  // A line of the feed is a button too, which only leads to its player.
  const commands = (within) => within.getByRole('button', { disabled: false }).filter({ hasNotText: /bought in/ });
  await expect(commands(page)).toHaveAccessibleName('Quick actions');
  await cashier.tap('Quick actions');
  await expect(cashier.sheet.getByRole('button').filter({ hasText: /\w/ })).toHaveText(['Buy In', 'Rebuy']);
  await checkLayout(page, 'cashier-quick-actions');
  await cashier.tap('Buy In');
  await cashier.buyIn(NAMES[3]);
  await expect(cashier.sheet.getByRole('button', { name: 'Change' })).toHaveCount(0);
  await checkLayout(page, 'cashier-seat-ticket');
  await cashier.closeSheet();
  await expect(commands(page.getByRole('list', { name: 'Activity' }))).toHaveCount(1);

  await cashier.openTab('Players');
  await cashier.tap(new RegExp(`^${NAMES[3]}`));
  await expect(cashier.sheet.locator('.lines > *')).toHaveText([/Rebuy/, /history/i, /Profile/]);
  await cashier.followLink(/history/i, cashier.sheet);
  await cashier.tap(/^Correct this buy-in/);
  await expect(cashier.sheet.getByRole('textbox')).toHaveCount(0);
  await cashier.tap('Card');
  await cashier.tap('Save the correction');
  await expect(page.getByRole('list', { name: 'Purchases' })).toContainText(/card/i);
});
