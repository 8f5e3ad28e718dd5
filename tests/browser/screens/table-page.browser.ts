import { Client } from '../../kit/client.ts';
import { checkLayout, checkScreen } from '../kit/check-screen.ts';
import { doubleTap } from '../kit/fingers.ts';
import { TableDevice } from '../kit/table-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const REBUY = { price: 5000, chips: 20_000, through_round: 4 };

async function aNight(venue, player_count, seats) {
  const api = await venue.setUp();
  const { path } = await api.tournamentWith(NAMES.slice(0, player_count), {
    tables: [1, 2].map((number) => ({ name: `Table ${number}`, seats })),
    rebuy: REBUY,
  });
  const send = (name, body) => api.post(`${path}/${name}`, body);
  await send('clock/start');
  const { tables, players, public_key } = await api.get(path);
  const seated = tables.map(({ id }) =>
    players.filter(({ table_id }) => table_id === id).sort((a, b) => a.seat - b.seat),
  );
  const cards = async () => (await api.get(path)).table_reports.cards;
  const answer = async (how) => send(`report/${how}`, { report_id: (await cards())[0].report_id });
  return { send, tables, seated, public_key, cards, answer };
}

async function checkAtSizes(page, name, sizes, in_view = []) {
  const usual = page.viewportSize();
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await checkLayout(page, name);
    for (const control of in_view) await expect(control).toBeInViewport({ ratio: 1 });
  }
  await page.setViewportSize(usual);
}

/** Checks that every seat shows above the dock, in what a phone's browser leaves of its screen. */
async function checkSeatsFit({ page, seats }, name) {
  const usual = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 664 });
  await page.evaluate(() => scrollTo(0, 0));
  await checkLayout(page, name);
  const [table, dock] = [await seats.boundingBox(), await page.locator('.dock').boundingBox()];
  expect.soft(table.y + table.height, name).toBeLessThanOrEqual(dock.y + 1);
  await page.setViewportSize(usual);
}

const NARROW = [320, 568];
const ON_ITS_SIDE = [844, 390];

test('a table’s report outlasts a dropped network, and never hits the wrong player', async ({ venue }) => {
  const { send, tables, seated, cards, answer } = await aNight(venue, 18, 10);
  const [[first, second, third, fourth], [elsewhere]] = seated;
  const { key } = await send('table-links', { table_id: tables[0].id });
  const table = await TableDevice.open(venue, key);
  const { page } = table;
  await table.button(first.seat);
  await answer('accept');
  await expect(table.seat(first.name)).toHaveAccessibleName(/has the button/);
  await checkScreen(page, 'table');
  const sizes = [NARROW, ON_ITS_SIDE, [768, 1024], [1024, 768]];
  const call = page.getByRole('button', { name: 'Call the floor' });
  await checkAtSizes(page, 'table', sizes, [page.getByRole('timer'), table.seat(1), call]);

  const lost = [];
  const dropReports = () =>
    page.route(/\/reports\?/, (route) => {
      lost.push(route.request());
      return route.abort();
    });
  await dropReports();
  const at_rest = await table.seat(1).boundingBox();
  await table.fillBust([{ name: first.name, by: [second.name] }]);
  expect(await table.seat(1).boundingBox()).toEqual(at_rest);
  await checkScreen(page, 'table-bust');
  await checkAtSizes(page, 'table-bust', [NARROW]);
  await table.tap(`Send: ${first.name} is out`);
  await expect(table.latest).toContainText('Not sent yet');
  // This one did arrive, and only its answer was lost.
  const headers = { 'idempotency-key': lost[0].headers()['idempotency-key'] };
  await new Client(venue.server.address).sendOrThrow('POST', `/table/${key}/reports`, lost[0].postDataJSON(), headers);
  await page.reload();
  await expect(table.latest).toContainText('Not sent yet');
  await page.unrouteAll();
  await expect(table.latest).toContainText(`${first.name} is out, by ${second.name} Waiting for the floor`);
  expect((await cards()).map(({ report_ids }) => report_ids.length)).toEqual([1]);
  await table.tap('Take back');
  await expect(table.latest).toContainText('Taken back');

  await dropReports();
  await table.fillBust([{ name: first.name }]);
  await table.tap(/^Send/);
  await send('swap', { player_ids: [first.player_id, elsewhere.player_id] });
  await expect(table.moves).toContainText(`${first.name} Table 2 · Seat ${elsewhere.seat}`);
  await expect(table.moves).toContainText(`${elsewhere.name} Seat ${first.seat} here`);
  await checkScreen(page, 'table-moves');
  await page.unrouteAll();
  await expect(table.setback).toContainText('Not reported');
  expect(await cards()).toEqual([]);
  await table.tap('Got it', table.setback);

  await table.bust(second.name, { wants_rebuy: true });
  await expect(table.latest).toContainText(`${second.name} is out, and wants to rebuy Waiting`);
  await table.tap('Take back');
  await expect.poll(cards).toEqual([]);
  await table.bust(second.name);
  await answer('dismiss');
  await expect(table.setback).toContainText(`${second.name} is out Dismissed`);
  await checkSeatsFit(table, 'table-dismissed');
  await table.tap('Got it', table.setback);

  await table.tap('Count chips');
  await page.keyboard.type('12x\n30');
  await table.tap('Add three zeros');
  await expect(table.sheet.getByRole('button', { name: 'Send' })).toBeDisabled();
  await checkAtSizes(page, 'table-counts', [NARROW]);
  await table.tap('Close');
  await table.count({ [elsewhere.name]: '12k' });
  expect((await cards())[0].counts.map(({ chips }) => chips)).toEqual([12_000, 30_000]);
  await answer('dismiss');
  await expect(table.latest).toContainText('2 chip counts Dismissed');

  await send('hand-for-hand/start');
  await table.finishHand(1);
  await expect(table.hand).toContainText('Wait for the other tables');
  await checkSeatsFit(table, 'table-waits');
  await table.tap('Got it', table.moves);
  await checkAtSizes(page, 'table-waits', [NARROW]);
  await answer('accept');
  await send('hand-for-hand/table', { table_id: tables[1].id });
  await expect(table.hand).toContainText('Deal hand 2');
  await checkScreen(page, 'table-hand');
  await table.bust(third.name, { by: [second.name] });
  await table.fillBust([{ name: fourth.name }]);
  await table.tap('Next: their stacks');
  await page.keyboard.type('900\n700');
  await table.tap('Send');
  await expect.poll(async () => (await cards())[0].players.map(({ stack }) => stack)).toEqual([900, 700]);
  await answer('accept');
  await send('hand-for-hand/stop');
  await expect(page.getByText('Hand for hand is over')).toBeVisible();
  await expect(table.moves).toContainText('Where is the button?');
  await checkSeatsFit(table, 'table-asked');
  await checkAtSizes(page, 'table-asked', [NARROW, ON_ITS_SIDE]);

  const { action_id } = await send('table-links/end', { table_id: tables[0].id });
  await expect(page.getByText('This link has ended')).toBeVisible();
  await send('undo', { action_id });
  await expect(table.seats).toBeVisible();
});

test('a player says on their own phone that they are out, and sees what became of it', async ({ venue }) => {
  const { send, seated, public_key, cards, answer } = await aNight(venue, 10, 6);
  const [[me, hitman]] = seated;
  const phone = await venue.openDevice('phone');
  const you = phone.getByRole('region', { name: 'You' });
  const tap = (name) => you.getByRole('button', { name }).click();
  await phone.goto(`/p/${public_key}`);
  await phone.getByRole('button', { name: me.name }).click();
  await doubleTap(you.getByRole('button', { name: "I'm out" }));
  await expect(you.getByRole('button', { name: hitman.name })).toBeVisible();
  await expect(you.getByRole('button', { pressed: true })).toHaveCount(0);
  await tap(hitman.name);
  await tap('I want to rebuy');
  await checkScreen(phone, 'im-out');
  await checkAtSizes(phone, 'im-out', [NARROW]);
  await tap('Tell the floor');
  await expect(you.getByRole('listitem')).toHaveText([/I'm out Waiting/, /I want to rebuy Waiting/]);
  await checkLayout(phone, 'im-out-waits');
  expect((await cards())[0].players).toMatchObject([
    { player_id: me.player_id, hitman_ids: [hitman.player_id], rebuy: true },
  ]);

  await phone.reload();
  await answer('dismiss');
  await expect(you.getByRole('listitem').first()).toContainText('Dismissed by the floor');
  await expect(you.getByRole('button', { name: "I'm out" })).toBeVisible();
  await send('configure', { takes_own_reports: false });
  await expect(you.getByRole('button', { name: "I'm out" })).toBeHidden();
});
