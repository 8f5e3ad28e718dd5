// These tests make the slips of a hurried hand: Enter, Escape, a tap outside, and a search in the middle of a choice.
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const FEE = { price: 2000, chips: 10_000 };

test('ticks outlast a search, a busted player re-enters from their sheet, and Enter saves no level', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const { id, path, player_ids } = await api.tournamentWith(NAMES.slice(0, 4), { re_entry: FEE, add_on: FEE });
  await api.post(`${path}/clock/start`);
  await api.post(`${path}/bust`, { players: [{ player_id: player_ids[3] }] });
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${id}/players`));
  const { page } = td;

  await td.quickAction('Add-On');
  await td.tap(new RegExp(`^${NAMES[0]}`));
  await td.sheet.getByRole('searchbox').fill('ben');
  await td.tap('All');
  await td.tap('None');
  await td.tap('All');
  await td.tap(/^2 add-ons/);
  await expect(td.sheet).toBeHidden();
  await td.tap(new RegExp(`^${NAMES[3]}`));
  await td.tap('Re-enter');
  await td.tap('Re-enter $20');
  await expect(td.toast).toContainText(`${NAMES[3]} re-entered for $20 and took Table`);
  expect((await api.get(path)).players.map(({ add_ons }) => add_ons)).toEqual([1, 1, 0, 0]);

  await page.goto(`/t/${id}/more/structure/edit`);
  await page.getByRole('list', { name: 'Levels' }).getByRole('button').nth(1).click();
  await page.getByLabel('Small blind').fill('77');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Big blind', { exact: true })).toBeFocused();
  await page.getByLabel('Notes').press('Enter');
  await expect(page.getByLabel('Notes')).not.toBeFocused();
  await page.getByLabel('Small blind').fill('75');
  await td.tap('Save');
  await expect.poll(async () => (await api.get(path)).config.levels[1].small_blind).toBe(75);
});

test('Escape, a tap outside and Back all keep a sheet that has edits, and close one that has none', async ({
  venue,
}) => {
  await venue.setUp();
  const td = new StaffDevice(await venue.openSignedIn('phone', '/'));
  const { page } = td;
  await td.followLink('Players');
  await td.tap('Add');
  const name = page.getByLabel('Name', { exact: true });
  const pressEscape = () => page.keyboard.press('Escape');
  const escapeThrice = async () => [await pressEscape(), await pressEscape(), await pressEscape()];
  await name.fill('Ben');
  for (const slip of [
    escapeThrice,
    () => td.sheet.click({ position: { x: 20, y: 20 } }),
    () => page.evaluate(() => history.back()),
  ]) {
    await slip();
    await expect(td.toast).toContainText('Your changes are not saved.');
    await td.tap('Dismiss');
    await expect(name).toHaveValue('Ben');
  }
  await name.fill('');
  await pressEscape();
  await expect(td.sheet).toBeHidden();

  await page.goto('/layouts');
  await td.tap('Add');
  await td.tap('Add a table');
  await pressEscape();
  await td.tap('Discard');
  await expect(td.sheet).toBeHidden();
  await expect(td.toast).toBeHidden();
});

test("a tournament's settings, prizes and warnings keep their edits through a stray tap on a tab", async ({
  venue,
}) => {
  const { id } = await (await venue.setUp()).tournamentWith([]);
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${id}/more`));
  const { page } = td;
  for (const [tab, link, edit] of [
    ['More', /^Settings/, () => page.getByLabel('Name', { exact: true }).fill('Saturday')],
    ['More', /warnings/i, () => td.tap(/^Add/)],
    ['Financials', 'Change the prizes', () => page.getByLabel(/^Guarantee/).fill('500')],
  ]) {
    // A form that is only looked at is left with no question.
    for (let visit = 0; visit < 2; visit++) {
      await td.openTab(tab);
      await td.followLink(link);
      await expect(page.getByRole('button', { name: 'Save' })).toBeVisible();
    }
    await edit();
    await td.followLink('Tables', page.getByRole('navigation', { name: 'Tournament', exact: true }));
    await expect(td.toast).toContainText('Your changes are not saved.');
    await td.tap('Discard');
    await expect(page).toHaveURL(/tables$/);
  }
});

test('namesakes are told apart and dismissed, and the merge button names only someone in sight', async ({ venue }) => {
  const api = await venue.setUp();
  const { id } = await api.post('/players', { name: 'Cleo Marsh' });
  for (const phone of [null, '555 0202']) await api.post('/players', { name: 'John Smith', phone });
  const flo = await api.post('/operators', { name: 'Flo', role: 'floor', pin: '1111' });
  const td = new StaffDevice(
    await venue.openSignedIn('phone', '/players/duplicates', { api: await api.signedInAs('Flo', '1111') }),
  );
  const { page } = td;
  await expect(page.getByRole('button', { name: 'Keep John Smith, #3' })).toBeVisible();
  await td.tap('They are two people');
  await expect(page.getByText('No duplicates found')).toBeVisible();
  await td.tap('Undo');
  await expect(page.getByRole('link', { name: 'John Smith #2 · Has not played' })).toBeVisible();
  await page.goto('/players/cards');
  await expect(page.getByRole('article')).toHaveText([/Marsh\s*$/, /#2\s*$/, /#3 · Phone …202\s*$/]);

  await page.goto(`/players/${id}`);
  await td.tap('Merge into another player');
  await td.tap(/^John Smith #2/);
  await expect(td.sheet.getByRole('button', { name: 'Merge into John Smith' })).toBeEnabled();
  await td.sheet.getByRole('searchbox').fill('zed');
  await expect(td.sheet.getByRole('button', { name: 'Merge', exact: true })).toBeDisabled();

  await api.sendOrThrow('PATCH', `/operators/${flo.id}`, { pin: '2222' });
  await expect(page.getByText('You were signed out because your PIN was changed.')).toBeVisible();
});
