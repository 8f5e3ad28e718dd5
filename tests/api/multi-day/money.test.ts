import { expect, test } from 'bun:test';
import { aServer } from '../../kit/box.ts';
import { aFee, payoutsOf, rakeOf } from '../../kit/config.ts';
import { bagBoth, expectSound, FEE, inEventAccount, playFinal, twoFlights } from './kit.ts';

const amountsIn = ({ payouts }) => payouts.map(({ amount }) => amount);
const knockoutOf = (mode) => ({ buy_in: aFee(140, { bounty: 40 }), bounty: { mode, rounding_unit: 1 } });

test.each([
  [false, [800]],
  [true, [400, 400]],
])('a second flight is a re-entry for the payout table (counted: %p)', async (count_re_entries, amounts) => {
  await using box = await aServer();
  const brackets = [
    { min_entries: 2, basis_points: [10_000] },
    { min_entries: 8, basis_points: [5000, 5000] },
  ];
  const { a } = await twoFlights(box, { payouts: { rounding_unit: 1, brackets, count_re_entries } });
  const view = await a.view();
  expect(amountsIn(view)).toEqual(amounts);
  expect(view.event).toMatchObject({ field_size: 7, entries: 8, takings: { collected: 440, rake: 40, carried: -400 } });
});

test("only the final day's players are paid from the table, so it has no more places than they are", async () => {
  await using box = await aServer();
  const event = await twoFlights(box, { payouts: payoutsOf([4000, 2500, 1500, 1200, 800]) });
  expect(amountsIn(await event.final.view())).toHaveLength(5);
  await bagBoth(event);
  expect(amountsIn(await event.a.view())).toEqual([400, 250, 150]);
});

test("a flight's cashes and the payment for a stack that is given up come out of the pool", async () => {
  await using box = await aServer();
  const event = await twoFlights(box, { flights: { stack_payment: 50, cashes: { players: 1, amount: 75 } } });
  const { a, final, Ann, Cy, Di, Ed } = event;
  await bagBoth(event);
  expect(await a.rowOf(Cy)).toMatchObject({ place: 3, prize: 75, due: 75 });
  expect(await a.rowOf(Di)).toMatchObject({ place: 4, prize: 0 });
  expect(await final.rowOf(Ann)).toMatchObject({ chips: 2500, prize: 50, due: 50 });
  const view = await final.view();
  expect(view).toMatchObject({ money: { prize_pool: 800 }, event: { flight_cashes: 150, stack_payments: 50 } });
  expect(amountsIn(view)).toEqual([360, 240]);
  expect(inEventAccount(box)).toBe(650);

  await final.do('settle', { players: [{ player_id: Ann }] });
  expect((await final.view()).payouts_locked).toBe(false);
  await playFinal(event);
  expect(await final.rowOf(Ann)).toMatchObject({ prize: 410, due: 360 });
  expect(await final.rowOf(Ed)).toMatchObject({ prize: 240 });
  expect(inEventAccount(box)).toBe(0);
  expectSound(box);
});

test('the deductions and what the house keeps come off the whole pool, once, on the final day', async () => {
  await using box = await aServer();
  const deductions = [{ name: 'Dealers', basis_points: 1000, category: 'staff' }];
  const event = await twoFlights(box, { deductions, kept_by_house: 100, added_money: 70 });
  await bagBoth(event);
  expect((await event.a.view()).money).toMatchObject({ rake: 180, deductions: 70, added_money: 70, prize_pool: 700 });
  expect(await event.a.refusalOf('pay-deduction', { category: 'staff' })).toMatchObject({ code: 'final_day_only' });
  await playFinal(event);
  expect(box.sql("SELECT account_kind, amount FROM ledger_balances WHERE owner_id = '' ORDER BY 1")).toEqual([
    { account_kind: 'house', amount: 110 },
    { account_kind: 'outside', amount: -880 },
    { account_kind: 'staff', amount: 70 },
  ]);
  expectSound(box);
});

test('a PKO head goes with its stack, and the head of a stack that is given up is paid to its owner', async () => {
  await using box = await aServer();
  const event = await twoFlights(box, knockoutOf('progressive'));
  const { a, final, Ann, Bob, Ed } = event;
  await bagBoth(event);
  expect(await a.rowOf(Ann)).toMatchObject({ bounty: 80, bounty_won: 40, due: 40 });
  expect(await final.rowOf(Ann)).toMatchObject({ bounty: 80, bounty_won: 40, due: 40 });
  expect(await final.rowOf(Ed)).toMatchObject({ bounty: 80, bounty_won: 0 });

  await final.do('clock/start');
  expect((await final.bust(Bob, Ed)).bounties).toEqual([{ player_id: Ed, cash: 20, onto_head: 20, to_pay: 20 }]);
  await final.bust(Ed, Ann);
  // Ann has the head that she gave up, all of Ed's 100, and her own 80. Her row adds the 40 that she won in 1A.
  expect(await final.rowOf(Ann)).toMatchObject({ bounty_due: 220, bounty_won: 260 });
  expect((await final.view()).money.bounty_pool).toBe(320);
  expectSound(box);
});

test("a head that nobody won in a flight goes to the event's winner, until a hitman is named", async () => {
  await using box = await aServer();
  const event = await twoFlights(box, knockoutOf('fixed'));
  const { a, b, final, Ann, Bob, Cy, Di, Ed, Flo, Gus } = event;
  const { action_id } = await a.bust(Di);
  for (const [day, player_id, hitman_id] of [
    [a, Cy, Bob],
    [b, Gus, Ed],
    [b, Flo, Ed],
    [b, Ann, Ed],
  ])
    await day.bust(player_id, hitman_id);
  await a.bag([Ann, 2000], [Bob, 2000]);
  await b.bag([Ed, 4000]);
  await playFinal(event);
  expect((await final.rowOf(Ann)).bounty_won).toBe(120);

  await a.do('hitmen', { action_id, player_id: Di, hitman_ids: [Bob] });
  expect((await a.rowOf(Bob)).bounty_won).toBe(80);
  expect((await final.rowOf(Ann)).bounty_won).toBe(80);
  expectSound(box);
});

test('mystery bounties begin on the final day, with all that the flights took for them', async () => {
  await using box = await aServer();
  const event = await twoFlights(box, { ...knockoutOf('mystery'), late_registration: null });
  await event.final.do('configure', { bounty: { mode: 'mystery', rounding_unit: 1, from_players_left: 4 } });
  await bagBoth(event);
  expect((await event.a.rowOf(event.Ann)).bounty_won).toBe(0);
  await event.final.do('clock/start');
  const { envelopes } = await event.final.view();
  expect(envelopes).toHaveLength(3);
  expect(envelopes.reduce((total, { amount }) => total + amount, 0)).toBe(320);
  expectSound(box);
});

test("a correction to a flight's money reaches the final day, even after it has closed", async () => {
  await using box = await aServer();
  const event = await twoFlights(box, { add_on: aFee(100), rebuy: FEE });
  const { a, final, Ann, Bob, Cy } = event;
  const add_on = await a.do('add-on', { player_id: Bob });
  await bagBoth(event);
  await playFinal(event);
  expect((await final.rowOf(Ann)).prize).toBe(540);

  const undo = await a.undo(add_on);
  expect((await final.rowOf(Ann)).prize).toBe(480);
  await a.undo(undo);
  await a.do('rebuy', { player_id: Cy, missed: true, override: true });
  expect((await final.rowOf(Ann)).prize).toBe(600);
  const [{ payment_id }] = (await box.admin.get(`${a.path}/players/${Cy}`)).payments;
  await a.do('edit-payment', { payment_id, rake: rakeOf({ house: 60 }) });
  expect(await final.view()).toMatchObject({ status: 'completed', money: { rake: 140, prize_pool: 950 } });
  expect(await a.view()).toMatchObject({ status: 'bagged', chips_in_play: 4000 });
  expect(inEventAccount(box)).toBe(0);
  expectSound(box);
});

test('a correction that would change what a deal divided is refused on every day, until the deal is undone', async () => {
  await using box = await aServer();
  const event = await twoFlights(box, { add_on: aFee(100) });
  const { a, final, Ann, Bob, Ed } = event;
  const add_on = await a.do('add-on', { player_id: Bob });
  await bagBoth(event);
  await final.do('clock/start');
  const players = [Ann, Bob, Ed].map((player_id) => ({ player_id }));
  await final.do('deal/propose', { kind: 'even', players, ending: 'tie' });
  const deal = await final.do('deal/confirm');
  const before = await a.view();

  expect(await a.refusalOf('undo', { action_id: add_on.action_id })).toMatchObject({ code: 'deal_stands' });
  expect(await a.view()).toEqual(before);
  await final.undo(deal);
  await a.undo(add_on);
  expect((await final.view()).money.prize_pool).toBe(800);
  expectSound(box);
});

test('cancelling a flight takes its money and its bags out of the event, and an undo brings them back', async () => {
  await using box = await aServer();
  const event = await twoFlights(box);
  const { a, final, Ann } = event;
  await bagBoth(event);
  const cancel = await a.do('cancel');
  expect(await final.view()).toMatchObject({ field_size: 2, chips_in_play: 4000, money: { collected: 440 } });
  expect((await final.rowOf(Ann)).chips).toBe(1500);
  await a.undo(cancel);
  expect(await a.view()).toMatchObject({ status: 'bagged', money: { collected: 880 } });
  expect(await final.view()).toMatchObject({ field_size: 3, chips_in_play: 6500 });
  expectSound(box);
});

test('cancelling an event refunds every day, even during the final day, and one undo brings it all back', async () => {
  await using box = await aServer();
  const event = await twoFlights(box);
  const { a, b, final, Bob, Ed } = event;
  await bagBoth(event);
  await final.do('clock/start');
  await final.bust(Bob, Ed);
  expect(await a.refusalOf('cancel')).toMatchObject({ code: 'final_day_started' });
  const statuses = async () => (await event.page()).days.map(({ status }) => status);

  const cancel = await box.admin.post(`${event.path}/cancel`);
  expect(await statuses()).toEqual(['cancelled', 'cancelled', 'cancelled']);
  expect((await b.view()).money).toMatchObject({ collected: 0, refunded: 440 });
  expect(box.sql('SELECT * FROM ledger_balances')).toEqual([]);
  expectSound(box);

  const undo = await final.undo(cancel);
  expect(await statuses()).toEqual(['bagged', 'bagged', 'running']);
  expect(inEventAccount(box)).toBe(800);
  await final.undo(await final.undo(undo));
  expect(await statuses()).toEqual(['bagged', 'bagged', 'running']);
  expectSound(box);
});
