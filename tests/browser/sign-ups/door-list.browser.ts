import { checkLayout, checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, test } from '../kit/test-venue.ts';

const NARROW_PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
const CHAT = `Friday poker, who's in?
1. Ben ✅
2. Cleo +1
3. Anna
4. Eva - maybe
5.
Waiting list:
Zed
[19:02, 12/03/2027] Ben Okafor: Not sure about parking`;

test('a pasted list becomes the door list, where one tap takes all that a player owes, offline too', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const ids = {};
  for (const name of ['Ben Okafor', 'Cleo Marsh', 'Anna Berg', 'Anna Holm', 'Dev Patel'])
    ids[name] = (await api.post('/players', { name })).id;
  const last_week = await api.tournamentWith([], { buy_in: { price: 3000, chips: 1000 } }, 'Last week');
  await api.post(`${last_week.path}/buy-in-many`, { player_ids: [ids['Ben Okafor']], method: 'later' });
  await api.post(`${last_week.path}/buy-in`, { player_id: ids['Dev Patel'] });
  await api.post(`${last_week.path}/clock/start`);
  await api.post(`${last_week.path}/bust`, { players: [{ player_id: ids['Ben Okafor'] }] });
  const { id, path } = await api.tournamentWith([], { buy_in: { price: 5000, chips: 1000 }, sign_up: { cap: 4 } });
  const td = new StaffDevice(await venue.openSignedIn(NARROW_PHONE, `/t/${id}`));
  const { page, sheet } = td;
  const rowOf = (name) => sheet.getByRole('button', { name: new RegExp(`^${name}`) });

  await td.followLink('Sign-ups');
  await td.tap('Paste');
  await sheet.getByRole('textbox').fill(CHAT);
  await expect(rowOf('Anna')).toContainText('2 players could be meant');
  await expect(rowOf('Ben')).toContainText('Check the answer');
  await checkLayout(page, 'sign-ups-paste');
  await td.tap('Use this list · 4 in, 1 waiting');
  await expect(page.getByText('4 of 4 signed up')).toBeVisible();

  const { public_key } = await api.get(path);
  for (const name of ['Junk', 'Junk']) await api.post(`/public/${public_key}/sign-ups`, { name });
  await expect(page.getByText('May be on the list twice')).toHaveCount(2);
  await checkLayout(page, 'sign-ups-list');
  const next_week = { name: 'Next week', template_id: 'standard', starts_at_ms: Date.now() + 7 * 24 * 3_600_000 };
  const { id: next_id } = await api.post('/tournaments', { ...next_week, config: { sign_up: {} } });
  await api.post(`/public/${(await api.get(`/tournaments/${next_id}`)).public_key}/sign-ups`, { name: 'More junk' });
  await td.tap('Sign-up options');
  await td.tap('Clear typed names');
  await sheet.getByText('In all 2 games that have typed names').click();
  await checkLayout(page, 'sign-ups-clear');
  await td.tap('Clear 3 names');
  await td.toast
    .filter({ hasText: '3 names were cleared from 2 games.' })
    .getByRole('button', { name: 'Undo' })
    .click();
  await expect(page.getByText('May be on the list twice')).toHaveCount(2);
  await td.tap('Sign-up options');
  await td.tap('Clear typed names');
  await td.tap('Clear 2 names');
  await expect(page.getByRole('heading', { name: 'Waiting list · 1' })).toBeVisible();
  await page.getByText('History', { exact: true }).click();
  await td.tap('Erase a removed name');
  await expect(rowOf('Junk')).toHaveCount(2);
  await checkLayout(page, 'sign-ups-removed');
  await rowOf('Junk').first().click();
  await td.tap('Erase for good');
  await td.tap('Sign-up options');
  await td.tap('4 places');
  await sheet.getByLabel('Places').fill('5');
  await td.tap('Save');
  await expect(td.toast).toContainText('Zed comes off the waiting list');
  await td.tap('Undo', td.toast);
  await expect(page.getByText('4 of 4 signed up')).toBeVisible();

  await td.openTab('Overview');
  await td.tap('Door list');
  await expect(rowOf('Ben Okafor')).toContainText(/Owes \$30\s*\$80/);
  await checkScreen(page, 'door-list');
  const gapAbove = async (name) => (await rowOf(name).boundingBox()).y - (await rowOf('Anna 2').boundingBox()).y;
  const gap = await gapAbove('Zed');
  await api.post(`${path}/sign-up/add`, { name: 'Abe' });
  expect(await td.tapsFor(() => rowOf('Ben Okafor').click())).toBe(1);
  await expect(rowOf('Ben Okafor')).toContainText(/Table 1/);
  // Neither a sale nor a new sign-up moves a row under the finger.
  await expect(rowOf('Abe')).toBeAttached();
  expect(await gapAbove('Zed')).toBe(gap);
  expect((await api.get(`${path}/cash-up`)).cash.expected).toBe(8000);
  await rowOf('Ben Okafor').click();
  await expect(sheet.getByRole('button', { name: 'Change', exact: true })).toBeVisible();
  await checkLayout(page, 'door-list-ticket');
  await td.tap('Receipt');
  await expect(sheet).toContainText('$80');
  await td.tap('Back');
  await td.tap('Back');

  // The search finds a name that is no player's yet.
  await sheet.getByRole('searchbox').fill('ze');
  await expect(rowOf('Zed')).toContainText('Number 1 in line');
  await checkLayout(page, 'door-list-search');
  await sheet.getByRole('searchbox').fill('');
  await td.tap('More for Cleo +1');
  await checkLayout(page, 'door-list-guest');
  await td.tap('Back to the list');

  await rowOf('Anna 2 players could be meant').click();
  await td.tap(/^Anna Holm/);
  await checkLayout(page, 'door-list-who');
  await td.tap('Buy in $50 · Anna Holm');
  await expect(rowOf('Anna Holm')).toHaveAttribute('aria-pressed', 'true');
  await td.tap('Undo that');
  await page.getByRole('button', { name: 'Undo and refund $50' }).click();
  await expect(rowOf('Anna 2 players could be meant')).toBeEnabled();

  await page.context().setOffline(true);
  for (const name of ['Cleo Marsh', 'Cleo \\+1', 'Zed']) await rowOf(name).click();
  await expect(sheet.getByRole('button', { name: /pending/, pressed: true })).toHaveCount(3);
  await checkLayout(page, 'door-list-offline');
  await page.context().setOffline(false);
  await expect
    .poll(async () => (await api.get(path)).players.map(({ name }) => name))
    .toEqual(['Ben Okafor', 'Cleo Marsh', 'Guest 1', 'Zed']);
  expect((await api.get(path)).sign_ups).toMatchObject({ checked_in_count: 4, waiting_count: 1 });

  // A row can be given to someone who was bought in without it, which sells nothing.
  await api.post(`${path}/buy-in`, { player_id: ids['Anna Berg'] });
  await rowOf('Anna 2 players could be meant').click();
  await td.tap(/^Anna Berg Already bought in/);
  await expect(sheet.getByRole('heading', { name: 'Tap to buy in · 5 of 5 here' })).toBeVisible();
  await expect(sheet.getByRole('heading', { name: 'Waiting list · 0' })).toBeAttached();
  await checkLayout(page, 'door-list-later');

  await rowOf('Ben Okafor').click();
  await td.tap('Undo that');
  await page.getByRole('button', { name: /^Undo and refund/ }).click();
  await expect(rowOf('Ben Okafor')).toContainText(/Owes \$30\s*\$80/);
});
