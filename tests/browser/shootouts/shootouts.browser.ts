import { checkLayout, checkScreen } from '../kit/check-screen.ts';
import { findCutText } from '../kit/cut-text.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

async function openBracketTv(venue) {
  const tv = await venue.openDevice('tv');
  await tv.goto('/screen');
  const code = await tv.getByRole('main').getByRole('status').innerText();
  await venue.api.post('/screens', { code, name: 'Wall', views: ['bracket'], sound: 'off' });
  return tv;
}

/** Runs in a page, and lists the names and tables that reach outside the part of the screen that is theirs. */
function findOverflow() {
  const box = document.querySelector('.box').getBoundingClientRect();
  return [...document.querySelectorAll('.box :is(.entrant, .match, .table-card)')]
    .filter((one) => {
      const { left, right, top, bottom } = one.getBoundingClientRect();
      return left < box.left - 2 || right > box.right + 2 || top < box.top - 2 || bottom > box.bottom + 2;
    })
    .map(({ textContent }) => textContent);
}

async function fitsTv(tv, name) {
  for (const [width, height] of [
    [1280, 720],
    [1080, 1920],
  ]) {
    await tv.setViewportSize({ width, height });
    // The bracket learns its new size in the next frame.
    await tv.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    expect.soft([...(await tv.evaluate(findOverflow)), ...(await tv.evaluate(findCutText))], name).toEqual([]);
    if (process.env.SCREENSHOTS) await tv.screenshot({ path: `${process.env.SCREENSHOTS}/${width}-${name}.png` });
  }
}

async function addPlayers(api, path, names) {
  const players = await Promise.all(names.map((name) => api.post('/players', { name })));
  await api.post(`${path}/buy-in-many`, { player_ids: players.map(({ id }) => id) });
}

test('a heads-up match takes one tap, and so does a round, and the TV and phones follow', async ({ venue }) => {
  const api = await venue.setUp();
  const page = await venue.openSignedIn('phone', '/');
  const td = new StaffDevice(page);
  await td.tap('New tournament');
  await page.getByLabel('Format').selectOption({ label: 'Heads-up' });
  await page.getByLabel('Fresh stack').fill('15000');
  await checkLayout(page, 'new-heads-up');
  await td.tap('Create');
  await page.waitForURL(/\/t\//);
  const path = `/tournaments/${page.url().split('/').at(-1)}`;
  const matchesIn = async (round) => (await api.get(`${path}/bracket`)).rounds[round - 1].matches;
  await addPlayers(api, path, NAMES.slice(0, 11));
  const tv = await openBracketTv(venue);

  await expect(page.getByText('11 players: 3 matches and 5 byes')).toBeVisible();
  await td.tap('Draw');
  await expect(td.sheet.getByRole('listitem')).toHaveCount(11);
  await checkLayout(page, 'round-one');
  await td.tap('Start the clock');
  const [first, ...others] = (await matchesIn(1)).filter(({ is_in_play }) => is_in_play);
  const [wrong, right] = first.players;
  expect(await td.tapsFor(() => td.tap(`${wrong.name} won`))).toBe(1);
  await expect(td.toast).toContainText(`${wrong.name} is through to the quarter-finals`);
  const decided = page.getByRole('group', { name: first.table });
  await expect(decided).toContainText(wrong.name);
  await expect(decided.getByRole('button')).toHaveCount(0);
  await page.setViewportSize({ width: 320, height: 640 });
  await checkScreen(page, 'heads-up-overview');
  await expect(tv.locator('.out')).toContainText([right.name]);
  await fitsTv(tv, 'heads-up');

  for (const { players } of others) await td.tap(`${players[0].name} won`);
  await td.tap('Seat the players');
  await expect(td.sheet).toContainText('give each player 15,000');
  await td.tap('Start the clock');
  await td.followLink(/^Bracket/);
  await td.tap('Round 1');
  await checkLayout(page, 'staff-bracket');
  await td.tap(`${right.name} is out. Correct the result`);
  await td.tap(`${right.name} won, not ${wrong.name}`);
  await expect(tv.locator('.out')).toContainText([wrong.name]);

  const { public_key, chips_in_play } = await api.get(path);
  expect(chips_in_play).toBe(8 * 15_000);
  const phone = await venue.openDevice({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });
  await phone.goto(`/p/${public_key}`);
  await phone.getByRole('button', { name: right.name }).click();
  await expect(phone.getByRole('region', { name: 'You' })).toContainText('You play');
  await phone.getByRole('link', { name: 'Bracket' }).click();
  const own = (await matchesIn(2)).find(({ players }) => players.some(({ name }) => name === right.name));
  for (const text of [`Quarter-finals · ${own.table}`, ...own.players.map(({ name }) => name)])
    await expect(phone.getByRole('region', { name: 'Your match' })).toContainText(text);
  await checkScreen(phone, 'phone-bracket');

  // A result that is waiting to be sent shows in its match, which takes no second one.
  await td.tap('Quarter-finals');
  await page.route('**/bust', (route) => route.abort());
  await td.tap(`${right.name} won`);
  await expect(page.getByRole('list', { name: 'Quarter-finals' })).toContainText('pending');
  for (const { name } of own.players) await expect(page.getByRole('button', { name: `${name} won` })).toHaveCount(0);
  await checkLayout(page, 'bracket-pending');
});

test("a shootout's TV shows each table, and who has come through", async ({ venue }) => {
  const api = await venue.setUp();
  const { path } = await api.tournamentWith([], { shootout: { seats: 9 } }, 'Saturday Shootout');
  await addPlayers(api, path, NAMES);
  await api.post(`${path}/clock/start`);
  const [winner, ...losers] = (await api.get(`${path}/bracket`)).rounds[0].matches[0].players;
  await api.post(`${path}/bust`, { players: losers.map(({ player_id }) => ({ player_id })) });
  const tv = await openBracketTv(venue);
  await expect(tv.getByRole('group', { name: 'Table 1' }).locator('.through')).toContainText(winner.name);
  await expect(tv.getByText('Round 1 · 2 tables in play')).toBeVisible();
  await fitsTv(tv, 'shootout');

  const page = await venue.openSignedIn('phone', `/t/${path.split('/').at(-1)}/tables`);
  await expect(page.getByRole('region', { name: /^Table \d/ }).last()).toContainText(`${winner.name} is through`);
  await checkLayout(page, 'shootout-tables');

  // One of two players must win the hand, however many are left at other tables.
  const [loser, , ...others] = (await api.get(`${path}/bracket`)).rounds[0].matches[1].players;
  await api.post(`${path}/bust`, { players: others.map(({ player_id }) => ({ player_id })) });
  const td = new StaffDevice(page);
  await td.quickAction('Bust');
  await td.tap(new RegExp(`${loser.name}$`));
  await expect(td.sheet.getByRole('button', { name: `Bust ${loser.name}` })).toBeVisible();
  await expect(td.sheet.getByRole('button', { name: 'Another on this hand' })).toBeHidden();
});
