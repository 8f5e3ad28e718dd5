import { aFee, payoutsOf } from '../../kit/config.ts';
import { checkLayout } from '../kit/check-screen.ts';
import { startLinkedNight, trayOf } from '../kit/linked-night.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { TableDevice } from '../kit/table-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const [ADA, BEN, CLEO, DEV, ELIF, FINN, GRETA, HUGO, IRIS, JONAS] = NAMES;

test('a two-table night is played to the winner, with the tables reporting and the TD only accepting', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const { id, path, keys } = await startLinkedNight(api, [5, 5], {
    buy_in: aFee(10_000, { bounty: 2000 }),
    rebuy: aFee(10_000, { bounty: 2000 }),
    bounty: { mode: 'fixed', rounding_unit: 100 },
    payouts: payoutsOf([4000, 2500, 1500, 1000, 600, 400]),
  });
  const [one, two] = await Promise.all(keys.map((key) => TableDevice.open(venue, key)));
  const phone = await venue.openSignedIn('phone', `/t/${id}`);
  const td = new StaffDevice(phone);
  await expect(td.header).toContainText('Friday');

  let cards = 0;
  async function accept(title, button = 'Accept') {
    const card = trayOf(phone).getByRole('article', { name: title });
    await td.tap(button, card);
    await expect(card).toBeHidden();
    cards += 1;
  }

  const taps = await td.tapsFor(async () => {
    await test.step('a bust with a rebuy', async () => {
      await two.bust(JONAS, { by: [FINN], wants_rebuy: true });
      await expect(two.latest).toContainText('Waiting');
      await expect(trayOf(phone)).toContainText('Take $100 in cash.');
      await checkLayout(phone, 'card-rebuy');
      await accept(`${JONAS} is out, knocked out by ${FINN}, and wants to rebuy`);
      await expect(td.toast).toContainText(/Finn.*\$20/);
      await expect(two.latest).toContainText('Accepted');
    });

    await test.step('two busts make a move due', async () => {
      await two.bust(IRIS, { by: [FINN] });
      await two.bust(HUGO, { by: [GRETA] });
      await accept(`${IRIS} is out`);
      await accept(`${HUGO} is out`);

      for (const table of [one, two]) await expect(table.moves).toContainText(/button/);
      await one.button(1);
      await two.button(5);
      for (const table of [one, two]) await expect(table.moves).toContainText(DEV);
      await expect(trayOf(phone)).toContainText('From Table 1, seat 4, as the next big blind.');
      await expect(phone.getByRole('region', { name: 'Move a player' })).toBeHidden();
      await checkLayout(phone, 'card-move');
      await accept(`${DEV} goes to Table 2, seat 3`, 'Record');
      await expect(two.seat(DEV)).toBeVisible();
      await expect(one.moves).toContainText(DEV);
    });

    await test.step('hand for hand, until the bubble bursts', async () => {
      await two.bust(JONAS, { by: [DEV] });
      await accept(`${JONAS} is out`);
      await accept('One off the money', 'Go hand for hand');

      await one.finishHand(1);
      await two.finishHand(1);
      await expect(phone.getByRole('button', { name: /^Table \d Reported/ })).toHaveCount(2);
      await accept('Table 1 has finished hand 1');
      await accept('Table 2 has finished hand 1');

      await one.bust(ELIF, { by: [ADA] });
      await one.finishHand(2);
      await two.finishHand(2);
      await accept(`${ELIF} is out`);
      await accept('Table 1 has finished hand 2');
      await accept('Table 2 has finished hand 2');
      await expect(td.toast).toContainText(/bubble/);
    });

    await test.step('the final table', async () => {
      await two.bust(GRETA, { by: [FINN] });
      await accept(`${GRETA} is out`);
      await accept('It is time for the final table', 'Draw the seats');
      await expect(two.moves).toContainText(FINN);
      await expect(one.seat(FINN)).toBeVisible();

      await one.bustSeveral([
        { name: CLEO, by: [ADA], stack: 500 },
        { name: DEV, by: [ADA], stack: 900 },
      ]);
      await one.bust(FINN, { by: [BEN] });
      await one.bust(BEN, { by: [ADA] });
      for (const name of [CLEO, FINN, BEN]) await accept(`${name} is out`);
    });
  });

  expect({ taps, cards }).toEqual({ taps: 16, cards: 16 });
  await expect(phone.getByRole('link', { name: 'See the results' })).toBeVisible();
  await expect(trayOf(phone)).toBeHidden();

  const { status, players, money, table_reports } = await api.get(path);
  expect([status, table_reports.card_count]).toEqual(['completed', 0]);
  expect(money).toMatchObject({ collected: 110_000, bounty_pool: 22_000, prize_pool: 88_000 });
  expect(
    players.toSorted((a, b) => a.place - b.place).map((row) => [row.place, row.name, row.prize, row.bounty_won]),
  ).toEqual([
    [1, ADA, 35_200, 10_000],
    [2, BEN, 22_000, 2000],
    [3, FINN, 13_200, 6000],
    [4, DEV, 8800, 2000],
    [5, CLEO, 5280, 0],
    [6, GRETA, 3520, 2000],
    [7, ELIF, 0, 0],
    [8, JONAS, 0, 0],
    [9, HUGO, 0, 0],
    [10, IRIS, 0, 0],
  ]);
});
