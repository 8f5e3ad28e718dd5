import { checkLayout, checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

test('once accounts are on a prize can go to one, and a player who owes is shown how to pay', async ({ venue }) => {
  const api = await venue.setUp();
  const { id, path, player_ids } = await api.tournamentWith(NAMES.slice(0, 1));
  const { id: debtor } = await api.post('/players', { name: NAMES[1] });
  await api.post(`${path}/buy-in`, { player_id: debtor, method: 'later' });
  await api.post(`${path}/clock/start`);
  await api.post(`${path}/bust`, { players: [{ player_id: debtor }] });
  const cash_up = `/t/${id}/financials/cash-up`;
  const td = new StaffDevice(await venue.openSignedIn('phone', cash_up));
  const { page } = td;
  await td.tap('Pay $100');
  await expect(td.sheet.getByRole('group', { name: 'Paid by' }).getByRole('button')).toHaveText([
    'Cash',
    'Card',
    'Transfer',
  ]);

  await page.goto('/venue');
  await td.expandSection("Players' accounts");
  await td.tap('On', page.getByRole('group', { name: "Players' accounts" }));
  await td.tap('Your link');
  await page.getByLabel('Payment link').fill('pay.example/riverside');
  await td.tap('Save the accounts');
  await expect(page.getByLabel('Payment link')).toHaveAccessibleDescription(/^The link must start .* name\.$/);
  await checkLayout(page, 'requests-bad-link');
  await page.getByLabel('Payment link').fill('https://pay.example/riverside/{amount}?note={reference}');
  await td.tap('Save the accounts');
  await expect(td.toast).toContainText('The settings for accounts were saved.');
  await checkLayout(page, 'requests-settings');

  await page.goto(cash_up);
  await td.tap('Pay $100');
  await td.tap('To account', td.sheet);
  await checkLayout(page, 'requests-settle');
  await td.tap('Put $100 to account');
  await expect(page.getByText('Prize $100 paid · $100 to their account')).toBeVisible();
  expect((await api.get(`/players/${player_ids[0]}/account`)).balance).toBe(10_000);

  await api.post(`/players/${debtor}/account/payments`, { amount: 1250 });
  const { reference } = (await api.get(`/players/${debtor}/account/payment-request`)).request;
  await page.goto('/accounts');
  await page.getByRole('searchbox').fill(`poker ${reference.replace('-', ' ').toLowerCase()}`);
  await expect(page.getByRole('link', { name: NAMES[0] })).toBeHidden();
  await td.followLink(new RegExp(NAMES[1]));
  await td.tap('Request $37.50');
  await expect(td.sheet).toContainText(`https://pay.example/riverside/37.50?note=${reference}`);
  await checkLayout(page, 'requests-sheet');

  const phone = await venue.openDevice('phone');
  await phone.goto(`/me#${(await api.post(`/players/${debtor}/link`)).key}`);
  const account = phone.getByRole('region', { name: 'Your account' });
  await expect(account).toContainText('You owe $37.50');
  await account.getByRole('button', { name: 'How to pay' }).click();
  await expect(account.getByRole('link', { name: 'Pay $37.50' })).toHaveAttribute(
    'href',
    /riverside\/37\.50\?note=\w{4}-/,
  );
  const copied = phone.evaluate(
    () => new Promise((resolve) => document.addEventListener('copy', () => resolve(String(getSelection())))),
  );
  await account.getByRole('button', { name: 'Copy the line' }).click();
  expect(await copied).toMatch(/^Please pay \$37\.50 to Riverside Card Club, .*note=\w{4}-\w{4}$/);
  await expect(account.getByRole('button', { name: 'Copied' })).toBeVisible();
  await checkLayout(phone, 'requests-personal');

  await phone.setViewportSize({ width: 320, height: 720 });
  await account.getByRole('button', { name: 'Statement' }).click();
  await account.getByRole('button', { name: /\+\$12\.50/ }).click();
  await expect(account).toContainText('Debt paid (cash)');
  await checkScreen(phone, 'requests-statement');

  await api.post(`/players/${debtor}/account/payments`, { amount: 750 });
  await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(account).toContainText(/You owe \$30.*\+\$7\.50/s);
});
