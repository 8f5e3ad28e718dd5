import { addDays } from '../../../src/rules/calendar/days.ts';
import { checkLayout, checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const CONFIG = { buy_in: { price: 3000, chips: 1000 } };

test('a debt is found from the lobby, taken once, undone and written off, and winnings go to account', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const { path, player_ids } = await api.tournamentWith(NAMES.slice(0, 2), CONFIG, 'Last Friday');
  const [ada, ben] = player_ids;
  await api.post(`${path}/clock/start`);
  await api.post(`${path}/bust`, { players: [{ player_id: ben }] });
  const td = new StaffDevice(await venue.openSignedIn('phone', '/'));
  const { page } = td;
  const account = page.getByRole('region', { name: 'Account', exact: true });
  const statement = page.getByRole('region', { name: 'Statement' }).getByRole('listitem');

  // Winnings that nobody marked as paid are no reason to show a home game its accounts.
  const has_asked = page.waitForResponse(/\/books\?/);
  await td.tap('Settings');
  await has_asked;
  await expect(td.sheet.getByRole('link', { name: /^Accounts/ })).toBeHidden();
  const tonight = await api.tournamentWith([], CONFIG, 'Friday Freezeout');
  await api.post(`${tonight.path}/buy-in`, { player_id: ada, method: 'later' });
  await api.post(`/players/${ben}/account/payments`, { amount: 12_550 });
  await td.followLink(/^Accounts/, td.sheet);
  await expect(page.getByRole('listitem')).toHaveText([/Ada Lindqvist\s+Owes \$30/, /Ben Okafor\s+\$125.50 in credit/]);
  await checkScreen(page, 'accounts');

  await td.tap('Credit limit');
  await td.sheet.getByLabel('The most that a player may owe').fill('100');
  await td.tap('Save');
  await expect(page.getByRole('button', { name: 'Limit: $100' })).toBeVisible();
  await td.tap('Settle old');
  await expect(td.sheet.getByRole('button', { name: 'Nothing is as old as that' })).toBeDisabled();
  const { today } = await api.get('/venue/business-day');
  await expect(td.sheet.getByLabel('Everything before')).toHaveValue(addDays(today, -90));
  await checkLayout(page, 'settle-old');
  await td.closeSheet();

  // Another cashier takes a part of the debt while the sheet is open.
  await td.followLink(/Ada Lindqvist/);
  await td.tap('Take $30');
  await api.post(`/players/${ada}/account/payments`, { amount: 1000 });
  await checkLayout(page, 'account-take');
  await td.tap('Take $30');
  await expect(td.toast).toContainText('Ada Lindqvist owes $20.');
  await expect(td.sheet.getByRole('button', { name: 'Take $20' })).toBeVisible();
  await page.context().setOffline(true);
  await td.tap('Take $20');
  await expect(td.sheet).toBeHidden();
  await expect(account).toContainText('Not in these figures yet');
  await expect(account.getByRole('button')).toHaveCount(0);
  await checkLayout(page, 'account-waiting');
  await page.context().setOffline(false);
  await expect(account).toContainText('Nothing owed');
  await td.tap('Undo', td.toast);
  await expect(account).toContainText('Owes $20');

  await td.tap('Write off');
  await td.sheet.getByLabel('Reason').fill('Dealt the final table');
  await td.tap('Write off $20');
  await expect(statement.first()).toContainText('Reason: Dealt the final table');
  await td.tap('Undo: Written off');
  await expect(account).toContainText('Owes $20');
  await checkScreen(page, 'account');

  await page.setViewportSize({ width: 320, height: 568 });
  await td.tap('Pay the winnings from Last Friday');
  await td.tap('To account');
  await checkLayout(page, 'account-winnings');
  await td.tap('Put $40 to account');
  await expect(account).toContainText('$40 in credit');
  await td.tap('Deposit');
  await expect(td.sheet.getByRole('heading')).toHaveText('Deposit for Ada Lindqvist');
  await td.closeSheet();
  await td.tap('Withdraw');
  await td.tap('Pay $40');
  await expect(statement.first()).toContainText('Withdrawal (cash)');
  await checkLayout(page, 'account');
  await statement
    .first()
    .getByRole('button', { name: /^Receipt/ })
    .click();
  await expect(td.sheet).toContainText('Withdrawal');
  await td.closeSheet();

  await page.setViewportSize({ width: 390, height: 844 });
  await (await page.context().newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  await checkLayout(page, 'large-text-account');
  await td.followLink('Back');
  await expect(page.getByRole('listitem')).toHaveText([/Ben Okafor/]);
  await checkLayout(page, 'large-text-accounts');
});

test('last week’s debts come off a prize, go with credit, and are undone or settled only in plain sight', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const setDate = (day) => api.sendOrThrow('PUT', '/box/date', { at_ms: Date.parse(`2026-03-${day}T20:00-05:00`) });
  await setDate('06');
  const ids = [];
  for (const name of NAMES.slice(0, 4)) ids.push((await api.post('/players', { name })).id);
  const [ada, ben, cleo, dev] = ids;
  const play = async (name, method, busts, config) => {
    const night = await api.tournamentWith([], { ...CONFIG, ...config }, name);
    await api.post(`${night.path}/buy-in-many`, { player_ids: ids, method });
    await api.post(`${night.path}/clock/start`);
    for (const player_id of busts) await api.post(`${night.path}/bust`, { players: [{ player_id }] });
    return night;
  };
  await api.post(`/players/${cleo}/account/payments`, { amount: 1000, method: 'card' });
  await play('Last Friday', 'later', [ada, ben, cleo]);
  await api.post(`/players/${ben}/account/payments`, { amount: 3000 });
  await setDate('13');
  const payouts = { brackets: [{ min_entries: 2, basis_points: [7500, 2500] }] };
  const tonight = await play('Tonight', 'cash', [dev, cleo, ben], { payouts });
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${tonight.id}/financials/cash-up`));
  const { page, sheet } = td;

  await expect(page.getByRole('listitem').filter({ hasText: NAMES[0] })).toContainText('Owes $30 from before');
  await checkLayout(page, 'cash-up-old-debts');
  await td.tap('Pay $60');
  await expect(sheet).toContainText('Owes $30 from before');
  await checkLayout(page, 'settle-old-debts');
  await td.tap('Pay $60');
  await expect(td.toast).toContainText('was paid $60. That is after $30');
  await td.tap('Undo', td.toast);
  await td.tap('Pay all 2 in cash, less old debts');
  await expect.poll(async () => (await api.get(`${tonight.path}/cash-up`)).cash.expected).toBe(3000);

  await page.goto(`/players/${ben}`);
  await td.tap(/^Undo: Debt paid/);
  await expect(sheet).toContainText(/Mar 6, 2026.*Box of Last Friday.*-\$30/s);
  await checkScreen(page, 'undo-old-payment');
  await td.tap('It never happened: undo');
  await expect(page.getByRole('button', { name: 'Take $30' })).toBeVisible();

  await page.setViewportSize({ width: 320, height: 640 });
  await api.post(`/players/${dev}/erase`);
  await page.goto('/accounts');
  await expect(page.getByRole('link', { name: /^Erased player/ })).toContainText('Mar 6, 2026 · Last Friday');
  await expect(page.getByRole('listitem').nth(2)).toBeInViewport({ ratio: 1 });
  await checkLayout(page, 'accounts-narrow');
  await td.tap('Settle old');
  await sheet.getByLabel('Everything before').fill('2026-03-13');
  await expect(sheet.getByRole('region', { name: 'No longer to be collected' })).toContainText(/Ben Okafor\s*\$30/);
  await checkLayout(page, 'settle-old-names');
  await td.closeSheet();

  await td.followLink(/Cleo/);
  await td.tap('Take $20');
  await expect(sheet.getByRole('button', { name: /^Use their credit/, pressed: true })).toBeVisible();
  await checkLayout(page, 'account-take-with-credit');
  await td.tap('Take $20');
  await expect(page.getByRole('region', { name: 'Account', exact: true })).toContainText('Nothing owed');
  await page.setViewportSize({ width: 1280, height: 800 });
  await checkLayout(page, 'account-laptop');
});
