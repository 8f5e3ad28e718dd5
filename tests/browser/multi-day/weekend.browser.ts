import { aDay, anEvent, playersNamed } from '../../kit/multi-day.ts';
import { expectReport } from '../kit/report.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const [ADA, BEN, CLEO, DEV, ELIF, FINN, GRETA, HUGO] = NAMES;
const rakeOf = (amount) => [{ category: 'house', amount }];

const MAIN_EVENT = {
  buy_in: { price: 11_000, chips: 20_000, rake: rakeOf(1000), bounty: 4000 },
  re_entry: null,
  bounty: { mode: 'mystery', rounding_unit: 500, from_final_day: true },
  guarantee: 120_000,
  payouts: { rounding_unit: 500, brackets: [{ min_entries: 2, basis_points: [5000, 3000, 2000] }] },
  flights: { stack_payment: 5000 },
};

/**
 * These are the weekend's figures in dollars, worked out by hand.
 *
 * | Day       | In                                                | Rake | Out                                     |
 * | Satellite | 5 × 30 in cash                                    | 25   | A ticket of 100 to Ada, and 25 to Ben   |
 * | Flight 1A | 5 × 110 in cash                                   | 50   |                                         |
 * | Flight 1B | Ada's ticket, 110 in cash, 10 + 2 × 110 by card   | 40   |                                         |
 * | Final day |                                                   |      | 50 for Ben's first stack, 790, and 360  |
 *
 * Nine entries make 360 in bounties and 540 in prizes, so the guarantee of 1,200 needs an overlay of 300. Ben's 50 comes
 * out of the 840, which leaves 790 to deal. Whichever envelope is drawn, the bounties come to 360.
 */
const WEEKEND = {
  'Cash, In': 150 + 550 + 110,
  'Card, In': 10 + 220,
  'Cash, Out': 25 + 50 + 790 + 360,
  'Total, Net': 1040 - 1225,
  'Entries, rebuys and add-ons': 150 + 9 * 110,
  Overlays: 300,
  Prizes: 25 + 50 + 790,
  Bounties: 360,
  Rake: 25 + 90,
  'Tickets won': 100,
  'Tickets spent': 100,
  'Main Event 1A, Sold': 550,
  'Main Event 1B, Sold': 440,
  'Main Event, Overlay': 300,
  'Main Event, Won': 1200,
  'The house keeps': 115 - 300,
  'Held for others at the end': 0,
};
const FRIDAY = { 'Cash, In': 150, 'Cash, Out': 25, 'The house keeps': 25, 'Held for others at the end': 100 };

test('a weekend with a satellite, two flights and a mystery-bounty final day is what the treasurer worked out', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const goTo = (day) => api.sendOrThrow('PUT', '/box/date', { at_ms: Date.parse(`2026-05-${day}T19:00-05:00`) });
  await goTo('15');
  const ids = await playersNamed(api, ...NAMES.slice(0, 8));
  const idsOf = (...names) => names.map((name) => ids[name]);
  const { id: event_id, a, b, final } = await anEvent(api, MAIN_EVENT);
  const td = new StaffDevice(await venue.openSignedIn('phone', '/'));
  const { page } = td;

  await test.step('on Friday Ada wins a ticket, and Ben what is left of the pool', async () => {
    const buy_in = { price: 3000, chips: 5000, rake: rakeOf(500) };
    const payouts = { ticket_value: 10_000, ticket_event_id: event_id };
    const satellite = aDay(api, (await api.tournamentWith([], { buy_in, payouts }, 'Satellite')).id);
    await satellite.startWith(...idsOf(ADA, BEN, CLEO, DEV, ELIF));
    for (const player_id of idsOf(ELIF, DEV, CLEO)) await satellite.bust(player_id);
    await page.goto(`/t/${satellite.id}`);
    await td.bust(await satellite.view(), BEN, ADA);
    await expect(page.getByRole('region', { name: 'Winner' })).toContainText(`A ticket of $100 ${ADA}`);
    await satellite.do('settle', { players: [{ player_id: ids[BEN] }] });
  });

  await test.step('on Saturday Ben bags in 1A, and again in 1B, where Ada spends her ticket', async () => {
    await goTo('16');
    await a.startWith(...idsOf(BEN, CLEO, DEV, ELIF, FINN));
    for (const player_id of idsOf(ELIF, FINN)) await a.bust(player_id, ids[CLEO]);
    await a.bag([ids[BEN], 30_000], [ids[CLEO], 45_000], [ids[DEV], 25_000]);

    await page.goto(`/t/${b.id}`);
    await td.tap('Buy In');
    await td.tap(new RegExp(`^${ADA}`));
    await td.tap('Card');
    await td.tap(`Buy in with ticket, take $10 · ${ADA}`);
    await expect(td.sheet.locator('.ticket')).toContainText(ADA);
    await b.do('buy-in', { player_id: ids[BEN] });
    for (const player_id of idsOf(GRETA, HUGO)) await b.do('buy-in', { player_id, method: 'card' });
    await b.do('clock/start');
    for (const player_id of idsOf(HUGO, GRETA)) await b.bust(player_id, ids[BEN]);

    await page.goto(`/t/${b.id}/tables`);
    await td.tap('More for the tables');
    await td.followLink(/^Bag the chips/);
    await expect(td.header).toContainText('Flight 1B · Main Event');
    await td.tap('Pause');
    for (const [name, count] of [
      [ADA, '28k'],
      [BEN, '52k'],
    ]) {
      await page.getByRole('textbox', { name, exact: true }).fill(count);
      await page.keyboard.press('Enter');
    }
    await td.tap('Bag 2 players');
    await expect(td.header).toContainText('Bagged');
    expect(await final.view()).toMatchObject({ players_left: 4, chips_in_play: 150_000 });
  });

  await test.step('on Sunday an envelope is revealed, and the last three deal', async () => {
    await goTo('17');
    const tv = await venue.openTv(final);
    await expect(tv.getByRole('listitem').filter({ hasText: BEN })).toContainText('52,000');
    await page.goto(`/t/${final.id}`);
    await td.tap(/^Start/);
    await td.bust(await final.view(), DEV, ADA);
    await td.tap(`Open an envelope for ${ADA}`, td.toast);
    await expect(tv.getByRole('complementary', { name: 'Mystery bounty' })).toContainText(ADA);

    await page.goto(`/t/${final.id}/financials/deal`);
    await td.tap('Even');
    await page.getByLabel('Then', { exact: true }).selectOption('rank_by_stack');
    await td.tap(/^Propose/);
    await td.tap('All agree');
    await expect.poll(final.view).toMatchObject({ status: 'completed' });
    // Hugo outlasted none of 1B and Elif none of 1A. Greta outlasted a quarter of hers, and Finn a fifth of his.
    const results = (await final.view()).players.map(({ name, place, prize }) => [name, [place, prize / 100]]);
    expect(Object.fromEntries(results)).toEqual({
      [BEN]: [1, 265 + 50],
      [CLEO]: [2, 265],
      [ADA]: [3, 260],
      [DEV]: [4, 0],
      [GRETA]: [5, 0],
      [FINN]: [6, 0],
      [ELIF]: [7, 0],
      [HUGO]: [7, 0],
    });
    await page.goto(`/t/${final.id}/financials/cash-up`);
    await td.tap('Pay all 3 in cash');
    await expect(td.toast).toContainText(`${ADA} was paid`);
  });

  await expectReport(td, '2026-05-15', '2026-05-17', WEEKEND);
  await expectReport(td, '2026-05-15', '2026-05-15', FRIDAY);
});
