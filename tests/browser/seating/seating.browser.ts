import { checkScreen } from '../kit/check-screen.ts';
import { aSeatedTournament } from '../kit/seated-tournament.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

test('a bust on one device cancels the suggestion on another', async ({ venue }) => {
  const tournament = await aSeatedTournament(await venue.setUp(), [7, 5]);
  const first = new StaffDevice(await venue.openSignedIn('phone', `/t/${tournament.id}`));
  const second = await venue.openSignedIn('tablet', `/t/${tournament.id}/tables`);
  const suggestion = second.getByRole('region', { name: 'Move a player from Table 1 to Table 2' });
  await suggestion.getByRole('button', { name: '3 Cleo' }).click();
  await checkScreen(second, 'floor-tables');
  await first.bust(await tournament.fetchView(), NAMES[0]);
  await expect(suggestion).toBeHidden();
  await expect(first.page.getByText('Balanced')).toBeVisible();
});

test('a balancing move takes two taps, or four to have Felt name player and seat by the buttons', async ({ venue }) => {
  const tournament = await aSeatedTournament(await venue.setUp(), [9, 5]);
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${tournament.id}`));
  const { page } = td;
  await expect(page.getByText('Halt play at Table 2')).toBeVisible();
  await page.getByRole('button', { name: 'Preview' }).scrollIntoViewIfNeeded();
  await checkScreen(page, 'floor-suggestion');
  const { seq } = await tournament.fetchView();
  await td.tap('Preview');
  await expect(td.sheet.getByRole('row')).toHaveText(['TableNowAfter', 'Table 197', 'Table 257']);
  await checkScreen(page, 'floor-preview');
  await td.closeSheet();
  expect((await tournament.fetchView()).seq).toBe(seq);

  expect(await td.tapsFor(() => td.tap('9 Iris').then(() => td.tap('8 empty')))).toBe(2);
  await expect(td.toast).toContainText(`${NAMES[8]} moved from Table 1, seat 9 to Table 2, seat 8.`);

  const taps = await td.tapsFor(async () => {
    await td.tap('Let Felt pick');
    await td.tap(/^2 /, page.getByRole('group', { name: 'Where is the button at Table 1?' }));
    await td.tap(/^3 /, page.getByRole('group', { name: 'Where is the button at Table 2?' }));
    await expect(page.getByText(`${NAMES[4]} (seat 5, next big blind) goes to Table 2, seat 6.`)).toBeVisible();
    await checkScreen(page, 'floor-mover');
    await td.tap('Record the move');
  });
  expect(taps).toBe(4);
  await expect(page.getByText('Balanced')).toBeVisible();
});

test('a second bust at one table in one hand asks for both stacks', async ({ venue }) => {
  const tournament = await aSeatedTournament(await venue.setUp(), [4, 4]);
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${tournament.id}`));
  await tournament.send('hand-for-hand/start');
  await td.bust(await tournament.fetchView(), NAMES[0]);
  await td.quickAction('Bust');
  await td.pickSeated(await tournament.fetchView(), NAMES[1]);
  await td.sheet.getByRole('textbox', { name: NAMES[0] }).fill('900');
  await td.sheet.getByRole('textbox', { name: NAMES[1] }).fill('100');
  await expect(td.sheet.getByText(`${NAMES[0]}, ahead of ${NAMES[1]}.`)).toBeVisible();
  await checkScreen(td.page, 'floor-earlier-stack');
  await td.tap(`Bust ${NAMES[1]}`);
  await expect(td.toast).toContainText('is out, 8th');
  expect((await tournament.fetchView()).players[0].place).toBe(7);
});

test('a player who was busted by mistake takes the seat back from the alternate', async ({ venue }) => {
  const api = await venue.setUp();
  const tournament = await aSeatedTournament(api, [3], { seats: 3 });
  await tournament.send('buy-in', { player_id: (await api.post('/players', { name: NAMES[3] })).id });
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${tournament.id}/players`));
  await td.bust(await tournament.fetchView(), NAMES[0]);
  await td.tap('Undo', td.toast);
  await expect(td.toast).toContainText('goes to the front of the queue');
  await td.tap(new RegExp(`^${NAMES[0]}`));
  await td.tap(/^Take a player’s seat/);
  await td.pickSeated(await tournament.fetchView(), NAMES[3]);
  await expect(td.toast).toContainText(`${NAMES[3]} goes to the queue. ${NAMES[0]} takes Table 1, seat 1.`);
});

test('twelve players on the default tables start six and six, and a late player who opens a table gets company', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const { id, path } = await api.tournamentWith(NAMES.slice(0, 12));
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${id}`));
  const tables = td.page.getByRole('link', { name: /^2 tables/ });
  await expect(tables).toContainText(/9 · 3\s*Uneven/);
  await td.tap('Start');
  await checkScreen(td.page, 'floor-even-out');
  await td.tap('Draw the new seats');
  await expect(td.sheet.getByRole('listitem')).toHaveCount(3);
  await td.tap('Start the clock');
  await expect(tables).toContainText(/6 · 6\s*Balanced/);
  await expect(td.page.getByText('In play', { exact: true })).toBeVisible();

  for (const name of NAMES.slice(12, 18))
    await api.post(`${path}/buy-in`, { player_id: (await api.post('/players', { name })).id });
  await td.quickAction('Buy In');
  await td.buyIn(NAMES[18]);
  await expect(td.sheet).toContainText('Nobody else is at this table. 5 moves even the tables.');
  await checkScreen(td.page, 'floor-late-ticket');
  await td.tap('Even out');
  await checkScreen(td.page, 'floor-late-buttons');
  for (const table of ['Table 1', 'Table 2'])
    await td.tap(/^1 /, td.sheet.getByRole('group', { name: `Where is the button at ${table}?` }));
  await expect(td.sheet.getByRole('listitem')).toHaveCount(5);
  await td.tap('Done');
  await expect(td.page.getByRole('link', { name: /^3 tables/ })).toContainText('Balanced');
});

test('the TD is told whom an unblocked seat or a break moves, and a list closes when another device undoes it', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const { send, table_ids, player_ids, id } = await aSeatedTournament(api, [2, 3], { seats: 3 });
  await send('block-seat', { table_id: table_ids[0], seat: 3 });
  await send('buy-in', { player_id: (await api.post('/players', { name: NAMES[5] })).id });
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${id}/tables`));
  await td.tap('Block');
  await td.tap('Seat 3, blocked');
  await expect(td.toast).toContainText(`${NAMES[5]} takes Table 1, seat 3.`);

  await send('add-table', { seats: 9 });
  await send('lock-player', { player_id: player_ids[2] });
  await td.tap('Break Table 2');
  await expect(td.sheet).toContainText(`${NAMES[2]} is locked to their seat, and will have to move.`);
  await td.page.route('**/break-table', (route) => route.abort());
  await td.tap('Draw the new seats');
  await expect(td.sheet).toContainText('The draw is waiting to be sent.');
  await td.page.unroute('**/break-table');
  await expect(td.sheet.getByRole('listitem').filter({ hasText: NAMES[2] })).toContainText('Moves, though locked');
  await checkScreen(td.page, 'floor-locked-break');
  const { items } = await api.get(`/tournaments/${id}/read-outs`);
  await send('undo', { action_id: items[0].action_id });
  await expect(td.sheet).toBeHidden();
  await expect(td.toast).toContainText('That draw was undone');
});

test('hand for hand on the bubble: two busts at different tables share the last prize', async ({ venue }) => {
  const payouts = { brackets: [{ min_entries: 2, basis_points: [3000, 2500, 2000, 1500, 1000] }] };
  const tournament = await aSeatedTournament(await venue.setUp(), [3, 3], {
    seats: 4,
    payouts,
    buy_in: { price: 10_000, chips: 1000 },
  });
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${tournament.id}`));
  const tv = await venue.openTv(tournament);
  await td.tap('Go hand for hand');
  await expect(td.header).toContainText('Hand for hand');
  await expect(tv.getByRole('heading', { name: /^Hand for hand/ })).toBeVisible();
  const before = (await tournament.fetchView()).clock.remaining_ms;

  await td.tap('Table 1 Playing');
  await expect(td.page.getByText('1 still playing')).toBeVisible();
  await checkScreen(td.page, 'floor-hand-for-hand');
  await checkScreen(tv, 'floor-tv-hand-for-hand');
  await td.tap('Table 2 Playing');
  await expect(tv.getByText('Hand 2')).toBeVisible();
  expect((await tournament.fetchView()).clock).toMatchObject({ state: 'paused', remaining_ms: before - 120_000 });

  await td.bust(await tournament.fetchView(), NAMES[0]);
  await td.tap('Table 1 Playing');
  await td.tap('Table 2 Playing');
  await expect(td.toast).toContainText('The bubble has burst');
  await expect(tv.getByRole('heading', { name: 'Level 1', exact: true })).toBeVisible();

  // The second dealer reports late.
  await td.quickAction('Bust');
  await td.pickSeated(await tournament.fetchView(), NAMES[3]);
  await expect(td.sheet.locator('footer')).toHaveText('Tap which hand it was');
  await checkScreen(td.page, 'floor-which-hand');
  await td.tap('The hand just ended');
  await td.tap(`Bust ${NAMES[3]}`);
  await expect(td.toast).toContainText('tied for 5th, $30');
  const { players, clock } = await tournament.fetchView();
  expect([players[0], players[3], clock]).toMatchObject([
    { place: 5, prize: 3000 },
    { place: 5, prize: 3000 },
    { state: 'running' },
  ]);
});

test('seats are swapped, blocked and locked by tap, and the final table’s list can be read again', async ({
  venue,
}) => {
  const tournament = await aSeatedTournament(await venue.setUp(), [4, 3], { late_registration: null });
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${tournament.id}/tables`));
  const { page } = td;
  const table = (number) => page.getByRole('region', { name: `Table ${number}`, exact: true });
  await td.tap(`Seat 1, ${NAMES[0]}`);
  await td.tap(`Seat 2, ${NAMES[5]}`);
  await expect(table(1).getByRole('button', { name: `Seat 1, ${NAMES[5]}` })).toBeVisible();
  await td.tap(`Seat 3, ${NAMES[2]}`);
  await td.tap(`More for ${NAMES[2]}`);
  await td.tap(/^Lock to the seat/);
  await td.tap('Dismiss');
  await td.tap(`Seat 3, ${NAMES[2]}, locked`);
  await expect(page.getByText('Locked to this seat')).toBeVisible();
  await checkScreen(page, 'floor-locked');
  await td.tap('Seat 5, empty', table(1));
  await expect(td.toast).toContainText(`${NAMES[2]} is locked, but has been moved to Table 1, seat 5.`);
  await expect(table(1).getByRole('button', { name: `Seat 5, ${NAMES[2]}, locked` })).toBeVisible();
  await td.tap('Undo', td.toast);
  await expect(td.toast).toContainText(`${NAMES[2]} is back at Table 1, seat 3.`);
  await td.tap('Block');
  await td.tap('Seat 9, empty', table(1));
  await td.tap('Button');
  await td.tap(`Seat 4, ${NAMES[3]}`);
  await expect(table(1).getByRole('button', { name: `Seat 4, ${NAMES[3]}, button` })).toBeVisible();
  await td.tap('Move');
  await checkScreen(page, 'floor-seats');

  await td.tap('Break');
  await td.tap('Draw the new seats');
  await td.tap('Done');
  await td.tap('More for the tables');
  await expect(td.sheet.getByRole('group', { name: 'Open a closed table' })).toContainText('Table 2');
  await td.tap(/^The final table/);
  await expect(td.sheet.getByRole('listitem').filter({ hasText: NAMES[2] })).toContainText(/Stays put.*Seat 3/);
  await expect(td.sheet.getByText(/Has the button/)).toHaveCount(1);
  await expect(td.sheet.getByText('Seat 9')).toHaveCount(0);
  await checkScreen(page, 'floor-final-table');
});

test('a saved layout starts a tournament, and a pair that is kept apart is drawn apart', async ({ venue }) => {
  const api = await venue.setUp();
  const td = new StaffDevice(await venue.openSignedIn('phone', '/layouts'));
  const { page } = td;
  await td.tap('Add');
  await page.getByLabel('Layout name').fill('Main room');
  await page.getByLabel('Final table').fill('Window');
  await td.tap('Add a table');
  await td.tap('Add a table');
  await page.getByRole('group', { name: 'Table 2' }).getByLabel('Starts').selectOption({ label: 'In reserve' });
  await checkScreen(page, 'floor-layout');
  await td.tap('Save the layout');
  await expect(page.getByText('3 tables · 27 seats')).toBeVisible();

  await page.goto('/');
  await td.tap('New tournament');
  await td.tap('Create');
  await expect(td.sheet).toBeHidden();
  await td.quickAction('Buy In');
  for (const name of NAMES.slice(0, 2)) await td.buyIn(name);
  await td.closeSheet();
  const path = `/tournaments/${page.url().split('/').at(-1)}`;
  expect(await api.get(path)).toMatchObject({
    tables: [{ name: 'Window' }, { name: 'Table 1' }],
    closed_tables: [{ name: 'Table 2' }],
  });

  const { id: third } = await api.post('/players', { name: NAMES[2] });
  await td.openTab('Players');
  await td.tap(new RegExp(`^${NAMES[0]}`));
  await td.tap('Keep apart from…');
  await expect(td.sheet.getByRole('group')).toContainText([
    `In this tournament ${NAMES[1]}`,
    `Other players ${NAMES[2]}`,
  ]);
  await checkScreen(page, 'floor-apart');
  await td.tap(NAMES[2]);
  await expect(td.sheet.getByRole('button', { pressed: true })).toContainText(NAMES[2]);
  const { table_id } = await api.post(`${path}/buy-in`, { player_id: third });
  expect(table_id).toBe((await api.get(path)).players[1].table_id);
});

test('six tables are summed up on the Overview, where one can be broken', async ({ venue }) => {
  const tournament = await aSeatedTournament(await venue.setUp(), [2, 2, 2, 2, 2, 2], { seats: 3 });
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${tournament.id}`));
  await expect(td.page.getByText('6 of 2')).toBeVisible();
  await checkScreen(td.page, 'overview-six-tables');
  await td.tap('Break');
  await td.tap('Draw the new seats');
  await expect(td.sheet.getByRole('heading', { name: /^From Table \d$/ })).toBeVisible();
});

test('ten tables and more show as a list, where a move is still tap, then tap', async ({ venue }) => {
  const tournament = await aSeatedTournament(await venue.setUp(), [...Array(11).fill(4), 3], { seats: 4 });
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${tournament.id}/tables`));
  await td.tap('Table 2 4 players');
  await td.tap(`Seat 1, ${NAMES[4]}`);
  await checkScreen(td.page, 'floor-list');
  await td.tap('Table 12 3 players');
  await td.tap('Seat 4, empty');
  await expect(td.toast).toContainText('to Table 12, seat 4.');

  // Twelve players move, and the TV lists them alone.
  const tv = await venue.openTv(tournament);
  for (let pair = 0; pair < 6; pair++)
    await tournament.send('swap', { player_ids: [tournament.player_ids[4 + pair], tournament.player_ids[20 + pair]] });
  const movers = tv.getByRole('region', { name: 'New seats' });
  await expect(movers.getByRole('heading')).toHaveText(/^New seats( · \d of 2)?$/);
  await expect(movers.getByRole('listitem').first()).toBeVisible();
  await expect(movers).not.toContainText(NAMES[0]);
});

test('two tournaments run side by side, each action goes to its own, and what they share is pointed out', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const main = await aSeatedTournament(api, [6], { name: 'Main Event' });
  const side = await aSeatedTournament(api, [3], { name: 'Side Game' });
  await side.send('buy-in', { player_id: main.player_ids[5] });

  const phone = new StaffDevice(await venue.openSignedIn('phone', `/t/${main.id}`));
  await expect(phone.page.getByRole('region', { name: 'Also in use in Side Game' })).toContainText(
    `Table 1 and ${NAMES[5]}`,
  );
  await checkScreen(phone.page, 'floor-tabs');
  await phone.page.getByRole('link', { name: /Side Game$/ }).click();
  await expect(phone.header).toContainText('Side Game');
  await phone.quickAction('Buy In');
  await phone.tap(new RegExp(`^${NAMES[4]}`));
  await expect(phone.sheet.getByRole('alert')).toHaveText('Still playing in Main Event.');

  const tablet = await venue.openSignedIn('tablet', `/t/${main.id}`);
  await tablet.getByRole('link', { name: 'Side by side' }).click();
  const [left, right] = ['left', 'right'].map((half) => new StaffDevice(tablet.frameLocator(`[title$=${half}]`)));
  await left.tap('Pause');
  await right.quickAction('Bust');
  await expect(right.sheet).toContainText('Side Game');
  await checkScreen(tablet, 'floor-split');
  await right.pickSeated(await side.fetchView(), NAMES[0]);
  await right.tap(`Bust ${NAMES[0]}`);
  await expect(right.toast).toContainText('is out, 4th');
  expect([await main.fetchView(), await side.fetchView()]).toMatchObject([
    { players_left: 6, clock: { state: 'paused' } },
    { players_left: 3, clock: { state: 'running' } },
  ]);

  await left.followLink(/Side Game$/);
  await expect(tablet).toHaveURL(`/split?left=${side.id}&right=${side.id}`);
  await tablet.reload();
  await expect(left.header).toContainText('Side Game');
  await tablet.goto('/split');
  await expect(tablet).toHaveURL('/');

  // A tournament that is over keeps its own tab, so that the other's is not taken for its title.
  await side.send('cancel', {});
  await phone.page.reload();
  await expect(phone.page.locator('nav [aria-current=true]')).toHaveText('Side Game');
});

test('on a small phone the next job is clear of Undo, and the way out of hand for hand reads in full', async ({
  venue,
}) => {
  const tournament = await aSeatedTournament(await venue.setUp(), [9, 7]);
  const td = new StaffDevice(await venue.openSignedIn(SMALL_PHONE, `/t/${tournament.id}`));
  const { page } = td;
  async function expectClearOfUndo(name) {
    const job = await page.getByRole('region', { name }).boundingBox();
    const undo = await page.getByRole('complementary').getByRole('button', { name: /^Undo/ }).boundingBox();
    expect(job.y + job.height).toBeLessThanOrEqual(undo.y);
  }
  await tournament.send('bust', { players: [{ player_id: tournament.player_ids[15] }] });
  await expectClearOfUndo(/^Move a player/);
  await checkScreen(page, 'floor-small-job');
  await td.tap('9 Iris');
  await td.tap('8 empty');
  await expect(td.toast).toContainText('moved');
  await expect(td.toast.locator('p')).toBeInViewport({ ratio: 1 });
  await checkScreen(page, 'floor-small-toast');
  await td.tap('Dismiss');

  await tournament.send('hand-for-hand/start');
  await expectClearOfUndo(/^Hand for hand/);
  const way_out = page.getByText('Normal play');
  expect(await way_out.evaluate((label) => label.scrollWidth - label.clientWidth)).toBe(0);
  await way_out.scrollIntoViewIfNeeded();
  await checkScreen(page, 'floor-small-hands');
});

test('namesakes are told apart, and only a stale suggestion offers Move anyway', async ({ venue }) => {
  const api = await venue.setUp();
  const tournament = await aSeatedTournament(api, [6, 4]);
  const { id } = await api.post('/players', { name: 'Dev Shah' });
  await tournament.send('buy-in', { player_id: id, table_id: tournament.table_ids[0], seat: 7 });
  const td = new StaffDevice(await venue.openSignedIn(SMALL_PHONE, `/t/${tournament.id}`));
  const { page } = td;
  const leavers = page.getByRole('group', { name: 'Who leaves Table 1?' });
  await expect(leavers.getByRole('button', { name: '4 Dev P.' })).toBeVisible();
  await checkScreen(page, 'floor-namesakes');

  // Another device gets its move in first.
  const overtakeWith = (index, seat) =>
    page.route(
      '**/move',
      async (route) => {
        await tournament.send('move', {
          player_id: tournament.player_ids[index],
          table_id: tournament.table_ids[1],
          seat,
        });
        await route.continue();
      },
      { times: 1 },
    );
  await overtakeWith(6, 9);
  await td.tap('7 Dev S.');
  await td.tap('9 empty');
  await expect(td.toast.getByRole('button')).toHaveCount(1);
  await td.tap('Dismiss');

  await tournament.send('move', { player_id: tournament.player_ids[1], table_id: tournament.table_ids[1], seat: 8 });
  await tournament.send('bust', { players: [{ player_id: tournament.player_ids[7] }] });
  await expect(page.getByText('They have 6 and 4.')).toBeVisible();
  await overtakeWith(0, 7);
  await td.tap('7 Dev S.');
  await td.tap('6 empty');
  await td.tap('Move anyway');
  await expect(td.toast).toContainText('Dev Shah moved');
});

test('a new tournament is offered a free name, and among many tabs its own is in view', async ({ venue }) => {
  const api = await venue.setUp();
  const td = new StaffDevice(await venue.openSignedIn(SMALL_PHONE, '/'));
  const { page } = td;
  const field = td.sheet.getByLabel('Name', { exact: true });
  await td.tap('New tournament');
  const usual = await field.inputValue();
  for (const name of [usual, `${usual} 2`, 'The Riverside Winter Deepstack Championship, Day 1A'])
    await api.tournamentWith([], {}, name);
  await page.reload();
  await td.tap('New tournament');
  await expect(field).toHaveValue(`${usual} 3`);
  await field.fill(usual.toLowerCase());
  await expect(field).toHaveAccessibleDescription('An unfinished tournament already has this name.');
  await field.fill(`${usual} 3`);
  await td.tap('Create');
  await expect(page.getByRole('link', { name: `${usual} 3` })).toBeInViewport({ ratio: 0.99 });
  await checkScreen(page, 'floor-many-tabs');
});

test('what is shared with other tournaments is one card, hidden until something more is shared', async ({ venue }) => {
  const api = await venue.setUp();
  const main = await aSeatedTournament(api, [3], { name: 'Main Event' });
  const side = await aSeatedTournament(api, [2], { name: 'Side Game' });
  await aSeatedTournament(api, [2], { name: 'Turbo' });
  const td = new StaffDevice(await venue.openSignedIn(SMALL_PHONE, `/t/${main.id}/tables`));
  const card = td.page.getByRole('region', { name: /^Also in use/ });
  await expect(card).toContainText('Turbo: Table 1.');
  await checkScreen(td.page, 'floor-clashes');
  await td.tap('Hide this warning');
  await expect(card).toBeHidden();
  const clashes = td.page.waitForResponse(/\/clashes/);
  await td.page.reload();
  await (await clashes).finished();
  await expect(card).toBeHidden();
  await side.send('buy-in', { player_id: main.player_ids[0] });
  await expect(card).toContainText(`Side Game: Table 1 and ${NAMES[0]}.`);
});

test('past tournaments are found by name or by winner', async ({ venue }) => {
  const api = await venue.setUp();
  for (const [name, loser] of [
    ['Spring Classic', 0],
    ['Summer Slam', 1],
  ]) {
    const tournament = await aSeatedTournament(api, [2], { name });
    await tournament.send('bust', { players: [{ player_id: tournament.player_ids[loser] }] });
  }
  const page = await venue.openSignedIn('phone', '/');
  await page.getByRole('searchbox').fill('slam');
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Summer Slam']);
  await page.getByRole('searchbox').fill('okafor');
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Spring Classic']);
});
