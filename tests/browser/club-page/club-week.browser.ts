import { readFileSync } from 'node:fs';
import { serveWithFlags } from '../../kit/felt-process.ts';
import { freePorts } from '../../kit/nats.ts';
import { checkLayout } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const [ADA, BEN, CLEO, DEV, ELIF, FINN, GRETA] = NAMES;

/** Restarts the box with a guest port, and returns the address at which players reach it from home. */
async function openGuestPort(venue) {
  const [guest_port] = await freePorts(1);
  const home = `http://localhost:${guest_port}`;
  const { port, tls_port } = venue.server;
  await venue.server.stop();
  const flags = ['--port', port, '--tls-port', tls_port, '--guest-port', guest_port, '--public-url', home];
  venue.server = await serveWithFlags(venue.folder, ...flags.map(String));
  return home;
}

test("a club's week, from a series across a change of the clocks, through sign-ups and the door, to the shared picture", async ({
  venue,
}) => {
  const home = await openGuestPort(venue);
  const api = await venue.setUp();
  const setDate = (iso) => api.sendOrThrow('PUT', '/box/date', { at_ms: Date.parse(iso) });
  const bust = async (path, ids) => {
    for (const player_id of ids) await api.post(`${path}/bust`, { players: [{ player_id }] });
  };

  await setDate('2026-02-26T19:30-06:00');
  const { id: season_id } = await api.post('/leagues', { name: 'Thursday League', season: { name: 'Spring' } });
  const config = { season_id, points_formula: '10 * (n - rank + 1)', sign_up: { cap: 6 } };
  const opening = await api.tournamentWith([ADA, BEN, CLEO, DEV, ELIF], config, 'Thursday Freezeout');
  await api.post(`${opening.path}/clock/start`);
  await bust(opening.path, opening.player_ids.slice(1).reverse());

  const permissions = ['clipboard-read', 'clipboard-write'];
  const td = new StaffDevice(await venue.openSignedIn('phone', '/', { permissions }));
  const { page, sheet } = td;
  const scheduled = async () => (await api.get('/tournaments')).items.filter(({ timing }) => timing === 'scheduled');

  await test.step('the series stays at 19:30 when the clocks go forward on 8 March', async () => {
    await setDate('2026-03-02T12:00-06:00');
    for (const name of ['New tournament', /^Same as last time/]) await td.tap(name);
    await td.expandSection('When');
    // Today is the box's, whatever the phone's own clock says.
    await expect(page.getByLabel('Date', { exact: true })).toHaveValue('2026-03-02');
    await page.getByLabel('Date', { exact: true }).fill('2026-03-05');
    await page.getByLabel('Start time').fill('19:30');
    await page.getByLabel('Repeats').selectOption({ index: 1 });
    await td.tap('Create');
    const dates = page.getByRole('button', { name: /^Thu, / });
    await expect(dates.nth(3)).toBeVisible();
    expect((await scheduled()).map(({ starts_at_ms }) => new Date(starts_at_ms).toISOString().slice(0, 16))).toEqual([
      '2026-03-06T01:30',
      '2026-03-13T00:30',
      '2026-03-20T00:30',
      '2026-03-27T00:30',
    ]);
    await dates.first().click();
    await td.tap('Skip this date');
    await expect(td.toast).toContainText('is skipped');
  });

  const [{ id }] = await scheduled();
  const path = `/tournaments/${id}`;
  const club_page = `/club/${(await api.post('/club-page/link')).key}`;
  const [ada, finn, greta] = await Promise.all([1, 2, 3].map(() => venue.openDevice('phone', { baseURL: home })));
  const gameOn = (phone) => phone.getByRole('article', { name: 'Thursday Freezeout' }).first();

  await test.step('four come from the chat, and three from their phones, of whom one must wait', async () => {
    await page.goto(`/t/${id}`);
    await td.tap('Paste');
    await sheet.getByRole('textbox').fill('Thursday?\n1. Ben ✅\n2. Cleo\n3. Dev P\n4. Elif 👍\n5.');
    await td.tap(/^Use this list · 4 in/);
    await td.followLink(/4 of 6 signed up/);

    await ada.goto(`/me#${(await api.post(`/players/${opening.player_ids[0]}/link`)).key}`);
    await gameOn(ada).getByRole('button', { name: 'Sign up as Ada L.' }).click();
    await expect(gameOn(ada).getByText('In', { exact: true })).toBeVisible();
    for (const [phone, name, button, status] of [
      [finn, FINN, 'Sign up', 'In'],
      [greta, GRETA, 'Join the waiting list', '1st on the waiting list'],
    ]) {
      await phone.goto(club_page);
      await expect(gameOn(phone)).toContainText(/12 Mar.*7:30/s);
      await gameOn(phone).getByRole('button', { name: button }).click();
      await gameOn(phone).getByLabel('Your name').fill(name);
      await gameOn(phone).getByRole('button', { name: button }).click();
      await expect(gameOn(phone).getByText(status, { exact: true })).toBeVisible();
    }
    await expect(page.getByRole('heading', { name: 'Waiting list · 1' })).toBeVisible();
  });

  await test.step("Finn's withdrawal gives Greta a place", async () => {
    await greta.goto(`/p/${(await api.get(path)).public_key}`);
    await expect(greta.getByText('1st on the waiting list')).toBeVisible();
    await finn.reload();
    await gameOn(finn).getByRole('button', { name: 'Withdraw' }).click();
    await gameOn(finn).getByRole('button', { name: 'Give it up' }).click();
    await expect(greta.getByText('In', { exact: true })).toBeVisible();
    await expect(page.getByRole('heading', { name: /^Waiting list/ })).toBeHidden();
    expect(await api.get(path)).toMatchObject({ players: [], money: { collected: 0 } });
  });

  await test.step('on the night each is checked in with one tap, and Elif stays away', async () => {
    await page.goto('/');
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Coming up', 'Past']);
    await setDate('2026-03-12T19:15-05:00');
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Now', 'Coming up', 'Past']);
    await td.tap('New tournament');
    await sheet.getByRole('region', { name: 'Thursday Freezeout is set up already' }).getByRole('link').click();
    await expect(page.getByRole('button', { name: 'Starts at 7:30 PM Move' })).toBeVisible();
    await td.tap('Door list');
    for (const name of [BEN, CLEO, DEV, ADA, GRETA]) {
      await td.tap(new RegExp(`^${name}`));
      await expect(sheet.getByRole('button', { name: new RegExp(`^${name}.*Table 1`), pressed: true })).toBeVisible();
    }
    await checkLayout(page, 'club-week-door');
    await td.closeSheet();
    await expect(greta.getByRole('region', { name: 'You' })).toContainText(/Greta V\..*Table 1/s);
    expect((await api.get(path)).money.collected).toBe(5 * 5000);
  });

  await test.step('the picture has the podium, the league and the next game', async () => {
    await td.tap('Start');
    await expect.poll(async () => (await api.get(path)).status).toBe('running');
    const { players } = await api.get(path);
    await bust(
      path,
      [ADA, BEN, DEV, GRETA].map((name) => players.find((row) => row.name === name).player_id),
    );

    const download = page.waitForEvent('download');
    await td.tap('Share the results');
    await td.tap('Save and copy');
    const picture = await download;
    if (process.env.SCREENSHOTS) await picture.saveAs(`${process.env.SCREENSHOTS}/club-week-shared.png`);
    expect(readFileSync(await picture.path()).toString('latin1', 1, 4)).toBe('PNG');
    // The opening night gave Ada 50, Ben 40, Cleo 30, Dev 20 and Elif 10.
    expect((await page.evaluate(() => navigator.clipboard.readText())).replaceAll('\u202f', ' ').split('\n\n')).toEqual(
      [
        'Thursday Freezeout\nMarch 12, 2026 · 5 players',
        '🥇 Cleo M. · 50 points\n🥈 Greta V. · 40 points\n🥉 Dev P. · 30 points',
        'Thursday League · After 2 nights\n1st Cleo M. · 80 · ▲2\n2nd Ada L. · 60 · ▼1\n2nd Ben O. · 60\n4th Dev P. · 50\n5th Greta V. · 40',
        `Next game: Thursday Freezeout, Thursday, March 19 · 7:30 PM\nSign up: ${home}/game/${(await scheduled())[0].public_key}`,
      ],
    );
  });
});
