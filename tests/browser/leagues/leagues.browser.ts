import { aSaveFile } from '../../kit/save-file.ts';
import { checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const [ADA, BEN, CLEO, DEV] = NAMES;
const SEASON = [
  { day: 4, order: [ADA, BEN, CLEO, DEV], prizes: [50, 30] },
  { day: 11, order: [BEN, ADA, DEV, CLEO], rebuys: [ADA] },
  { day: 18, order: [ADA, CLEO, BEN] },
  { day: 25, order: [ADA, BEN], tournament: { StartTime: 0 } },
].map((tournament) => ({
  name: `night-${String(tournament.day).padStart(2, '0')}.tdt`,
  mimeType: 'text/plain',
  buffer: aSaveFile(tournament),
}));

const tableOn = (page) => page.getByRole('list', { name: 'Standings' }).getByRole('listitem');

test('a season is imported, one more night is played, and the table changes, on the TV too', async ({ venue }) => {
  const api = await venue.setUp();
  const td = new StaffDevice(await venue.openSignedIn('phone', '/'));
  const { page } = td;
  await td.tap('Settings');
  await expect(td.sheet.getByRole('link')).toHaveText([/Table layouts/, /Status/, /Staff/, /Venue/]);
  await td.closeSheet();
  await td.followLink('Leagues');
  await td.followLink(/^Import nights/);
  await page.getByLabel('Choose or drop files').setInputFiles(SEASON);
  await expect(page.getByRole('region', { name: '3 nights to import' })).toContainText('1 file left out');
  await td.tap('Import 3 nights');
  await expect(page.getByRole('region', { name: '3 nights imported' })).toContainText('1 file left out');
  await expect(page.getByRole('listitem').first()).toContainText('never started');
  await checkScreen(page, 'league-import');
  await td.tap('Save as a template', page.getByRole('listitem').last());
  await expect(td.toast).toContainText('night-18 is now a template');
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([Uint8Array.from(bytes)], 'again.tdt'));
      return dragged;
    },
    [...SEASON[0].buffer],
  );
  await page.getByRole('list', { name: 'Files' }).dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('region', { name: '3 nights imported' })).toContainText('2 files left out');
  await expect(page.getByRole('listitem').filter({ hasText: 'again.tdt' })).toContainText('here already');
  await td.followLink('See the standings');
  await expect(tableOn(page)).toHaveText([/1 +Ada.* 70/, /2 .*Ben.* 50/, /3 .*Cleo.* 20/, /4 .*Dev.* 10/]);
  const season = page.url();
  await page.getByRole('link', { name: /3 players/ }).click();
  await td.openTab('Overview');
  await expect(page.getByRole('region', { name: 'Winner' })).toContainText('3 players · 2 levels · 3:21:00');
  await expect(td.header.getByRole('timer')).toBeHidden();
  await td.openTab('Players');
  await td.tap(/Out.*3rd/);
  await expect(td.sheet).toContainText('Out in 3rd');
  await expect(td.sheet).toContainText('Undo the bust');
  await td.followLink(/^Purchases/);
  await expect(page.getByRole('button', { name: 'Correct this buy-in' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Refund this buy-in' })).toBeVisible();

  await page.goto('/');
  await td.tap('New tournament');
  await td.tap(/^night-18/);
  await expect(td.sheet.getByText('Riverside League · Spring').first()).toBeVisible();
  await td.tap('Create');
  await page.waitForURL(/\/t\//);
  const path = `/tournaments/${page.url().split('/').at(-1)}`;
  const ids = new Map((await api.get('/players')).items.map(({ name, id }) => [name, id]));
  for (const player_id of ids.values()) await api.post(`${path}/buy-in`, { player_id });
  await td.tap('Start');
  for (const name of [ADA, CLEO, DEV]) await td.bust(await api.get(path), name);
  await td.followLink('See the results');
  await expect(page.getByRole('listitem').first()).toContainText('30 points');
  await td.followLink('League standings');
  await expect(tableOn(page)).toHaveText([/1 ▲1 Ben.* 80/, /2 ▼1 Ada.* 70/, /3 +Cleo.* 30/, /3 ▲1 Dev.* 30/]);
  await checkScreen(page, 'league-standings');

  await td.tap(new RegExp(CLEO));
  await td.sheet.getByLabel('Reason').fill('Hosted twice');
  await checkScreen(page, 'league-bonus');
  await td.tap('Give the bonus');
  await expect(td.toast).toContainText(`${CLEO} gets 10 points.`);
  await td.tap(new RegExp(`${BEN}.*night`));
  await td.tap(/^Make them a guest/);
  await expect(tableOn(page).last()).toContainText(/Ben.*Guest/);
  await td.tap('Undo', td.toast);
  await expect(tableOn(page).first()).toContainText(BEN);
  await td.tap("The season's rules");
  await td.tap('Best of');
  await td.sheet.getByLabel('Nights that count').fill('2');
  await td.tap('Wins');
  await checkScreen(page, 'league-rules');
  await td.tap('Save');
  await expect(tableOn(page)).toHaveText([/Ben.* 60/, /Ada.* 50/, /3 .*Cleo.*bonus 10 +30/, /3 .*Dev.* 30/]);

  await td.followLink(/^Score past nights again/);
  await page.getByLabel('Points').selectOption('Table by place');
  await td.tap('Preview');
  await expect(page.getByRole('row', { name: /Ben/ })).toContainText(/60\s*50/);
  await checkScreen(page, 'league-rescore');
  await td.tap('Change 4 nights');
  await expect(tableOn(page).first()).toContainText('50');

  await td.tap("The season's rules");
  await td.sheet.getByLabel('Worst nights dropped').fill('4');
  await td.sheet.getByLabel('Finalists').fill('2');
  await td.tap('On the leader');
  await td.tap('Save');
  await expect(page.getByText('scores begin with night 5')).toBeVisible();
  await expect(tableOn(page).first()).toContainText(/Carries a bounty of 5 points +8\d/);

  const tv = await venue.openDevice('tv');
  await tv.goto('/screen');
  await api.post('/screens', {
    code: await tv.getByRole('main').getByRole('status').innerText(),
    name: 'Wall',
    views: ['standings'],
  });
  await expect(tv.getByRole('listitem')).toHaveCount(4);
  await checkScreen(tv, 'league-tv');
  await tv.setViewportSize({ width: 390, height: 844 });
  await tv.goto(`/standings/${(await api.get(new URL(season).pathname)).public_key}`);
  await expect(tableOn(tv)).toHaveCount(4);
  await checkScreen(tv, 'league-public');

  const tablet = await venue.openSignedIn('tablet', season, { theme: 'latte' });
  await expect(tableOn(tablet)).toHaveCount(4);
  await checkScreen(tablet, 'league-standings');
  await page.goto(`/players/${ids.get(ADA)}`);
  await expect(page.getByRole('region', { name: 'Statistics' })).toContainText(/Wins 2.*Cashes 2\s*In the money 50%/);
  await expect(page.getByRole('region', { name: 'Money in USD' })).toContainText(/Profit \$4/);
  await checkScreen(page, 'league-profile');
  await tv.goto(`/me#${(await api.post(`/players/${ids.get(ADA)}/link`)).key}`);
  await expect(tv.getByRole('img', { name: /^After 4 nights it is \$4/ })).toBeVisible();
  await checkScreen(tv, 'own-statistics');
  await tv.getByLabel('Period').selectOption('2024');
  await expect(tv.getByRole('img', { name: /^After 3 nights it is \$24/ })).toBeVisible();
  await page.goto('/players');
  await page.getByText('Club records').click();
  await expect(page.getByRole('list', { name: 'Club records' })).toContainText(/Most wins.*Ada.*2/);
  await checkScreen(page, 'club-records');

  // The second league is offered a name that the first has not taken.
  for (let created = 0; created < 2; created += 1) {
    await page.goto('/leagues');
    await td.tap('New season');
    await td.tap('Create');
    await expect(page.getByText('No nights yet')).toBeVisible();
  }
  await tv.goto(`/standings/${(await api.get(new URL(page.url()).pathname)).public_key}`);
  await expect(tv.getByText('No nights yet')).toBeVisible();

  await page.goto('/');
  await td.tap('New tournament');
  await td.tap(/^Turbo/);
  await td.expandSection('League');
  await page.getByLabel('Season', { exact: true }).selectOption('Riverside League · Spring');
  await expect(page.getByLabel('Formula')).toHaveValue(/^lswitch/);
});

test('the formula editor previews any field as it is typed, and points at a slip', async ({ venue }) => {
  await venue.setUp();
  const td = new StaffDevice(await venue.openSignedIn('phone', '/library/points/points-dr-neau'));
  const { page } = td;
  const places = page.getByRole('list', { name: 'Points by place' }).getByRole('listitem');
  await page.getByLabel('Players').fill('8');
  await expect(places.first()).toHaveText('1st 10');
  await checkScreen(page, 'league-formula');
  await page.getByLabel('Formula').fill('assign("x", 2)\nx * rnak');
  await expect(page.getByText('"rnak" is not a known name.')).toBeVisible();
  await expect(page.getByRole('mark')).toHaveText('rnak');
  await checkScreen(page, 'league-slip');
  await page.getByLabel('Formula').fill('n - rank');
  await expect(places).toHaveCount(8);
  await td.tap('Save');
  await expect(td.toast).toContainText('was saved');

  const { id } = await venue.api.tournamentWith([], { points_formula: 'n * 7' });
  await page.goto(`/t/${id}/more/settings`);
  await td.expandSection('League');
  await page.getByLabel('Points', { exact: true }).selectOption('Table by place');
  await page.getByLabel('Points', { exact: true }).selectOption('As it was');
  await expect(page.getByLabel('Formula')).toHaveValue('n * 7');
});
