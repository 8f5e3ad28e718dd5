import { inspect } from './inspection.ts';
import { expect, NAMES, test } from './room.ts';
import { Td } from './td.ts';

const BUY_IN = { price: 6000, chips: 20_000, rake: [{ category: 'house', amount: 500 }] };

async function tourOfTheVenue(room, size, theme) {
  const door = await room.device(size, { theme });
  await door.goto(`/setup#${room.server.setup_key}`);
  await expect(door.getByLabel('Venue name')).toBeVisible();
  await inspect(door, 'setup');
  await room.setUp();
  await door.goto('/sign-in');
  await expect(door.getByRole('heading', { name: 'Riverside Card Club' })).toBeVisible();
  await inspect(door, 'sign-in');
  await door.close();

  const page = await room.signedIn(size, '/', { theme });
  const td = new Td(page);
  await td.tap('New tournament', page);
  await expect(page.getByLabel('Tables', { exact: true })).toBeVisible();
  await inspect(page, 'new-tournament');
  await td.tap('Create');
  await expect(page.getByText('2 more players to start')).toBeVisible();
  await inspect(page, 'overview-empty');
  await page.goto('/staff');
  await td.tap('Add', page);
  await inspect(page, 'staff');
  await page.goto('/venue');
  await expect(page.getByLabel('Venue name')).toBeVisible();
  await inspect(page, 'venue');
  await page.goto('/status');
  const [download] = await Promise.all([page.waitForEvent('download'), td.tap('Download a backup', page)]);
  expect(download.suggestedFilename()).toMatch(/^felt-.*\.db$/);
  await expect(page.getByText('None yet')).toBeHidden();
  await inspect(page, 'status');
  return td;
}

async function tourOfTheNight(room, td) {
  const { page } = td;
  const { id, path, player_ids } = await room.api.tournamentWith(NAMES.slice(0, -1), { buy_in: BUY_IN });
  const bust = (index) =>
    room.api.post(`${path}/bust`, { players: [{ player_id: player_ids[index], hitman_ids: [player_ids[index % 3]] }] });
  const visit = async (name) => {
    await page.goto(`/t/${id}/${name}`);
    await expect(td.header).toContainText('Friday Freezeout');
    await inspect(page, name.replace('/', '-') || 'overview');
  };
  await room.api.post(`${path}/clock/start`);
  await page.goto(`/t/${id}`);
  await td.quickAction('Buy In');
  await td.buyIn(NAMES.at(-1));
  await inspect(page, 'buy-in');

  await room.api.post(`${path}/clock/jump`, { level: 6 });
  await room.api.post(`${path}/clock/set-time`, { seconds: 754 });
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
  await inspect(page, 'quick-actions');
  await td.tap('Bust');
  await td.pickSeated(await room.api.get(path), NAMES[15]);
  await inspect(page, 'bust');
  await td.tap(`Bust ${NAMES[15]}`);
  await expect(td.toast).toBeVisible();
  await room.api.post(`${path}/clock/pause`);
  await expect(td.header).toContainText('Paused');
  await inspect(page, 'overview-paused');
  await td.tap('Dismiss');
  await td.tap('Break');
  await td.tap('Draw the new seats');
  await expect(td.sheet.getByRole('list')).toBeVisible();
  await inspect(page, 'break-table');
  await td.tap('Done');
  await room.api.post(`${path}/clock/jump`, { level: 9 });
  await room.api.post(`${path}/clock/resume`);
  await td.tap('Set the clock');
  await inspect(page, 'clock-on-break');
  await td.closeSheet();
  await td.tab('Players');
  await td.tap(new RegExp(`^${NAMES[0]}`));
  await inspect(page, 'player');
  await page.goto('/');
  await expect(page.getByText('16 of 20 left')).toBeVisible();
  await inspect(page, 'lobby');

  player_ids.push((await room.api.get(path)).players.at(-1).player_id);
  for (let index = 14; index >= 3; index--) await bust(index);
  for (const index of [19, 2, 1]) await room.api.post(`${path}/bust`, { players: [{ player_id: player_ids[index] }] });
  await visit('results');
}

for (const [size, theme] of [
  ['phone', 'mocha'],
  ['tablet', 'mocha'],
  ['tv', 'latte'],
]) {
  test(`staff screens at ${size} size in ${theme} have 48 px targets, no sideways scroll and no axe violations`, async ({
    room,
  }) => {
    await tourOfTheNight(room, await tourOfTheVenue(room, size, theme));
  });
}
