import { expect, test } from 'bun:test';
import { aClub } from '../../kit/club.ts';

test('the undo of an old payment names the box that it would change, and needs confirming', async () => {
  await using club = await aClub();
  const { ann } = club.ids;
  const preview = ({ action_id }) => club.admin.post('/venue/undo/preview', { action_id });
  await club.aNight({ name: 'Last week', entries: [[ann, 'later']] });
  const written_off = await club.writeOff(ann, 2000);
  const paid = await club.payIn(ann, 3000);
  const fresh = await preview(paid);
  expect(fresh).toMatchObject({ text: 'Ann paid €30.', paid_for: 'debts', needs_confirmation: false });

  await club.nextWeek();
  const change = { till: 'Box of Last week', method: 'cash', currency: 'EUR' };
  expect(await preview(paid)).toEqual({ ...fresh, changes: [{ ...change, amount: -3000 }], needs_confirmation: true });
  expect(await preview(written_off)).toMatchObject({ changes: [], needs_confirmation: false });
  const undone = await club.undo(paid);
  expect(await preview(undone)).toMatchObject({ at_ms: fresh.at_ms, changes: [{ ...change, amount: 3000 }] });
});

test('a term has the receipt of its sale, and an undo unless it was sold at the door', async () => {
  await using club = await aClub();
  const { admin } = club;
  const { ann, bob } = club.ids;
  const termsOf = async (id) => (await admin.get(`/players/${id}/membership`)).terms;
  await admin.post('/membership-kinds', { name: 'Annual', price: 2000, period: { months: 12 } });
  const sold = await admin.post(`/players/${ann}/membership/dues`, {});
  await club.undo(await club.undo(sold));
  expect(await termsOf(ann)).toMatchObject([{ action_id: sold.action_id, receipt_number: sold.receipt_numbers[0] }]);
  await club.undo(sold);
  expect(await termsOf(ann)).toEqual([]);

  const at_door = await (await club.aNight()).do('buy-in', { player_id: bob, dues: {} });
  expect(await termsOf(bob)).toMatchObject([{ action_id: null, receipt_number: at_door.receipt_numbers[0] }]);
});
