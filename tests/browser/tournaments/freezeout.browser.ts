import { Client } from '../../kit/client.ts';
import { checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { ADMIN, expect, NAMES, test } from '../kit/test-venue.ts';

/** Does what the Overview suggests until it has nothing more to suggest. */
async function tidyTables(td, fetchView) {
  for (let view = await fetchView(); view.balance; view = await fetchView()) {
    const { kind, table_id, from_table_id } = view.balance;
    const table = view.tables.find(({ id }) => id === (table_id ?? from_table_id));
    if (kind === 'break') {
      await expect(td.page.getByText(`${table.name} can be broken`)).toBeVisible();
      expect(await td.tapsFor(() => td.tap('Break').then(() => td.tap('Draw the new seats')))).toBe(2);
      const is_final = view.tables.length === 2;
      const moved = view.players.filter((row) => (is_final ? row.table_id : row.table_id === table_id));
      await expect(td.sheet.getByRole('listitem')).toHaveCount(moved.length);
      await td.tap('Done');
    } else {
      const left = td.page.getByRole('group', { name: `Who leaves ${table.name}?` });
      await left.getByRole('button').first().click();
      await td.page
        .getByRole('group', { name: /^Seat that/ })
        .getByRole('button')
        .first()
        .click();
      await expect.poll(async () => (await fetchView()).seq).toBeGreaterThan(view.seq);
    }
    await expect(td.sheet).toBeHidden();
  }
}

test('a 20-player freezeout runs from first start to the winner, on a phone with a TV beside it', async ({ venue }) => {
  const phone = await venue.openStaffDevice('phone');
  const td = new StaffDevice(phone);
  await td.setUpVenue(venue);

  await test.step('create the tournament', async () => {
    const to_the_form = await td.tapsFor(() => td.tap('New tournament').then(() => td.tap(/^Turbo/)));
    const name = phone.getByLabel('Name', { exact: true });
    await name.fill('');
    await name.press('Enter');
    await expect(name).toHaveAccessibleDescription('Fill this in.');
    await name.fill('Friday Freezeout');
    await expect(name).toHaveAccessibleDescription('');
    await phone.getByLabel('Buy-in (EUR)').fill('27,50');
    await phone.getByLabel('House rake').fill('2.5');
    expect(to_the_form + (await td.tapsFor(() => td.tap('Create')))).toBe(3);
    await expect(phone.getByRole('button', { name: 'Start' })).toBeDisabled();
  });

  venue.api = await new Client(venue.server.address).signedInAs(ADMIN.name, ADMIN.pin);
  const path = `/tournaments/${phone.url().split('/').at(-1)}`;
  const fetchView = () => venue.api.get(path);
  const tv = await venue.openTv({ path });
  const players_on_tv = tv.getByRole('group', { name: 'Players' });

  await test.step('buy in 20 players', async () => {
    expect(await td.tapsFor(() => td.quickAction('Buy In').then(() => td.buyIn(NAMES[0])))).toBe(4);
    for (const name of NAMES.slice(1)) expect(await td.tapsFor(() => td.buyIn(name))).toBe(2);
    await td.closeSheet();
    await expect(tv.getByText('20 players · €500 prize pool')).toBeVisible();
  });

  await test.step('start the clock on the three tables that the field has needed', async () => {
    await expect(phone.getByRole('link', { name: /^3 tables/ })).toContainText('9 · 9 · 2');
    await td.tap('Start');
    await td.tap('Start anyway');
    await expect(tv.getByRole('timer')).toHaveText(/^09:\d\d$/);
    await td.tap('Set the clock');
    await td.tap('Next level');
    await td.closeSheet();
    await expect(tv.getByRole('region', { name: 'Clock' })).toContainText('Level 2');
  });

  await test.step('bust the wrong player, and undo it', async () => {
    const view = await fetchView();
    const [wrong] = view.players;
    const hitman = view.players.find((row) => row !== wrong && row.table_id === wrong.table_id);
    await td.bust(view, wrong.name, hitman.name);
    await expect(td.toast).toContainText(`${wrong.name} is out, 20th`);
    await expect(td.page.getByRole('main')).toContainText(
      `${wrong.name} was knocked out by ${hitman.name} and finished 20th.`,
    );
    await expect(players_on_tv).toHaveText('Players 19');
    await expect(tv.getByRole('group', { name: 'Prize pool' })).toHaveText('Prize pool €500');
    await expect(tv.getByRole('listitem')).toHaveText(['1st€250', '2nd€150', '3rd€100']);
    expect(await td.tapsFor(() => td.tap('Undo', td.toast))).toBe(1);
    await expect(players_on_tv).toHaveText('Players 20');
    expect((await fetchView()).players).toEqual(view.players);
  });

  const going_out = NAMES.slice(1).reverse();
  async function playDownTo(left) {
    while (going_out.length >= left) {
      await td.bust(await fetchView(), going_out.shift());
      await tidyTables(td, fetchView);
    }
  }

  await playDownTo(12);

  await test.step('reload on a nested page', async () => {
    await td.openTab('More');
    await phone.getByRole('link', { name: /^Structure/ }).click();
    await expect(phone).toHaveURL(/\/more\/structure$/);
    await phone.reload();
    await expect(phone.locator('[aria-current=step]')).toContainText('75 / 150');
    await td.openTab('Overview');
  });

  await test.step('pull the plug', async () => {
    await venue.killServer();
    await expect(td.header).toContainText('Offline');
    await expect(tv.getByText('This screen is offline')).toBeVisible();
    await venue.restartServer();
    await expect(tv.getByRole('heading', { name: 'Paused · Level 2' })).toBeVisible();
    await expect(tv.getByText('This screen is offline')).toBeHidden();
    expect(await fetchView()).toMatchObject({ players_left: 12 });
    await td.openTab('Players');
    await expect(phone.getByText('Felt restarted, and the clock is paused')).toBeVisible();
    await td.quickAction('Resume');
    await expect(td.sheet.getByRole('button', { name: /as played$/ })).toBeVisible();
    await checkScreen(phone, 'outage');
    await td.tap(/^Resume from/);
    await expect(td.sheet).toBeHidden();
    await td.openTab('Overview');
    await expect(tv.getByRole('heading', { name: 'Level 2', exact: true })).toBeVisible();
  });

  await playDownTo(4);
  await expect(tv.getByText('On the bubble')).toBeVisible();
  await playDownTo(1);

  await test.step('see the results', async () => {
    await expect(tv.getByRole('heading', { name: NAMES[0] })).toBeVisible();
    await phone.getByRole('link', { name: 'See the results' }).click();
    const places = phone.getByRole('list', { name: 'Results' }).getByRole('listitem');
    await expect(places).toHaveCount(20);
    await expect(places.nth(0)).toHaveText(`1st ${NAMES[0]} 1 knockout €250`);
    await expect(places.nth(2)).toHaveText(`3rd ${NAMES[2]} €100`);
    await expect(places.nth(19)).toHaveText(`20th ${NAMES[19]}`);
    expect(await fetchView()).toMatchObject({ status: 'completed', money: { collected: 55_000, rake: 5_000 } });
  });
});
