import { Client } from '../../kit/client.ts';
import { checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { ADMIN, expect, NAMES, test } from '../kit/test-venue.ts';

const rowsOn = (scope) => scope.getByRole('list', { name: 'Rows' }).getByRole('listitem');
const levelsOn = (scope) => scope.getByRole('list', { name: 'Levels' }).getByRole('listitem');

test('a new venue goes from first run, through chips, wizard, template and its own list, to a started tournament', async ({
  venue,
}) => {
  const td = new StaffDevice(await venue.openStaffDevice('phone'));
  const { page } = td;
  const blockNamed = (name) => page.getByRole('region', { name, exact: true });
  await td.setUpVenue(venue);
  await td.followLink('Templates');
  await checkScreen(page, 'library');
  await td.followLink('New template');
  await page.getByLabel('Name').fill('Thursday Night');

  await test.step('a chip set', async () => {
    await td.tap(/^chip set/i);
    await checkScreen(page, 'library-brick');
    await td.followLink('New', blockNamed('chip set'));
    await page.getByRole('heading', { name: 'New chip set' }).waitFor();
    await page.getByLabel('Name').fill('Our case');
    await td.tap('Remove the 25000s');
    await td.tap('Add a chip');
    await page.getByLabel('Value').last().fill('5');
    await page.getByLabel('Colour', { exact: true }).last().fill('D20F39');
    await checkScreen(page, 'library-chips');
    await td.tap('Save');
    await expect(blockNamed('chip set')).toContainText('Our case 5 · 25 · 100 · 500 · 1K · 5K');
  });

  await test.step('the wizard', async () => {
    await td.tap(/^blind structure/i);
    await td.followLink('Wizard');
    await page.getByLabel('Players').fill('12');
    await page.getByLabel('Starting chips').fill('50');
    await expect(blockNamed('No structure fits')).toContainText('no room for the blinds to rise');
    await page.getByLabel('Starting chips').fill('20000');
    await page.getByLabel('Hours').fill('3,5');
    await expect(blockNamed('The result')).toContainText(/Ends after 3 h [234]/);
    await page.getByRole('img', { name: /^The average stack goes from/ }).scrollIntoViewIfNeeded();
    await checkScreen(page, 'library-wizard');
    await td.tap('Save the structure');
    await expect(blockNamed('blind structure')).toContainText('12 players, 3 h 30');
    await checkScreen(page, 'library-template');
    await td.tap('Save');
    await expect(page.getByRole('link', { name: /^Thursday Night/ })).toContainText('Our case');
  });

  await test.step('the member list', async () => {
    await page.goto('/players/import');
    const buffer = Buffer.from(['Name', ...NAMES.slice(0, 4)].join('\r\n'));
    await page.getByLabel('Choose a file').setInputFiles({ name: 'members.csv', mimeType: 'text/csv', buffer });
    await td.tap('Import 4 players');
    await expect(page.getByRole('link', { name: NAMES[3] })).toBeVisible();
  });

  await page.goto('/');
  await td.tap('New tournament');
  await expect(page.getByRole('button', { name: /^Thursday Night/, pressed: true })).toBeVisible();
  await td.tap('Create');
  await expect(page.getByRole('button', { name: 'Start' })).toBeDisabled();
  await td.quickAction('Buy In');
  await td.tap('Tick many');
  for (const name of NAMES.slice(0, 3)) await td.tap(new RegExp(`^${name}`));
  await td.tap(/^Buy in 3 players/);
  await expect(td.sheet).toBeHidden();
  await td.tap('Start');
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();

  const api = await new Client(venue.server.address).signedInAs(ADMIN.name, ADMIN.pin);
  const { status, config, players } = await api.get(`/tournaments/${page.url().split('/').at(-1)}`);
  const wizard = (await api.get('/blocks')).items.find(({ name }) => name.startsWith('12 players'));
  expect([status, players.length, config.chip_set[0]]).toEqual(['running', 3, { value: 5, colour: '#d20f39' }]);
  expect(config.levels).toEqual(wizard.content.levels);
});

for (const [size, theme] of [
  ['phone', 'mocha'],
  ['tablet', 'latte'],
]) {
  test(`a structure is pasted, checked, mended and made a mixed game, on a ${size}`, async ({ venue }) => {
    const api = await venue.setUp();
    const td = new StaffDevice(await venue.openSignedIn(size, '/library', { theme }));
    const { page } = td;
    await td.followLink(/^Turbo \d+ rounds/);
    await td.tap('Duplicate');
    await td.tap('Paste');
    const text = td.sheet.getByLabel('Structure', { exact: true });
    await text.fill('SB, BB, Minutes\n100, 200, 15\nBreak\n200, 400, 15');
    await expect(rowsOn(td.sheet)).toHaveText([/Header/, /100 \/ 200/, /Break/, /200 \/ 400/]);
    await text.fill('SB,BB\n1,500,3,000');
    await expect(td.sheet.getByRole('button', { name: 'Use these levels' })).toBeDisabled();
    await text.fill('SB\tBB\tMinutes\n100\t200\t15\n200\tfour\t15');
    await expect(td.sheet).toContainText('Row 3: "four" is not a number of chips.');
    await text.fill('SB\tBB\tMinutes\n100\t200\t15\nBreak, colour up 25\t\t5\n150\t300\t15\n100\t200\t15\n');
    await checkScreen(page, 'library-paste');
    await td.tap('Use 4 levels');
    await expect(page.getByText('Check levels 2 and 3')).toBeVisible();
    await td.tap(/150 can't be posted/);
    await page.getByLabel('Small blind').fill('200');
    await page.getByLabel('Big blind', { exact: true }).fill('400');
    await checkScreen(page, 'library-structure');
    await td.tap(/The big blind falls from 400/);
    await td.tap('Remove this level');
    await td.tap('Add a round');
    await td.tap('Games');
    await td.tap('HORSE');
    await checkScreen(page, 'library-games');
    await td.tap('Rotate these games');
    await expect(levelsOn(page).last()).toContainText(/600 \/ 1,200 limit\s*Razz · Ante \d+ · Bring-in 200/);

    await td.followLink('Back');
    await expect(td.toast).toContainText('Your changes are not saved');
    await td.tap('Save');
    await expect(page.getByRole('link', { name: /^Turbo copy 3 rounds/ })).toBeVisible();
    await checkScreen(page, 'library-shelves');
    expect((await api.get('/blocks')).items.find(({ id }) => id === 'turbo-blinds').content.levels).toHaveLength(21);
  });
}

test('payout brackets and a buy-in are edited, and an archived template is no longer offered', async ({ venue }) => {
  const api = await venue.setUp();
  const configOf = async (id) => (await api.get('/templates')).items.find((template) => template.id === id)?.config;
  const td = new StaffDevice(await venue.openSignedIn('phone', '/library'));
  const { page } = td;
  await td.followLink(/^Club /);
  await td.expandSection('8 to 20');
  await page.locator('details[open]').getByLabel('1st').fill('60');
  await td.tap('Save');
  await expect(page.getByText('110% of 100%')).toBeVisible();
  await page.locator('details[open]').getByLabel('3rd').fill('10');
  await checkScreen(page, 'library-payouts');
  await td.tap('Save');
  await td.followLink(/^Turbo freezeout/);
  await page.getByLabel('Buy-in (USD)').fill('30');
  await checkScreen(page, 'library-buy-in');
  await td.tap('Save');
  await expect(td.toast).toContainText('Turbo freezeout was saved');
  const { buy_in, payouts } = await configOf('turbo');
  expect([buy_in.price, payouts.brackets[2].basis_points]).toEqual([3000, [6000, 3000, 1000]]);

  await td.followLink(/^Turbo Turbo freezeout/);
  await td.tap('Archive');
  await expect(td.toast).toContainText('Turbo was archived');
  expect(await configOf('turbo')).toBeUndefined();
  await td.tap('Undo', td.toast);
  await expect(td.toast).toContainText('Turbo was restored');
  expect(await configOf('turbo')).toBeDefined();
});

test('during play a break goes in and the rounds get shorter, and the night is kept as a template', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const tournament = await api.tournamentWith(NAMES.slice(0, 12));
  for (const [command, body] of [['start'], ['pause'], ['advance'], ['set-time', { seconds: 900 }]])
    await api.post(`${tournament.path}/clock/${command}`, body);
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${tournament.id}/more/structure`));
  const { page } = td;
  const finish = page.getByRole('region', { name: 'Expected finish' });
  await expect(finish).toContainText('To play 3 h 55');
  await checkScreen(page, 'library-live');
  await td.followLink('Edit');
  await td.tap(/^2 150 \/ 300/);
  await td.tap('Break after this');
  await td.tap('Lengths');
  await td.sheet.getByLabel('Minutes').fill('12');
  await td.sheet.getByLabel('From').selectOption('Level 2 (now)');
  await td.tap('Set the length');
  await expect(finish).toContainText('To play 2 h 37');
  await checkScreen(page, 'library-live-edit');
  await td.tap('Save');
  await expect(td.header).toContainText('07:00');
  expect((await api.get(tournament.path)).clock).toMatchObject({
    current_level: 1,
    next_level: { level_type: 'break' },
  });

  await td.openTab('More');
  await td.tap('Save as a template');
  await td.tap('Save');
  await expect(td.toast).toContainText('Friday Freezeout is now a template');
  expect((await api.get('/templates')).items.at(-1).config.levels[1].duration_seconds).toBe(720);
});

test('brackets are removed down to one, added, checked in place and saved in order', async ({ venue }) => {
  const api = await venue.setUp();
  const td = new StaffDevice(await venue.openSignedIn('phone', '/library/payouts/club-payouts'));
  const { page } = td;
  const brackets = page.getByRole('group', { name: 'Brackets, by the size of the field' });
  const [folds, open] = [brackets.locator('summary'), brackets.locator('details[open]')];
  await td.expandSection('8 to 20');
  await td.expandSection('8 to 20');
  const others = folds.filter({ hasNotText: /^\s*8 / });
  while ((await others.count()) > 0) {
    await others.last().click();
    await td.tap('Remove this bracket');
  }
  await td.expandSection('8 or more');
  await expect(page.getByRole('button', { name: 'Remove this bracket' })).toBeDisabled();
  await td.tap('Add a bracket');
  const from = open.last().getByLabel('From');
  await from.fill('8');
  await from.blur();
  await expect(from).toHaveAccessibleDescription('Another bracket starts at 8.');
  await from.fill('2');
  const first = open.last().getByLabel('1st');
  await first.fill('20');
  await open.last().getByLabel('2nd').fill('60');
  await expect(open.last()).toContainText('No place can be paid more than the one above it.');
  await first.fill('60');
  await open.last().getByLabel('2nd').fill('20');
  await td.tap('Save');
  await expect(td.toast).toContainText('Club was saved');
  const { content } = (await api.get('/blocks')).items.find(({ id }) => id === 'club-payouts');
  expect(content.payouts.brackets.map(({ min_entries }) => min_entries)).toEqual([2, 8]);
});

test('Archive saves no edits, Back reopens no saved form, and a reload asks before it drops a template', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const td = new StaffDevice(await venue.openSignedIn('phone', '/library'));
  const { page } = td;
  await td.followLink(/^Turbo freezeout/);
  await page.getByLabel('Buy-in (USD)').fill('999');
  await td.tap('Archive');
  await expect(td.toast).toContainText('Turbo freezeout was archived');
  await expect(page.getByLabel('Buy-in (USD)')).toHaveValue('999');
  expect((await api.get('/templates')).items.find(({ id }) => id === 'turbo').config.buy_in.price).toBe(2000);
  await td.tap('Undo', td.toast);
  await expect(td.toast).toContainText('Turbo freezeout was restored');
  await td.tap('Save');
  await expect(td.toast).toContainText('Turbo freezeout was saved');
  await expect(page).toHaveURL('/library');
  await page.goBack();
  await expect(page).toHaveURL('/library');

  await td.followLink('New template');
  await page.getByLabel('Name').fill('Thursday Night');
  await td.tap(/^blind structure/i);
  await td.followLink('Wizard');
  await page.getByLabel('Players').waitFor();
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await Promise.all([asked, page.evaluate(() => location.reload())]);
  await td.followLink('Back');
  await expect(page.getByLabel('Name')).toHaveValue('Thursday Night');
});

test("a round with no blinds is pointed out, and no-limit hold'em is named among other games", async ({ venue }) => {
  await venue.setUp();
  const td = new StaffDevice(await venue.openSignedIn('phone', '/library/structure/turbo-blinds'));
  const first = levelsOn(td.page).first();
  await td.tap(/^1 50 \/ 100/);
  await td.page.getByLabel('Small blind').clear();
  await td.page.getByLabel('Big blind', { exact: true }).clear();
  await expect(first).toContainText('It has no big blind.');
  await expect(levelsOn(td.page).nth(1)).not.toContainText('No-Limit');
  await td.page.getByLabel('Game').selectOption('Pot-Limit Omaha');
  await expect(levelsOn(td.page).nth(1)).toContainText("No-Limit Hold'em");
});
