import { checkScreen } from '../kit/check-screen.ts';
import { goTo } from '../kit/go-to.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const BUY_IN = { price: 6000, chips: 20_000, rake: [{ category: 'house', amount: 500 }] };

async function tourOfTheVenue(venue, size, theme) {
  const signed_out_page = await venue.openStaffDevice(size, { theme });
  await signed_out_page.goto(`/setup#${venue.server.setup_key}`);
  await expect(signed_out_page.getByLabel('Venue name')).toBeVisible();
  await checkScreen(signed_out_page, 'setup');
  await venue.setUp();
  await signed_out_page.goto('/sign-in');
  await expect(signed_out_page.getByRole('heading', { name: 'Riverside Card Club' })).toBeVisible();
  await checkScreen(signed_out_page, 'sign-in');
  await signed_out_page.close();

  const page = await venue.openSignedIn(size, '/', { theme });
  const td = new StaffDevice(page);
  await td.tap('New tournament', page);
  await expect(page.getByLabel('Tables', { exact: true })).toBeVisible();
  await checkScreen(page, 'new-tournament');
  await td.tap('Create');
  await expect(page.getByText('2 more players to start')).toBeVisible();
  await checkScreen(page, 'overview-empty');
  await goTo(page, '/staff');
  await td.tap('Add', page);
  await checkScreen(page, 'staff');
  await goTo(page, '/venue');
  await expect(page.getByLabel('Venue name')).toBeVisible();
  await checkScreen(page, 'venue');
  await goTo(page, '/status');
  const [download] = await Promise.all([page.waitForEvent('download'), td.tap('Download a backup', page)]);
  expect(download.suggestedFilename()).toMatch(/^felt-.*\.db$/);
  await expect(page.getByText('None yet')).toBeHidden();
  await checkScreen(page, 'status');
  return td;
}

async function tourOfTheTournament(venue, td) {
  const { page } = td;
  const { id, path, player_ids } = await venue.api.tournamentWith(NAMES.slice(0, -1), { buy_in: BUY_IN });
  const bust = (index) =>
    venue.api.post(`${path}/bust`, {
      players: [{ player_id: player_ids[index], hitman_ids: [player_ids[index % 3]] }],
    });
  const visit = async (name) => {
    await goTo(page, `/t/${id}/${name}`.replace(/\/$/, ''));
    await expect(td.header).toContainText('Friday Freezeout');
    await checkScreen(page, name.replace('/', '-') || 'overview');
  };
  await venue.api.post(`${path}/clock/start`);
  await goTo(page, `/t/${id}`);
  await td.quickAction('Buy In');
  await td.buyIn(NAMES.at(-1));
  await checkScreen(page, 'buy-in');

  await venue.api.post(`${path}/clock/jump`, { level: 6 });
  await venue.api.post(`${path}/clock/set-time`, { seconds: 754 });
  for (const index of [18, 17, 16]) await bust(index);
  for (const name of [
    'players',
    'tables',
    'financials',
    'more',
    'more/structure',
    'more/activity',
    'more/warnings',
    'more/settings',
    '',
  ]) {
    await visit(name);
  }
  await td.tap('Quick actions');
  await checkScreen(page, 'quick-actions');
  await td.tap('Bust');
  await td.pickSeated(await venue.api.get(path), NAMES[15]);
  await checkScreen(page, 'bust');
  await td.tap(`Bust ${NAMES[15]}`);
  await expect(td.toast).toBeVisible();
  await venue.api.post(`${path}/clock/pause`);
  await expect(td.header).toContainText('Paused');
  await checkScreen(page, 'overview-paused');
  await td.tap('Dismiss');
  await td.tap('Break');
  await td.tap('Draw the new seats');
  await expect(td.sheet.getByRole('list')).toBeVisible();
  await checkScreen(page, 'break-table');
  await td.tap('Done');
  await venue.api.post(`${path}/clock/jump`, { level: 9 });
  await venue.api.post(`${path}/clock/resume`);
  await td.tap('Set the clock');
  await checkScreen(page, 'clock-on-break');
  await td.closeSheet();
  await td.openTab('Players');
  await td.tap(new RegExp(`^${NAMES[0]}`));
  await checkScreen(page, 'player');
  await goTo(page, '/');
  await expect(page.getByText('16 of 20 left')).toBeVisible();
  await checkScreen(page, 'lobby');

  player_ids.push((await venue.api.get(path)).players.at(-1).player_id);
  for (let index = 14; index >= 3; index--) await bust(index);
  for (const index of [19, 2, 1]) await venue.api.post(`${path}/bust`, { players: [{ player_id: player_ids[index] }] });
  await visit('results');
}

for (const [size, theme] of [
  ['phone', 'mocha'],
  ['tablet', 'mocha'],
  ['tv', 'latte'],
]) {
  test(`staff screens at ${size} size in ${theme} have 48 px targets, no sideways scroll and no axe violations`, async ({
    venue,
  }) => {
    await tourOfTheTournament(venue, await tourOfTheVenue(venue, size, theme));
  });
}
