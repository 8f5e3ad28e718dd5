import { tablesOf } from '../../kit/config.ts';
import { checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

// The other jobs' taps are counted where those jobs are tested: search for `tapsFor`.

const REBUY = { price: 5000, chips: 10_000 };

/** Gives the players at each table, in the order of their seats. */
async function seatedAt(api, path) {
  const { tables, players } = await api.get(path);
  return tables.map(({ id }) => players.filter(({ table_id }) => table_id === id).sort((a, b) => a.seat - b.seat));
}

test('a bust takes three taps in a small field and six in a large one, and no name moves under the finger', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const names = [...NAMES, ...NAMES.slice(0, 16).map((name) => `${name}-Fairweather`)];
  const { id, path } = await api.tournamentWith(names, { tables: tablesOf(9, 9, 9, 9), rebuy: REBUY });
  await api.post(`${path}/clock/start`);
  const tables = await seatedAt(api, path);
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${id}`));
  const { page, sheet } = td;
  const seat = (player) => `${player.seat} ${player.name}`;
  const tapsOf = (...buttons) =>
    td.tapsFor(async () => {
      for (const name of buttons) await td.tap(name);
      await expect(sheet).toBeHidden();
    });
  const bustElsewhere = ({ player_id }) => api.post(`${path}/bust`, { players: [{ player_id }] });
  const rowOf = async ({ player_id }) => (await api.get(path)).players.find((row) => row.player_id === player_id);
  const layout = () =>
    sheet.locator('.body button').evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));

  await test.step('a large field goes by table and seat, from any tab', async () => {
    const [loser, hitman] = tables[1];
    await td.openTab('Players');
    const picks = ['Quick actions', 'Bust', /^Table 2 /, seat(loser), seat(hitman)];
    expect(await tapsOf(...picks, 'Rebuy $50')).toBe(6);
    expect(await tapsOf(...picks, 'Bust')).toBe(6);
    expect(await rowOf(loser)).toMatchObject({ status: 'busted', rebuys: 1 });
    await td.openTab('Overview');
  });

  await test.step('the tables stay on offer if the field becomes small while they are open', async () => {
    await td.tap('Bust');
    for (const table of [0, 2, 3]) await bustElsewhere(tables[table][0]);
    await expect(sheet.getByRole('button', { name: /^Table \d 8 players$/ })).toHaveCount(4);
    await td.closeSheet();
  });

  await test.step('a small field is listed by name, behind a button that needs no scrolling', async () => {
    await expect(page.getByRole('button', { name: 'Bust', exact: true })).toBeInViewport({ ratio: 1 });
    await checkScreen(page, 'overview-bust');
    const [, first, second, hitman] = tables[3];
    expect(await tapsOf('Bust', seat(first), 'Rebuy $50')).toBe(3);
    expect(await tapsOf('Bust', seat(first), 'Bust')).toBe(3);
    expect(await tapsOf('Bust', seat(second), seat(hitman), 'Rebuy $50')).toBe(4);
    expect(await tapsOf('Bust', seat(second), seat(hitman), 'Bust')).toBe(4);
    expect(await rowOf(first)).toMatchObject({ status: 'busted', rebuys: 1 });
    expect(await rowOf(hitman)).toMatchObject({ knockouts: 2 });
  });

  await test.step("another device's bust, move and buy-in shift no name, and no hitman", async () => {
    const [, gone, moved] = tables[0];
    await td.tap('Bust');
    const { clientHeight, scrollHeight } = await sheet
      .locator('.body')
      .evaluate(({ clientHeight, scrollHeight }) => ({ clientHeight, scrollHeight }));
    expect(scrollHeight).toBeLessThanOrEqual(2 * clientHeight);
    const before = await layout();
    await bustElsewhere(gone);
    await api.post(`${path}/move`, { player_id: moved.player_id, table_id: tables[3][0].table_id, seat: 1 });
    await api.post(`${path}/buy-in`, { player_id: (await api.post('/players', { name: 'Zed Late' })).id });
    await expect(sheet.getByRole('group', { name: 'Just arrived' })).toContainText('Zed Late');
    await expect(sheet.getByRole('button', { name: `${seat(gone)} Out` })).toBeDisabled();
    expect((await layout()).slice(0, -1)).toEqual(before);
    await checkScreen(page, 'bust-small-field');

    await td.tap(`${seat(moved)} Table 4, seat 1`);
    const hitmen = (await layout()).slice(0, 5);
    await bustElsewhere(tables[3][4]);
    await expect(sheet.getByRole('button', { name: seat(tables[3][4]), exact: true })).toBeDisabled();
    expect((await layout()).slice(0, 5)).toEqual(hitmen);
  });

  await test.step('another on the hand is looked for at the same table first', async () => {
    await td.tap('Another on this hand');
    await expect(sheet.getByRole('group').first()).toHaveAccessibleName('Table 4');
    await td.tap(seat(tables[3][5]));
    await td.tap('Bust 2 players');
    await expect(td.toast).toContainText(tables[3][5].name);
  });

  await test.step('a player who was marked as rebuying, and is left alone by Back, can still just be busted', async () => {
    const [first, second] = tables[2].slice(-2);
    for (const name of ['Bust', seat(first), 'Another on this hand', seat(second)]) await td.tap(name);
    await sheet.getByRole('region', { name: first.name }).getByText('Rebuys').click();
    await tapsOf('Back', 'Bust, no rebuy');
    expect(await rowOf(first)).toMatchObject({ status: 'busted', rebuys: 0 });
  });
});

test("a name leads to what can be done for its player now, and tonight's scheduled game is one tap away", async ({
  venue,
}) => {
  const api = await venue.setUp();
  const [ADA, BEN, CLEO] = NAMES;
  const { id, path, player_ids } = await api.tournamentWith(NAMES.slice(0, 4), { rebuy: REBUY });
  const [ada, ben, cleo] = player_ids;
  await api.post(`${path}/clock/start`);
  await api.post(`${path}/bust`, { players: [{ player_id: ben, hitman_ids: [ada] }] });
  await api.post('/tournaments', { name: 'Late Turbo', template_id: 'standard', starts_at_ms: Date.now() });
  const td = new StaffDevice(await venue.openSignedIn('phone', '/'));
  const { page, sheet } = td;
  const firstJob = sheet.last().locator('.body').locator('a, button').first();

  await test.step('a scheduled game needs no setting up', async () => {
    expect(await td.tapsFor(() => td.followLink(/^Late Turbo/))).toBe(1);
    await expect(page.getByRole('button', { name: 'Buy In', exact: true })).toBeVisible();
    await td.followLink(/Friday Freezeout/);
  });

  await test.step('a line of the feed asks which of its players is meant', async () => {
    await td.tap(RegExp(`^${BEN} was knocked out by ${ADA}`));
    await checkScreen(page, 'which-player');
    await td.tap(RegExp(`^${BEN}`));
    await expect(firstJob).toHaveText('Rebuy');
    await checkScreen(page, 'player-sheet');
    await td.closeSheet();
  });

  await test.step('someone who has only signed up can be bought in', async () => {
    await api.post(`${path}/configure`, { sign_up: {} });
    await api.post(`${path}/sign-up/add`, { player_id: (await api.post('/players', { name: 'Zed Late' })).id });
    await td.tap(/^Zed Late/);
    await expect(sheet).toContainText('Not in this tournament');
    await td.tap('Buy in');
    await td.tap(/^Buy in .* Zed Late$/);
    await expect(sheet.locator('.ticket')).toContainText('Zed Late');
  });

  await test.step("a player's sheet opens above another, which Back returns to", async () => {
    await page.goto(`/t/${id}/financials`);
    await td.followLink(/^Receipts/);
    await td.tap(RegExp(CLEO));
    await td.tap(CLEO);
    await expect(firstJob).toHaveText('Bust');
    await page.evaluate(() => history.back());
    await expect(sheet.getByRole('heading', { level: 2 })).toHaveText([/^Receipt/]);
  });

  await test.step("a merged player's page leads to their entry under the old record, and to a buy-in", async () => {
    const kept = await api.post('/players', { name: 'Cleopatra Marsh' });
    await api.post(`/players/${cleo}/merge`, { into_id: kept.id });
    await page.goto(`/players/${kept.id}`);
    await expect(page.getByRole('button', { name: 'Buy in Late Turbo' })).toBeVisible();
    await checkScreen(page, 'player-on-now');
    await td.tap('Still in Friday Freezeout');
    await td.tap('Bust');
    await expect(sheet.getByRole('heading', { name: 'Cleopatra Marsh' })).toBeVisible();
  });

  await test.step("a viewer's tap on a seat shows the player, with nothing to change", async () => {
    await api.post('/operators', { name: 'Vic', pin: '1357', role: 'viewer' });
    const viewer = await api.signedInAs('Vic', '1357');
    const watcher = new StaffDevice(await venue.openSignedIn('phone', `/t/${id}/tables`, { api: viewer }));
    await watcher.tap(RegExp(ADA));
    await expect(watcher.sheet.getByRole('heading', { name: ADA })).toBeVisible();
    await expect(watcher.sheet.locator('.body').getByRole('button')).toHaveCount(0);
  });
});
