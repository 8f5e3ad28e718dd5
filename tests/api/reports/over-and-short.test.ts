import { expect, test } from 'bun:test';
import { verifyStore } from '../../../src/store/verify-store.ts';
import { aClub } from '../../kit/club.ts';
import { itemsBehind, takingsOf } from '../../kit/reports.ts';
import { nameTills, openTill } from '../../kit/tills.ts';

const FRIDAYS = ['2026-03-06', '2026-03-13'];

/** Returns each Friday's over and short, once it has checked that a rebuild would give the same. */
function onEachFriday({ admin, box }) {
  expect(verifyStore(box.store).faults).toEqual([]);
  return Promise.all(FRIDAYS.map(async (day) => (await takingsOf(admin, day)).figures.over_and_short.amount));
}

async function correctToCard(night, player_id) {
  const [{ payment_id }] = (await night.client.get(`${night.path}/players/${player_id}`)).payments;
  await night.do('edit-payment', { payment_id, method: 'card' });
}

const aShift = async ({ admin }, float) => openTill(admin, (await nameTills(admin, 'Door'))[0], float);

test.each([
  ['drop', { amount: 6000 }, 6000, 'Change to the drops and top-ups of Door'],
  ['top-up', { amount: 500 }, -500, 'Change to the drops and top-ups of Door'],
  ['correct-float', { float: 5000 }, 5000, 'Change to the float of Door'],
  ['correct-count', { counted: 9000 }, 5000, 'Change to the count of Door'],
  ['reopen', {}, 6000, 'Change to the count of Door'],
])('%s, a week after a short close, shows on its own day', async (command, body, amount, text) => {
  await using club = await aClub();
  const shift = await aShift(club, 10_000);
  await shift.do('close', { counted: 4000 });
  await club.nextWeek();
  const change = await shift.do(command, body);
  expect(await onEachFriday(club)).toEqual([-6000, amount]);
  expect((await shift.money()).difference ?? 0).toBe(amount - 6000);
  const [from, to] = FRIDAYS;
  expect(await itemsBehind(club.admin, { from, to }, { figure: 'over_and_short' })).toMatchObject([
    { amount: -6000, text: 'Count of Door', is_correction: false },
    { amount, text, is_correction: true },
  ]);
  await club.undo(change);
  expect(await onEachFriday(club)).toEqual([-6000, 0]);
});

test("a shift's sale and then its count are corrected, and each counts once", async () => {
  await using club = await aClub();
  const shift = await aShift(club, 0);
  const night = await club.aNight({ entries: [[club.ids.ann], [club.ids.bob]] });
  await shift.do('close', { counted: 4900 });
  await club.nextWeek();
  await correctToCard(night, club.ids.ann);
  await shift.do('correct-count', { counted: 5000 });
  expect([await onEachFriday(club), (await shift.money()).difference]).toEqual([[-5100, 5100], 0]);
});

test("a box's recount, and the undo of each count, leave the first day's shortage", async () => {
  await using club = await aClub();
  const { ann, bob, cy } = club.ids;
  const night = await club.aNight({ entries: [[ann], [bob]] });
  const deposit = await club.payIn(cy, 700);
  await night.finish(bob);
  const first = await night.do('count-cash', { counted: 5700 });
  await club.nextWeek();
  const figures = async () => [...(await onEachFriday(club)), (await night.cashUp()).cash.difference];
  await correctToCard(night, ann);
  const again = await night.do('count-cash', { counted: 5800 });
  expect(await figures()).toEqual([-5000, 5100, 100]);
  await night.do('undo', { action_id: again.action_id });
  expect(await figures()).toEqual([-5000, 5000, 0]);
  await club.undo(deposit);
  await night.do('undo', { action_id: first.action_id });
  expect(await figures()).toEqual([-5000, 5000, null]);
});
