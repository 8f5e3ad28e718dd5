import { expect, test } from 'bun:test';
import { aFee } from '../../kit/config.ts';
import { HOUR, MINUTE } from '../../kit/fake-time.ts';
import { nameTills, openTill } from '../../kit/tills.ts';
import { aSeries, FRIDAYS } from './series-club.ts';

const expectedIn = (...nights) => Promise.all(nights.map(async (night) => (await night.cashUp()).cash.expected));

/** Ann and Bob have each paid 30 for tonight, whose clock is running. `next` and `later` are the following Fridays. */
async function aFridayNight() {
  const club = await aSeries({ repeat: FRIDAYS, config: { buy_in: aFee(3000) } });
  const { box, admin, ids } = club;
  const [tonight, next, later] = await Promise.all(['03-06', '03-13', '03-20'].map(club.nightOn));
  async function play(night) {
    await night.do('buy-in-many', { player_ids: [ids.ann, ids.bob] });
    await night.do('clock/start');
  }
  await play(tonight);
  const tapped_at_ms = box.time.now().at_ms;
  return Object.assign(club, {
    ...{ tonight, next, later, play },
    async endTonight() {
      box.time.stall(MINUTE);
      await tonight.do('bust', { players: [{ player_id: ids.ann }] });
    },
    /** Sends what was tapped as tonight's clock started. */
    sendLate: (path, body) =>
      admin.sendOrThrow('POST', path, body, { 'waited-ms': String(box.time.now().at_ms - tapped_at_ms) }),
  });
}

const REFUNDS = [
  ['a cancellation', (night) => night.do('cancel')],
  ['an undo', (night, { action_id }) => night.do('undo', { action_id })],
];

test.each(REFUNDS)('%s refunds from the box on the desk, also when it is undone and redone', async (_, refund) => {
  await using club = await aFridayNight();
  const { tonight, later } = club;
  const sale = await later.do('buy-in', { player_id: club.ids.cy });
  expect(await expectedIn(tonight, later)).toEqual([9000, 0]);
  const { action_id } = await refund(later, sale);
  expect(await expectedIn(tonight, later)).toEqual([6000, 0]);
  const undo = await later.do('undo', { action_id });
  expect(await expectedIn(tonight, later)).toEqual([9000, 0]);
  await later.do('undo', { action_id: undo.action_id });
  expect(await expectedIn(tonight, later)).toEqual([6000, 0]);
});

test.each(REFUNDS)('%s on a day with no game comes out of no box that never held the money', async (_, refund) => {
  await using club = await aFridayNight();
  const sale = await club.later.do('buy-in', { player_id: club.ids.cy });
  await club.endTonight();
  club.box.time.stall(20 * HOUR);
  await club.later.do('buy-in', { player_id: club.ids.di });
  expect(await expectedIn(club.tonight, club.later)).toEqual([9000, 3000]);
  await refund(club.later, sale);
  const is_cancelled = (await club.later.view()).status === 'cancelled';
  expect(await expectedIn(club.tonight, club.later)).toEqual([9000, is_cancelled ? 0 : 3000]);
});

test("a night that is cancelled a week before its day, or a week after it, refunds from that evening's box", async () => {
  await using club = await aFridayNight();
  const { tonight, next, later } = club;
  const last = await club.nightOn('03-27');
  for (const night of [next, last]) await night.do('buy-in', { player_id: club.ids.cy });
  await club.endTonight();
  await club.nextWeek();
  await club.nextWeek();
  await club.play(later);
  for (const night of [next, last]) await night.do('cancel');
  expect(await expectedIn(tonight, next, later, last)).toEqual([12_000, 0, 0, 0]);
});

test('a night that was moved gives back from its own box what that took, a paid debt included', async () => {
  await using club = await aFridayNight();
  const { cy, di } = club.ids;
  const side = await club.aNight({ price: 2000, entries: [[cy], [di, 'later']] });
  await side.do('settle', { players: [{ player_id: di }] });
  await side.do('plan-start', { local: { day: '2026-03-10', time: '19:30' } });
  expect(await expectedIn(club.tonight, side)).toEqual([6000, 4000]);
  await side.do('cancel');
  expect(await expectedIn(club.tonight, side)).toEqual([6000, 0]);
});

test('a named till takes money in advance, and hands it back', async () => {
  await using club = await aFridayNight();
  const { admin, tonight, later } = club;
  const [till] = await nameTills(admin, 'Desk');
  const shift = await openTill(admin, till, 0);
  const expected = async () => [(await shift.money()).expected, ...(await expectedIn(tonight, later))];
  await later.do('buy-in', { player_id: club.ids.cy });
  expect(await expected()).toEqual([3000, 6000, 0]);
  await later.do('cancel');
  expect(await expected()).toEqual([0, 6000, 0]);
});

test('what waited for a week goes into the box of the night when it was tapped, and not one that has started since', async () => {
  await using club = await aFridayNight();
  const { tonight, next, ids } = club;
  await club.endTonight();
  await club.nextWeek();
  await club.play(next);
  await club.sendLate(`/players/${ids.ann}/account/payments`, { amount: 500, method: 'cash' });
  await club.sendLate(`${next.path}/buy-in`, { player_id: ids.cy });
  expect(await expectedIn(tonight, next)).toEqual([9500, 6000]);
});

test('what waited goes into the box of a night that was on then, even if that has been moved since', async () => {
  await using club = await aSeries({ repeat: FRIDAYS, config: { buy_in: aFee(3000) } });
  const { admin, box, ids } = club;
  const tonight = await club.nightOn('03-06');
  await tonight.do('buy-in', { player_id: ids.ann });
  box.time.stall(MINUTE);
  await club.changeDate('03-06', { moved_to: { day: '2026-03-10', time: '19:30' } });
  const headers = { 'waited-ms': String(MINUTE / 2) };
  await admin.sendOrThrow('POST', `/players/${ids.bob}/account/payments`, { amount: 500, method: 'cash' }, headers);
  expect(await expectedIn(tonight)).toEqual([3500]);
});

test('a wait that is not plain digits, or is over a year, is refused in words', async () => {
  await using club = await aSeries();
  const path = `/players/${club.ids.ann}/account/payments`;
  for (const waited of ['', 'abc', '1e3', '0x10', '99999999999']) {
    const { body } = await club.admin.send('POST', path, { amount: 1, method: 'cash' }, { 'waited-ms': waited });
    expect([waited, body.detail]).toEqual([waited, expect.stringContaining('whole number of milliseconds')]);
  }
});
