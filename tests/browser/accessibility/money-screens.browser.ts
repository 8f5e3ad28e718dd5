import { checkScreen } from '../kit/check-screen.ts';
import { goTo } from '../kit/go-to.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const FEE = {
  price: 10_000,
  chips: 20_000,
  bounty: 3000,
  points: 2,
  rake: [
    { category: 'house', amount: 800 },
    { category: 'season_reserve', amount: 200 },
  ],
};
const CONFIG = {
  buy_in: FEE,
  rebuy: { ...FEE, through_round: 4 },
  add_on: { price: 5000, chips: 20_000, limit: 1 },
  bounty: { mode: 'progressive', rounding_unit: 500, uses_chips: true },
  guarantee: 200_000,
  tables: [{ name: 'Table 1', seats: 10 }],
};

for (const [size, theme] of [
  ['phone', 'mocha'],
  ['tablet', 'latte'],
  ['tv', 'mocha'],
]) {
  test(`money screens at ${size} size in ${theme} have 48 px targets, no sideways scroll and no axe violations`, async ({
    venue,
  }) => {
    const api = await venue.setUp();
    const { id, path, player_ids } = await api.tournamentWith(NAMES.slice(0, 10), CONFIG, 'Saturday Knockout');
    const send = (name, body) => api.post(`${path}/${name}`, body);
    const bust = (index, more) =>
      send('bust', { players: [{ player_id: player_ids[index], hitman_ids: [player_ids[index % 3]], ...more }] });
    await api.sendOrThrow('PUT', '/venue/receipts', { mode: 'both', paper_mm: 80, printer: null });
    await send('clock/start');
    await bust(9, { rebuy: true });
    await send('add-on', { player_ids: player_ids.slice(7, 9), method: 'later' });
    await bust(9);

    const td = new StaffDevice(await venue.openSignedIn(size, `/t/${id}`, { theme }));
    const { page } = td;
    const visit = async (name, sign) => {
      await goTo(page, `/t/${id}/${name}`);
      await expect(page.getByText(sign).first()).toBeVisible();
    };
    await td.tap('Quick actions');
    await checkScreen(page, 'money-quick-actions');
    await td.tap('Add-On');
    await td.tap(new RegExp(`^${NAMES[1]}`));
    await checkScreen(page, 'money-add-ons');
    await td.closeSheet();
    await td.quickAction('Bust');
    await td.pickSeated(await api.get(path), NAMES[8]);
    await td.tap(new RegExp(`${NAMES[0]}$`));
    await checkScreen(page, 'money-bust');
    await td.tap('Bust');
    await expect(td.toast).toBeVisible();
    await checkScreen(page, 'money-bust-toast');

    for (const index of [7, 6, 5, 4]) await bust(index);
    await send('clock/jump', { level: 10 });
    await td.tap('Add bubble prize');
    await checkScreen(page, 'money-bubble');
    await td.tap('Add the prize');
    await visit('financials', 'Top bounties');
    await checkScreen(page, 'money-financials');
    await visit('players', 'Owes');
    await checkScreen(page, 'money-players');
    await visit(`players/${player_ids[0]}`, 'onto the head');
    await checkScreen(page, 'money-player');
    await visit('more/settings', 'Rebuys');
    await td.expandSection('Rebuys');
    await checkScreen(page, 'money-settings');
    await visit('more/activity', '→');
    await checkScreen(page, 'money-audit');

    await visit('financials/deal', 'Stacks');
    for (const [index, stack] of ['120000', '70000', '45000', '25000'].entries())
      await page.getByLabel(NAMES[index]).fill(stack);
    await expect(page.getByRole('row', { name: NAMES[0] })).not.toContainText('–');
    await page.getByRole('table').scrollIntoViewIfNeeded();
    await checkScreen(page, 'money-deal');
    await td.tap('Propose this deal');
    await expect(page.getByText('Proposed')).toBeVisible();
    await checkScreen(page, 'money-deal-proposed');
    await visit('financials/cash-up', 'Should be in the box');
    await checkScreen(page, 'money-cash-up');
    await td.tap(/^Pay/, page.getByRole('listitem').first());
    await checkScreen(page, 'money-settle');
    await visit('financials/receipts', 'Add-on');
    await td.tap(/Rebuy/);
    await expect(td.sheet.getByText('Total')).toBeVisible();
    await checkScreen(page, 'money-receipt');
  });
}
