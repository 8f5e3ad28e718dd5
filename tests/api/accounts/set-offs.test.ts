import { expect, test } from 'bun:test';
import { verifyStore } from '../../../src/store/verify-store.ts';
import { auditFolder } from '../../kit/audit.ts';
import { aClub } from '../../kit/club.ts';

/** Ann owes for last week, and wins tonight's €100. */
async function aWinnerWhoOwes(owed) {
  const club = await aClub();
  const { ann, bob } = club.ids;
  club.last_week = await club.aNight({ name: 'Last week', price: owed, entries: [[ann, 'later'], [bob]] });
  await club.last_week.finish(ann);
  await club.nextWeek();
  club.tonight = await club.aNight({ entries: [[ann], [bob]] });
  await club.tonight.finish(bob);
  club.standing = async () => [
    await club.balanceOf(ann),
    (await club.tonight.cashUp()).cash.expected,
    (await club.last_week.cashUp()).cash.expected,
  ];
  return club;
}

test('old debts come off a prize on one receipt, and are undone and put back only with it', async () => {
  await using club = await aWinnerWhoOwes(3000);
  const { admin, tonight } = club;
  const paid = await tonight.do('settle', { players: [{ player_id: club.ids.ann, debts: 3000 }] });
  expect(paid.text).toBe('Ann was paid €70. That is after €30 that they owed from before.');
  expect(paid.receipt_numbers).toHaveLength(1);
  expect((await admin.get(`/receipts/${paid.receipt_numbers[0]}`)).total).toBe(-7000);
  expect(await club.standing()).toEqual([0, 3000, 3000]);

  expect((await admin.get(`/players/${club.ids.ann}/account/statement`)).items[0].undo).toBeNull();
  expect((await admin.send('POST', '/venue/undo', { action_id: paid.action_id })).body.code).toBe('cannot_undo_part');
  expect((await tonight.do('undo/preview', { action_id: paid.action_id })).refunds).toEqual([]);
  const undone = await tonight.do('undo', { action_id: paid.action_id });
  expect(undone.text).not.toContain('€');
  expect(await club.standing()).toEqual([-3000, 10_000, 3000]);
  const redone = await tonight.do('undo', { action_id: undone.action_id });
  expect(await club.standing()).toEqual([0, 3000, 3000]);
  await tonight.do('undo', { action_id: redone.action_id });
  expect(await club.standing()).toEqual([-3000, 10_000, 3000]);
  expect(verifyStore(club.box.store).faults).toEqual([]);
  auditFolder(club.box.folder);
});

test('no more comes off a prize than the prize or the debts, and if they take it all no cash moves', async () => {
  await using club = await aWinnerWhoOwes(12_000);
  const { admin, tonight } = club;
  const { ann } = club.ids;
  const settle = (debts) => admin.send('POST', `${tonight.path}/settle`, { players: [{ player_id: ann, debts }] });
  expect((await settle(10_001)).body.detail).toBe('Ann is to be paid €100, so no more than that can be taken off.');
  const elsewhere = await club.payIn(ann, 3000, 'card');
  expect((await settle(10_000)).body.detail).toBe('Nothing was paid. Ann owes only €90 from before.');
  await club.undo(elsewhere);
  expect((await settle(10_000)).status).toBe(200);
  expect(await club.standing()).toEqual([-2000, 10_000, 12_000]);
  expect((await tonight.cashUp()).methods[0]).toMatchObject({ method: 'cash', in: 10_000, out: 0 });
  auditFolder(club.box.folder);
});

test('credit and a payment clear a debt together, and are undone together', async () => {
  await using club = await aClub();
  const { ann } = club.ids;
  await club.payIn(ann, 2000, 'card');
  const night = await club.aNight({ price: 15_000, entries: [[ann, 'later']] });
  const pay = (body) => club.admin.send('POST', `/players/${ann}/account/payments`, body);
  expect((await pay({ amount: 12_000, from_credit: 3000 })).body.code).toBe('credit_short');
  const { body: paid } = await pay({ amount: 13_000, from_credit: 2000 });
  expect(await club.accountOf(ann)).toMatchObject({ credit: 0, owed: 0 });
  expect([paid.receipt_numbers.length, (await night.cashUp()).cash.expected]).toEqual([1, 13_000]);
  const undone = await club.undo(paid);
  expect(await club.accountOf(ann)).toMatchObject({ credit: 2000, owed: 15_000 });

  // Each half would still fit what is owed, but the two together would not.
  await club.payIn(ann, 1000);
  expect((await club.admin.send('POST', '/venue/undo', { action_id: undone.action_id })).body.code).toBe(
    'changed_since',
  );
  auditFolder(club.box.folder);
});
