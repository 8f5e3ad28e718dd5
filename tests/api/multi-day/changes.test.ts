import { expect, test } from 'bun:test';
import { aServer } from '../../kit/box.ts';
import { aFee, payoutsOf, round } from '../../kit/config.ts';
import { aDay, anEvent } from '../../kit/multi-day.ts';
import { bagBoth, expectSound, FEE, playFinal, twoFlights } from './kit.ts';

const levelsOf = (seconds) => [200, 400, 800, 1600].map((blind) => round(seconds, blind));
const knockoutOf = (mode) => ({ buy_in: aFee(140, { bounty: 40 }), bounty: { mode, rounding_unit: 1 } });
const clockOf = async (day) => {
  const { current_level, remaining_ms } = (await day.view()).clock;
  return [current_level, remaining_ms / 1000];
};

test('longer levels after the bagging leave the final day at the next level, or where the TD put it', async () => {
  await using box = await aServer();
  const event = await twoFlights(box, { levels: levelsOf(60), flights: { ends_after_round: 1 } });
  const { a, final } = event;
  box.time.pass(70_000);
  await bagBoth(event);
  const edit = await final.do('structure', { levels: levelsOf(180) });
  expect([await clockOf(a), await clockOf(final)]).toEqual([
    [0, 0],
    [1, 180],
  ]);
  await final.undo(edit);
  expect(await clockOf(final)).toEqual([1, 60]);

  await final.do('clock/jump', { level: 3 });
  await final.do('structure', { levels: [round(90, 100), ...levelsOf(90)], current_level: 4 });
  expect([await clockOf(a), await clockOf(final)]).toEqual([
    [1, 0],
    [4, 90],
  ]);
  expectSound(box);
});

test('shorter levels end no level that a flight was bagged in', async () => {
  await using box = await aServer();
  const event = await twoFlights(box, { levels: levelsOf(60) });
  box.time.pass(100_000);
  await bagBoth(event);
  const edit = await event.final.do('structure', { levels: levelsOf(30) });
  expect([await clockOf(event.a), await clockOf(event.final)]).toEqual([
    [1, 20],
    [1, 20],
  ]);
  await event.final.undo(edit);
  expect(await clockOf(event.final)).toEqual([1, 20]);
});

test("a flight's cashes change only by a rework once they are won, whose preview says who would owe", async () => {
  await using box = await aServer();
  const cashes = { players: 1, amount: 75 };
  const { a, b, final, Ann, Bob, Cy, Di } = await twoFlights(box, { flights: { cashes } });
  for (const id of [Di, Cy]) await a.bust(id);
  await a.bag([Ann, 1000], [Bob, 3000]);
  await a.do('settle', { players: [{ player_id: Cy }] });
  const flights = { cashes: { players: 1, amount: 20 } };
  for (const day of [a, b, final]) {
    for (const body of [{ flights }, { flights: { ends_after_round: 3 } }])
      expect(await day.refusalOf('configure', body)).toMatchObject({ code: 'payouts_locked' });
    expect(await day.do('rework/preview', { flights })).toMatchObject({
      take_back: [{ player_id: Cy, amount: 55 }],
      payouts: { before: [435, 290], after: [468, 312] },
    });
  }
  await b.do('configure', { flights: { cashes, ends_after_round: 3 }, guarantee: 1000 });
  expect((await b.view()).event.locked_rules).toEqual(['cashes']);
  await b.do('rework', { flights });
  expect((await a.rowOf(Cy)).prize).toBe(20);
  expectSound(box);
});

test('the rules for stacks lock once a stack that was given up has been paid for', async () => {
  await using box = await aServer();
  const event = await twoFlights(box, { flights: { stack_payment: 40 } });
  const { final, Ann } = event;
  await bagBoth(event);
  await final.do('configure', { flights: { stack_payment: 50 } });
  const payment = await final.do('settle', { players: [{ player_id: Ann }] });
  for (const flights of [{ stack_payment: 5 }, { stack_payment: 50, stack: 'first' }])
    expect(await final.refusalOf('configure', { flights })).toMatchObject({ code: 'payouts_locked' });
  await final.undo(payment);
  await final.do('configure', { flights: { stack_payment: 5 } });
});

test.each([
  [[10_000], 100, 2],
  [[5000, 4000, 1000], 100, 3],
  [[5000, 3000, 2000], 100, null],
  [[6000, 4000], 500, 1],
])('with shares of %p and cashes of %p, a finalist wins less from place %p', async (shares, amount, place) => {
  await using box = await aServer();
  const event = await twoFlights(box, { payouts: payoutsOf(shares), flights: { cashes: { players: 1, amount } } });
  expect((await event.page()).first_place_below_cash).toBeNull();
  await bagBoth(event);
  expect((await event.page()).first_place_below_cash).toBe(place);
  expect((await event.final.view()).event.first_place_below_cash).toBe(place);
});

test("a rework of the bounties reaches every day's knockouts, and so do its undo and redo", async () => {
  await using box = await aServer();
  const event = await twoFlights(box, knockoutOf('progressive'));
  const { a, b, final, Ann, Ed } = event;
  await bagBoth(event);
  const figures = async () => [
    (await a.rowOf(Ann)).bounty_won,
    (await b.rowOf(Ed)).bounty_won,
    (await final.rowOf(Ed)).bounty,
  ];
  const { bounty } = knockoutOf('fixed');
  await final.do('configure', { bounty });
  expect(await figures()).toEqual([40, 40, 80]);
  const { winnings } = await final.do('rework/preview', { bounty });
  expect(winnings.map(({ player_id, after }) => [player_id, after.bounty_won])).toEqual([
    [Ann, 80],
    [Ed, 80],
  ]);
  const rework = await final.do('rework', { bounty });
  expect(await figures()).toEqual([80, 80, 40]);
  const undo = await final.undo(rework);
  expect(await figures()).toEqual([40, 40, 80]);
  await final.undo(undo);
  expect(await figures()).toEqual([80, 80, 40]);
  expectSound(box);
});

test("the preview of an event's cancellation names whoever the final day has paid", async () => {
  await using box = await aServer();
  const event = await twoFlights(box, { ...knockoutOf('progressive'), flights: { stack_payment: 50 } });
  await bagBoth(event);
  await event.final.do('settle', { players: [{ player_id: event.Ann }] });
  expect((await event.final.do('cancel/preview')).take_back).toMatchObject([{ player_id: event.Ann, amount: 90 }]);
});

test("a cancelled flight can't come back while another has its name", async () => {
  await using box = await aServer();
  const { a, path } = await anEvent(box.admin);
  const { action_id } = await a.do('cancel');
  await box.admin.post(`${path}/flights`, { name: '1a' });
  expect(await a.refusalOf('undo', { action_id })).toMatchObject({ code: 'name_taken' });
});

test('a final day that waits says where to do what it refuses', async () => {
  await using box = await aServer();
  const event = await twoFlights(box, { re_entry: FEE });
  const { a, final, Bob, Cy } = event;
  const detailOf = async (...call) => (await final.refusalOf(...call)).detail;
  expect(await a.refusalOf('bag', { counts: [] })).toMatchObject({ code: 'counts_missing' });
  expect(await detailOf('clock/start')).toContain('can be cancelled');
  await bagBoth(event);
  expect(await detailOf('count-chips', { counts: [{ player_id: Bob, chips: 9000 }] })).toContain(
    "Bob's bag in flight 1A",
  );
  expect(await detailOf('forfeit', { player_id: Bob })).toContain('Start the final day first');
  expect(await detailOf('re-entry', { player_id: Cy })).toContain('Sell them a buy-in');
  expect(await detailOf('bag')).toBe('The tournament has not started yet.');
});

test('a missed add-on is recorded on a bagged flight, even after the final day has closed', async () => {
  await using box = await aServer();
  const event = await twoFlights(box, { add_on: aFee(100) });
  await bagBoth(event);
  await playFinal(event);
  await event.a.do('add-on', { player_id: event.Bob, missed: true, override: true });
  expect((await event.page()).money.prize_pool).toBe(900);
  expectSound(box);
});

test("the final day's feed says that a bagging was undone, and can leave out the flights' sales", async () => {
  await using box = await aServer();
  const { a, final, Ann, Bob, Cy, Di, Ed } = await twoFlights(box);
  await a.undo(await a.bag(...[Ann, Bob, Cy, Di].map((id) => [id, 1000])));
  await a.do('buy-in', { player_id: Ed });
  const latest = async (query) => (await box.admin.get(`${final.path}/activity?${query}`)).items[0].text;
  expect(await latest('')).toContain('in play with 5 entries');
  expect(await latest('takings=hide')).toBe("Flight 1A's bagging was undone, and it is in play again.");
});

test("a late entry goes into the final day's own box, though that is for another day", async () => {
  await using box = await aServer();
  const event = await twoFlights(box);
  const { a, b, final, Cy } = event;
  await final.do('plan-start', { at_ms: box.time.now().at_ms + 3 * 86_400_000 });
  await bagBoth(event);
  await final.do('buy-in', { player_id: Cy });
  const boxes = await Promise.all([a, b, final].map(({ path }) => box.admin.get(`${path}/cash-up`)));
  expect(boxes.map(({ cash }) => cash.expected)).toEqual([440, 440, 110]);
});

test("a template's amounts for flights and tickets keep their figures in another currency, and back", async () => {
  await using box = await aServer();
  const { admin } = box;
  const flights = { stack_payment: 5025, cashes: { players: 1, amount: 7500 } };
  const { a } = await anEvent(admin, { flights });
  const changeTo = async (currency) => admin.sendOrThrow('PUT', '/venue', { ...box.venue.settings.current, currency });
  const saveAs = async (name) => (await a.do('save-as-template', { name })).id;
  const configOf = async (path, body) => {
    const made = await admin.post(path, { name: 'Next', ...body });
    return (await aDay(admin, made.final_id ?? made.id).view()).config;
  };
  const rulesOf = async (template_id) =>
    (await configOf('/multi-day-events', { template_id, flights: ['1A'] })).flights;
  const before = await saveAs('Before');
  await changeTo('JPY');
  for (const id of [before, await saveAs('After')])
    expect(await rulesOf(id)).toMatchObject({ stack_payment: 50, cashes: { amount: 75 } });
  expect((await configOf('/tournaments', { template_id: 'satellite' })).payouts.ticket_value).toBe(100);
  await changeTo('USD');
  expect(await rulesOf(before)).toMatchObject(flights);
});
