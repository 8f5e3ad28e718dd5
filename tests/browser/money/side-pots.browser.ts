import { checkLayout, checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

test('a night gets two side pots, takes in a rollover, records a high hand and pays a last-longer', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const [ann, bob, cy] = NAMES;
  const side_pots = [{ name: 'High hand', kind: 'high_hand', price: 1500, rolls_over: true }];
  const earlier = await api.tournamentWith(NAMES.slice(6, 8), { side_pots }, 'Last week');
  await api.post(`${earlier.path}/side-pot/join`, { name: 'High hand', player_ids: earlier.player_ids });
  await api.post(`${earlier.path}/clock/start`);
  await api.post(`${earlier.path}/bust`, { players: [{ player_id: earlier.player_ids[0] }] });

  const { id, path, player_ids } = await api.tournamentWith(NAMES.slice(0, 5));
  await api.post(`${path}/clock/start`);
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${earlier.id}`));
  const { page } = td;
  await expect(page.getByRole('button', { name: 'Release $30 to the house' })).toBeVisible();
  await checkScreen(page, 'side-pot-release');
  await td.tap('Release $30 to the house');
  await expect(page.getByRole('region', { name: 'High hand' })).toContainText(
    'Nobody won. $30 was released to the house.',
  );
  await td.tap(/^Undo/, td.toast);
  await expect(page.getByRole('button', { name: 'Release $30 to the house' })).toBeVisible();

  await page.goto(`/t/${id}/more/settings`);
  await td.expandSection('Side pots');
  await td.tap('Add a last longer');
  await td.tap('Add a high hand');
  await page.getByLabel('Stake').last().fill('5');
  await checkScreen(page, 'side-pot-settings');
  await td.tap(/^Save/);
  await td.openTab('Overview');

  const [last_longer, high_hand] = ['Last longer', 'High hand'].map((name) => page.getByRole('region', { name }));
  await td.tap('Add it: $30 to High hand');
  await expect(high_hand.getByRole('button', { name: /^Add it/ })).toBeHidden();
  await td.tap('Add players', high_hand);
  await td.tap('All');
  await checkScreen(page, 'side-pot-join');
  await td.tap('5 join for $25');
  await td.tap('Record a hand');
  for (const name of [new RegExp(`^${ann}`), 'Full house', /^K$/, /^9$/]) await td.tap(name);
  await expect(td.toast).toContainText(`${ann} leads High hand with kings full of nines.`);
  await td.tap('Record a hand');
  await td.tap(new RegExp(`^${bob}`));
  await expect(td.sheet.getByRole('button', { name: 'Flush', exact: true })).toHaveCount(0);
  await checkScreen(page, 'side-pot-hand');
  await td.tap('Ties that hand');

  await api.post(`${path}/side-pot/join`, { name: 'Last longer', player_id: player_ids[0] });
  await td.openTab('Players');
  await td.tap(new RegExp(cy));
  await td.tap(/^Last longer/);
  await td.tap('Join for $10');
  await td.openTab('Overview');
  await td.bust(await api.get(path), cy);
  await expect(td.toast).toContainText(`Last longer: ${ann} wins $20.`);
  await td.tap(`Paid ${ann} $20`, td.toast);
  await expect(last_longer).toContainText('Settled');
  await checkScreen(page, 'side-pot-cards');

  await td.tap('Award now');
  await expect(high_hand).toContainText(`${bob} wins $27.50`);
  await page.goto(`/t/${id}/players/${player_ids[0]}`);
  await td.tap('Correct the stake in High hand');
  await td.tap('Card');
  await checkScreen(page, 'side-pot-stake-correction');
  await td.tap('Save the correction');
  await expect(page.getByRole('list', { name: 'Purchases' })).toContainText(/High hand · \$5\s*card/i);
  await checkScreen(page, 'side-pot-stakes');

  await page.goto(`/t/${earlier.id}/financials/cash-up`);
  await expect(page.getByText('Set $30 aside for a later high hand')).toBeVisible();
  await checkLayout(page, 'side-pot-set-aside');
  const phone = await venue.openDevice('phone');
  await phone.goto(`/p/${(await api.get(path)).public_key}`);
  await expect(phone.getByRole('list', { name: 'Side pots' })).toContainText(/Kings full of nines\s*Won by/);
  await checkScreen(phone, 'side-pot-phone');
});
