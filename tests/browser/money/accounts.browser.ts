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
  await checkLayout(page, 'settle-old');
  await td.closeSheet();

  // Another cashier takes a part of the debt while the sheet is open.
  await td.followLink(/Ada Lindqvist/);
  await td.tap('Take $30');
  await api.post(`/players/${ada}/account/payments`, { amount: 1000 });
  await checkLayout(page, 'account-take');
  await td.tap('Take $30');
  await expect(td.toast).toContainText('Ada Lindqvist owes $20.');
  await td.tap('Take $20');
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
