import { expect, test } from 'bun:test';
import { verifyStore } from '../../../src/store/verify-store.ts';
import { aClub } from '../../kit/club.ts';

const LAST_LONGER = { name: 'Last longer', kind: 'last_longer', price: 1000 };
const EVERYTHING = { debts: 3000, dues: { price: 2000 }, side_pots: [{ name: 'Last longer' }] };

/** Ann owes 30 from last week, and tonight costs 50. The club sells a year's membership for 20. */
async function aDoor() {
  const club = await aClub();
  const { ann, bob } = club.ids;
  await club.admin.post('/membership-kinds', { name: 'Annual', price: 2000, period: { months: 12 } });
  const last_week = await club.aNight({ name: 'Last week', price: 3000, entries: [[ann, 'later'], [bob]] });
  await last_week.finish(ann);
  await club.nextWeek();
  const tonight = await club.aNight({ config: { side_pots: [LAST_LONGER], re_entry: { price: 5000, chips: 1000 } } });
  return Object.assign(club, {
    last_week,
    tonight,
    buyIn: (fields, night = tonight) => night.do('buy-in', { player_id: ann, ...fields }),
    attempt: async (command, body, night = tonight) =>
      (await club.admin.send('POST', `${night.path}/${command}`, body)).body,
    linesOf: async ({ receipt_numbers }) => {
      expect(receipt_numbers).toHaveLength(1);
      const { lines } = await club.admin.get(`/receipts/${receipt_numbers[0]}`);
      return lines.map(({ amount, method }) => [amount, method]);
    },
    /** Gives all that Ann's payment can change, once the books have been checked. */
    standing: async () => {
      expect(verifyStore(club.box.store).faults).toEqual([]);
      const { account, membership } = await club.admin.get(`/players/${ann}`);
      const { side_pots, money } = await tonight.view();
      const box = (await tonight.cashUp()).cash.expected;
      return { ...account, status: membership.status, pool: money.prize_pool, pot: side_pots[0].total, box };
    },
  });
}

const UNPAID = { credit: 0, owed: 3000, status: 'none', pool: 0, pot: 0, box: 0 };
const PAID = { credit: 0, owed: 0, status: 'member', pool: 5000, pot: 1000, box: 11_000 };

test("30 from last week and tonight's 50 on Later are 80 at the door, which is taken on one receipt", async () => {
  await using door = await aDoor();
  const { ann } = door.ids;
  await door.buyIn({ method: 'later' });
  const later_night = await door.aNight({ name: 'Side event' });
  expect(await door.admin.get(`${door.tonight.path}/balances`)).toEqual({
    items: [{ player_id: ann, credit: 0, owed: 8000, owed_here: 5000 }],
  });
  const body = { amount: 8000, method: 'cash', tournament_id: door.tonight.id, seen: { owed: 8000 } };
  const take = () => door.admin.send('POST', `/players/${ann}/account/payments`, body);
  const [first, second] = [await take(), await take()];
  expect(await door.linesOf(first.body)).toEqual([
    [3000, 'cash'],
    [5000, 'cash'],
  ]);
  expect(second.body.code).toBe('stale_write');
  expect(await door.standing()).toEqual({ ...UNPAID, owed: 0, pool: 5000, box: 8000 });
  expect([(await door.last_week.cashUp()).cash.expected, (await later_night.cashUp()).cash.expected]).toEqual([
    3000, 0,
  ]);
});

test('old debts, dues, the buy-in and a side pot are one payment, and only the buy-in goes into the pool', async () => {
  await using door = await aDoor();
  const sale = await door.buyIn(EVERYTHING);
  expect(await door.linesOf(sale)).toEqual([5000, 1000, 3000, 2000].map((amount) => [amount, 'cash']));
  expect(sale.text).toEndWith('With €30 that was owed, €20 in dues and €10 for Last longer, it came to €110.');
  expect(await door.standing()).toEqual(PAID);
  expect((await door.last_week.cashUp()).cash.expected).toBe(3000);
});

test('undoing the whole sale hands all of it back, and a redo takes all of it again', async () => {
  await using door = await aDoor();
  const { action_id } = await door.buyIn(EVERYTHING);
  expect(await door.tonight.do('undo/preview', { action_id })).toMatchObject({
    refunds: [{ name: 'Ann', method: 'cash', amount: 11_000 }],
  });
  const undo = await door.tonight.do('undo', { action_id });
  expect(undo.text).toEndWith(
    'Ann owes the old €30 again. The dues that went with it no longer count. Refund €110 to Ann.',
  );
  const receipt = await door.admin.get(`/receipts/${undo.receipt_numbers[0]}`);
  expect([receipt.total, receipt.is_correction]).toEqual([-11_000, undefined]);
  expect(await door.standing()).toEqual(UNPAID);

  const target = { action_id: undo.action_id };
  expect((await door.tonight.do('undo/preview', target)).voided_refunds).toMatchObject([{ amount: 11_000 }]);
  const redo = await door.tonight.do('undo', target);
  expect(redo.text).toContain('The refund of €110 is void.');
  expect(await door.standing()).toEqual(PAID);
  await door.tonight.do('undo', { action_id: redo.action_id });
  expect(await door.standing()).toEqual(UNPAID);
});

test('a sale is not put back once its old debt has been paid afresh', async () => {
  await using door = await aDoor();
  const { action_id } = await door.buyIn({ debts: 3000 });
  const undo = await door.tonight.do('undo', { action_id });
  await door.payIn(door.ids.ann, 3000);
  expect((await door.attempt('undo', { action_id: undo.action_id })).code).toBe('changed_since');
});

test('refunding only the buy-in leaves the old debt and the dues paid, and they can still be undone', async () => {
  await using door = await aDoor();
  const { action_id } = await door.buyIn(EVERYTHING);
  const [{ payment_id }] = (await door.admin.get(`${door.tonight.path}/players/${door.ids.ann}`)).payments;
  const refund = await door.tonight.do('undo', { action_id, payment_id });
  expect(refund.text).toMatch(/^Part of .* Refund €60 to Ann\.$/);
  expect(await door.standing()).toEqual({ ...PAID, pool: 0, pot: 0, box: 5000 });
  expect((await door.tonight.do('undo', { action_id })).text).toContain('Refund €50 to Ann.');
  expect(await door.standing()).toEqual(UNPAID);
});

test.each([
  ['the same debt', { debts: 3000 }, 'more_than_owed', 'Ann no longer owes anything.'],
  ['the same dues', { dues: {} }, 'dues_not_owed', "Ann's dues are paid already."],
])('of two doors that take %s, the second is refused and sells nothing', async (_title, fields, code, detail) => {
  await using door = await aDoor();
  const side_event = await door.aNight({ name: 'Side event' });
  await door.buyIn(fields);
  const refusal = await door.attempt('buy-in', { player_id: door.ids.ann, ...fields }, side_event);
  expect(refusal).toMatchObject({ status: 409, code, detail });
  expect((await side_event.view()).players).toEqual([]);
});

test('with Later, the dues and the stake go on the slate too, and the old debt stays', async () => {
  await using door = await aDoor();
  const { action_id } = await door.buyIn({ ...EVERYTHING, debts: undefined, method: 'later' });
  expect(await door.standing()).toEqual({ ...PAID, owed: 11_000, box: 0 });
  expect((await door.tonight.do('undo', { action_id })).text).toContain('€80 comes off what Ann owes.');
  expect(await door.standing()).toEqual(UNPAID);
});

test('the credit limit counts the dues and the stake that go on the slate with a buy-in', async () => {
  await using door = await aDoor();
  await door.admin.send('PUT', '/venue/credit-limit', { amount: 10_000 });
  const cashier = await door.box.signInNewOperator('Cas', 'cashier');
  const sell = (fields) =>
    cashier.send('POST', `${door.tonight.path}/buy-in`, { player_id: door.ids.ann, method: 'later', ...fields });
  expect((await sell({ ...EVERYTHING, debts: undefined })).body.code).toBe('over_credit_limit');
  expect(await door.standing()).toEqual(UNPAID);
  expect((await sell({ dues: {} })).status).toBe(200);
});

test('credit pays for all of it, or for a part with the rest in money', async () => {
  await using door = await aDoor();
  const { cy } = door.ids;
  const standingOf = async () => (await door.admin.get(`/players/${cy}`)).account;
  await door.payIn(cy, 9000, 'transfer');
  await door.buyIn({ ...EVERYTHING, player_id: cy, debts: undefined, method: 'account' });
  expect(await standingOf()).toEqual({ credit: 1000, owed: 0 });

  const side_event = await door.aNight({ name: 'Side event' });
  expect((await door.attempt('buy-in', { player_id: cy, from_credit: 1001 }, side_event)).code).toBe('credit_short');
  const sale = await door.buyIn({ player_id: cy, from_credit: 1000 }, side_event);
  expect(await door.linesOf(sale)).toEqual([
    [5000, 'account'],
    [4000, 'cash'],
  ]);
  expect(sale.text).toEndWith('Their credit covered a part, and they paid €40 in cash.');
  expect([await standingOf(), (await side_event.cashUp()).cash.expected]).toEqual([{ credit: 0, owed: 0 }, 4000]);

  const { text } = await side_event.do('undo', { action_id: sale.action_id });
  expect(text).toEndWith("€10 goes back to Cy's account. Refund €40 to Cy.");
  expect([await standingOf(), (await side_event.cashUp()).cash.expected]).toEqual([{ credit: 1000, owed: 0 }, 0]);
});

test("a re-entry can pay for tonight's first entry as well", async () => {
  await using door = await aDoor();
  const { ann, bob, cy } = door.ids;
  for (const player_id of [ann, bob, cy]) await door.buyIn({ player_id, method: 'later' });
  await door.tonight.finish(ann);
  const { action_id } = await door.tonight.do('re-entry', { player_id: ann, debts: 8000 });
  expect(await door.standing()).toEqual({ ...UNPAID, owed: 0, pool: 20_000, box: 13_000 });
  await door.tonight.do('undo', { action_id });
  expect(await door.standing()).toEqual({ ...UNPAID, owed: 8000, pool: 15_000 });
});

test('an amount that cannot be right is refused with its cause, and changes nothing', async () => {
  await using door = await aDoor();
  for (const [fields, detail] of [
    [{ debts: 3001 }, 'Ann owes only €30.'],
    [{ debts: 3000, method: 'later' }, "Old debts can't be paid with Later"],
    [{ dues: { price: 1500 } }, 'The dues are now €20.'],
    [{ from_credit: 5000 }, 'It must be less than the total, €50.'],
    [{ from_credit: 100, method: 'later' }, 'The rest must be paid by cash, card or transfer'],
    [{ debts: 3000, side_pots: [{ name: 'High hand' }] }, 'High hand'],
  ])
    expect((await door.attempt('buy-in', { player_id: door.ids.ann, ...fields })).detail).toContain(detail);
  expect(await door.standing()).toEqual(UNPAID);
});
