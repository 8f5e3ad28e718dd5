import { expect, test } from 'bun:test';
import { sum } from '../../../src/rules/core/sums.ts';
import { aClub } from '../../kit/club.ts';
import { MINUTE } from '../../kit/fake-time.ts';
import { nameTills, openTill } from '../../kit/tills.ts';

const expectedIn = (...nights) => Promise.all(nights.map(async (night) => (await night.cashUp()).cash.expected));

/** Returns a night's cash-up, once its identity has been checked. */
async function checkedCashUp(night) {
  const up = await night.cashUp();
  const at_desk = sum(up.methods.map((flow) => flow.in - flow.out));
  expect(at_desk - up.for_other_nights - up.for_accounts + up.taken_elsewhere).toBe(
    up.owed_to_players - up.owed_by_players + up.still_to_win + up.house_keeps,
  );
  return up;
}

/** Last week Ann played for 30 on the slate and Bob won. His prize has not been paid, and the box was counted. */
async function aClubAWeekLater() {
  const club = await aClub();
  const { ann, bob } = club.ids;
  const last_week = await club.aNight({ name: 'Last week', price: 3000, entries: [[ann, 'later'], [bob]] });
  await last_week.finish(ann);
  await last_week.do('count-cash', { counted: 3000 });
  await club.nextWeek();
  return Object.assign(club, { last_week });
}

test("taking 80 for two nights raises tonight's box by 80, and last week's count stands", async () => {
  await using club = await aClubAWeekLater();
  const { last_week, ids } = club;
  const before = await last_week.cashUp();
  const tonight = await club.aNight({ entries: [[ids.ann, 'later']] });
  await tonight.do('count-cash', { counted: 0 });
  const payment = await club.payIn(ids.ann, 8000);

  expect(await checkedCashUp(tonight)).toMatchObject({
    methods: [{ method: 'cash', in: 8000, out: 0 }, { in: 0 }, { in: 0 }],
    for_other_nights: 3000,
    tills: [],
    cash: { expected: 8000, has_moved: true },
  });
  expect(await checkedCashUp(last_week)).toMatchObject({
    methods: before.methods,
    cash: { expected: 3000, difference: 0, has_moved: false },
    taken_elsewhere: 3000,
    owed_by_players: 0,
  });
  await tonight.do('count-cash', { counted: 8000 });
  expect((await tonight.cashUp()).cash).toMatchObject({ difference: 0, has_moved: false });
  await club.undo(payment);
  expect(await checkedCashUp(tonight)).toMatchObject({
    methods: [{ in: 0, out: 0 }, {}, {}],
    cash: { expected: 0, difference: 8000, has_moved: true },
  });
});

test("a deposit is in the box but is not the night's, and spending it adds a row that is no cash", async () => {
  await using club = await aClub();
  const tonight = await club.aNight({ entries: [[club.ids.bob]] });
  await club.payIn(club.ids.ann, 7000);
  await tonight.do('buy-in', { player_id: club.ids.ann, method: 'account' });
  expect(await checkedCashUp(tonight)).toMatchObject({
    methods: [{ in: 12_000 }, {}, {}, { method: 'account', in: 5000, out: 0 }],
    for_accounts: 7000,
    cash: { expected: 12_000 },
  });
});

test("a late prize leaves its own night's count standing, and comes out of the box of a night that is on", async () => {
  await using club = await aClubAWeekLater();
  const { last_week, ids } = club;
  await last_week.do('settle', { players: [{ player_id: ids.bob, amount: 1000 }] });
  expect(await expectedIn(last_week)).toEqual([3000]);
  const tonight = await club.aNight({ entries: [[ids.cy], [ids.di]] });
  const paid = await last_week.do('settle', { players: [{ player_id: ids.bob }] });
  expect(await expectedIn(last_week, tonight)).toEqual([3000, 5000]);
  expect((await checkedCashUp(tonight)).for_other_nights).toBe(-5000);

  await club.nextWeek();
  const next_week = await club.aNight({ entries: [[ids.cy]] });
  await last_week.do('undo', { action_id: paid.action_id });
  expect(await expectedIn(last_week, tonight, next_week)).toEqual([3000, 10_000, 5000]);
});

test("with no night on, an old night's debt goes through its box only until that has been counted", async () => {
  await using club = await aClub();
  const { ann, bob, cy } = club.ids;
  const old = await club.aNight({ price: 3000, entries: [[ann, 'later'], [bob, 'later'], [cy]] });
  await old.finish(ann, bob);
  await club.nextWeek();
  await old.do('settle', { players: [{ player_id: ann }] });
  await old.do('count-cash', { counted: 6000 });
  await old.do('settle', { players: [{ player_id: bob }] });
  expect(await checkedCashUp(old)).toMatchObject({ cash: { difference: 0 }, taken_elsewhere: 3000 });
});

test("a night that has only been set up takes none of tonight's money", async () => {
  await using club = await aClubAWeekLater();
  const { last_week, ids } = club;
  const tonight = await club.aNight({ entries: [[ids.cy], [ids.di]] });
  await tonight.finish(ids.di);
  const next_week = await club.aNight({ name: 'Next week' });
  club.box.time.stall(20 * MINUTE);
  await club.payIn(ids.ann, 3000);
  await last_week.do('settle', { players: [{ player_id: ids.bob }] });
  expect(await expectedIn(last_week, tonight, next_week)).toEqual([3000, 7000, 0]);
});

test.each([
  ['at once, takes its second day through the open till', false, [10_000, 5000]],
  ['a week later, takes a missed sale into its own box', true, [15_000, 0]],
])('a night whose close is undone %s', async (_, is_correction, expected) => {
  await using club = await aClub();
  const { ann, bob, cy } = club.ids;
  const night = await club.aNight({ config: { late_registration: { through_round: 6 } }, entries: [[ann], [bob]] });
  const { action_id } = await night.finish(bob);
  if (is_correction) await club.nextWeek();
  await night.do('undo', { action_id });
  if (!is_correction) await club.nextWeek();
  const shift = await openTill(club.admin, (await nameTills(club.admin, 'Door'))[0]);
  await night.do('buy-in', { player_id: cy });
  expect([...(await expectedIn(night)), (await shift.money()).expected]).toEqual(expected);
});

test("a correction to an old night stays in that night's box, whatever is on", async () => {
  await using club = await aClubAWeekLater();
  const { last_week, ids } = club;
  const tonight = await club.aNight({ entries: [[ids.cy]] });
  const [{ payment_id }] = (await club.admin.get(`${last_week.path}/players/${ids.ann}`)).payments;
  await last_week.do('edit-payment', { payment_id, method: 'cash' });
  expect(await expectedIn(last_week, tonight)).toEqual([6000, 5000]);
});

test('a night that ended today pays its prizes from its own box, though another is on', async () => {
  await using club = await aClub();
  const { ann, bob, cy } = club.ids;
  const early = await club.aNight({ entries: [[ann], [bob]] });
  await early.finish(bob);
  club.box.time.stall(60 * MINUTE);
  const late = await club.aNight({ entries: [[cy]] });
  await early.do('settle', { players: [{ player_id: ann }] });
  expect(await expectedIn(early, late)).toEqual([0, 5000]);
});

test("an account's money goes to the desk that it names, else the player's night, else one that is on, else one that ended today, else none", async () => {
  await using club = await aClub();
  const { ann, bob, cy, di } = club.ids;
  const abandoned = await club.aNight({ price: 0, entries: [[ann], [di]] });
  await abandoned.do('clock/start');
  await abandoned.do('clock/pause');
  await club.nextWeek();
  await club.payIn(di, 1);

  const main = await club.aNight({ price: 0, entries: [[ann], [bob]] });
  await main.do('clock/start');
  const side = await club.aNight({ price: 0, entries: [[cy]] });
  await club.payIn(cy, 20);
  await club.payIn(di, 300);
  await club.admin.post(`/players/${ann}/account/payments`, { amount: 9, tournament_id: side.id });
  expect(await expectedIn(abandoned, main, side)).toEqual([0, 300, 29]);

  await side.do('cancel');
  await main.do('bust', { players: [{ player_id: bob }] });
  club.box.time.stall(60 * MINUTE);
  await club.payIn(di, 4000);
  await club.nextWeek();
  await club.payIn(di, 50_000);
  expect(await expectedIn(abandoned, main, side)).toEqual([0, 4300, 29]);
});

test('a box takes no money in another currency', async () => {
  await using club = await aClub();
  const in_euros = await club.aNight({ entries: [[club.ids.ann]] });
  await club.admin.sendOrThrow('PUT', '/venue', { ...(await club.admin.get('/venue')), currency: 'GBP' });
  await club.payIn(club.ids.bob, 700);
  expect(await expectedIn(in_euros)).toEqual([5000]);
  expect(club.box.sql("SELECT till_id FROM money_lines WHERE currency = 'GBP'")).toEqual([{ till_id: null }]);
});

test("a payment that waited on a phone for a week goes into the box of the night when it was tapped, not tonight's", async () => {
  await using club = await aClub();
  const { box, ids } = club;
  const last_week = await club.aNight({ price: 3000, entries: [[ids.ann], [ids.bob]] });
  const tapped_at_ms = box.time.now().at_ms;
  await last_week.finish(ids.ann);
  await club.nextWeek();
  const tonight = await club.aNight({ entries: [[ids.cy, 'later']] });

  const headers = { 'waited-ms': String(box.time.now().at_ms - tapped_at_ms) };
  await club.admin.sendOrThrow('POST', `/players/${ids.cy}/account/payments`, { amount: 500, method: 'cash' }, headers);
  expect(await expectedIn(last_week, tonight)).toEqual([6500, 0]);
});
