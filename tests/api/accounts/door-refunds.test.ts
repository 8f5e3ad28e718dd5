import { expect, test } from 'bun:test';
import { verifyStore } from '../../../src/store/verify-store.ts';
import { aFee } from '../../kit/config.ts';
import { MINUTE } from '../../kit/fake-time.ts';
import { takingsOf } from '../../kit/reports.ts';
import { nameTills, openTill } from '../../kit/tills.ts';
import { aMembersClub } from '../membership/members-club.ts';

const TONIGHT = '2026-03-13';
const NO_FLOW = [0, 0];

/** Ann owes 30 from last week, dues are 20, and tonight costs 50. */
async function aDoor(config) {
  const club = await aMembersClub();
  const { ann, bob } = club.ids;
  await (await club.aNight({ price: 3000, entries: [[ann, 'later'], [bob]] })).finish(ann);
  await club.nextWeek();
  const night = await club.aNight({ config });
  return Object.assign(club, {
    night,
    buyIn: (fields) => night.do('buy-in', { player_id: ann, ...fields }),
    takeBack: ({ action_id }, terms) => night.do('undo', { action_id, ...terms }),
    paymentId: async () => (await club.admin.get(`${night.path}/players/${ann}`)).payments[0].payment_id,
    /** Gives Ann's account, and tonight's money in and out, once the books have been checked. */
    async books() {
      expect(verifyStore(club.box.store).faults).toEqual([]);
      const { credit, owed } = await club.accountOf(ann);
      const [cash, card] = (await takingsOf(club.admin, TONIGHT)).methods.map((flow) => [flow.in, flow.out]);
      return { credit, owed, cash, card };
    },
  });
}

test('all that an undo hands back leaves the till that is open now, and the closed one stands', async () => {
  await using door = await aDoor();
  const [a, b] = await nameTills(door.admin, 'A', 'B');
  const first = await openTill(door.admin, a, 10_000);
  const sale = await door.buyIn({ debts: 3000, dues: {} });
  await first.do('close', { counted: 20_000 });
  door.box.time.stall(MINUTE);
  const second = await openTill(door.admin, b, 15_000);
  const standing = async () => [
    (await first.money()).difference,
    (await second.money()).expected,
    await door.statusOf(door.ids.ann),
  ];

  const undo = await door.takeBack(sale);
  expect(await standing()).toEqual([0, 5000, 'none']);
  expect(await door.books()).toEqual({ credit: 0, owed: 3000, cash: [10_000, 10_000], card: NO_FLOW });
  const { lines } = await door.admin.get(`/receipts/${undo.receipt_numbers[0]}`);
  expect(lines.map(({ item }) => item)).toEqual(['refund of buy-in', 'refund of debt paid', 'refund of dues']);
  expect((await door.admin.send('POST', '/venue/undo', { action_id: sale.action_id })).body.code).toBe(
    'already_undone',
  );

  await door.takeBack(undo);
  expect(await standing()).toEqual([0, 15_000, 'member']);
  expect(await door.books()).toEqual({ credit: 0, owed: 0, cash: [10_000, 0], card: NO_FLOW });
});

test('the old debts and the dues go back by the method that is chosen, and as they were paid the next time', async () => {
  await using door = await aDoor();
  const undo = await door.takeBack(await door.buyIn({ debts: 3000, dues: {}, method: 'card' }), { method: 'cash' });
  expect(undo.text).toEndWith('Refund €100 to Ann in cash.');
  expect(await door.books()).toEqual({ credit: 0, owed: 3000, cash: [0, 10_000], card: [10_000, 0] });
  await door.takeBack(await door.takeBack(undo));
  expect(await door.books()).toEqual({ credit: 0, owed: 3000, cash: NO_FLOW, card: [10_000, 10_000] });
});

test("a statement's line names the dues that its undo takes back, and that undo is a void", async () => {
  await using door = await aDoor();
  await door.buyIn({ debts: 3000, dues: {} });
  const [line] = (await door.admin.get(`/players/${door.ids.ann}/account/statement`)).items;
  expect(line).toMatchObject({ text: 'Debt paid (cash) €30 · Dues (cash) €20', amount: 3000 });
  await door.undo(line.undo);
  expect(await door.books()).toEqual({ credit: 0, owed: 3000, cash: [5000, 0], card: NO_FLOW });
});

/** Ann's debt is paid, and she has 1 in credit. */
async function aDoorWithCredit(config) {
  const door = await aDoor(config);
  await door.payIn(door.ids.ann, 3100, 'transfer');
  return door;
}

test.each([
  ['an undo', (_door, { action_id }) => ['undo', { action_id }]],
  ['a refund', async (door, { action_id }) => ['undo', { action_id, payment_id: await door.paymentId() }]],
  ['a cancellation', () => ['cancel', {}]],
])('%s gives 1 back to the credit and 49 to the card, and can be taken back', async (_title, commandFor) => {
  await using door = await aDoorWithCredit();
  const [command, body] = await commandFor(door, await door.buyIn({ from_credit: 100, method: 'card' }));
  expect((await door.night.do(`${command}/preview`, body)).refunds).toMatchObject([
    { method: 'account', amount: 100 },
    { method: 'card', amount: 4900 },
  ]);
  const refund = await door.night.do(command, body);
  expect(await door.books()).toEqual({ credit: 100, owed: 0, cash: NO_FLOW, card: [4900, 4900] });
  const redo = await door.takeBack(refund);
  expect(await door.books()).toEqual({ credit: 0, owed: 0, cash: NO_FLOW, card: [4900, 0] });
  await door.takeBack(redo);
  expect(await door.books()).toEqual({ credit: 100, owed: 0, cash: NO_FLOW, card: [4900, 4900] });
});

test('with a chosen method, all of a purchase that was partly paid from credit goes back by it', async () => {
  await using door = await aDoorWithCredit();
  await door.takeBack(await door.buyIn({ from_credit: 100, method: 'card' }), { method: 'cash' });
  expect(await door.books()).toEqual({ credit: 0, owed: 0, cash: [0, 5000], card: [4900, 0] });
});

test.each([
  [100, [9900, 4900]],
  [5000, [5000, 0]],
  [6000, [4000, 0]],
])(
  '%d from credit goes to the purchase first, whose refund leaves the debt and the dues paid',
  async (credit, card) => {
    await using door = await aDoor();
    const { ann, cy } = door.ids;
    await door.payIn(cy, credit, 'transfer');
    await door.admin.post(`/players/${cy}/merge`, { into_id: ann });
    const sale = await door.buyIn({ debts: 3000, dues: {}, from_credit: credit, method: 'card' });
    await door.takeBack(sale, { payment_id: await door.paymentId() });
    expect(await door.books()).toEqual({ credit: Math.min(credit, 5000), owed: 0, cash: NO_FLOW, card });
    await door.takeBack(sale);
    expect(await door.books()).toEqual({ credit, owed: 3000, cash: NO_FLOW, card: [card[0], card[0]] });
  },
);

test('a cancellation takes a bounty that was paid off what goes back to the card', async () => {
  await using door = await aDoorWithCredit({ buy_in: aFee(5000, { bounty: 1000 }), bounty: { mode: 'fixed' } });
  const { night } = door;
  const { ann, bob, cy } = door.ids;
  await door.buyIn({ from_credit: 100, method: 'card' });
  for (const player_id of [bob, cy]) await door.buyIn({ player_id, method: 'transfer' });
  await night.do('clock/start');
  await night.do('bust', { players: [{ player_id: cy, hitman_ids: [ann] }] });
  await night.do('settle', { players: [{ player_id: ann }] });
  expect((await night.do('cancel')).text).not.toContain('account');
  expect(await door.books()).toEqual({ credit: 0, owed: 0, cash: [0, 1000], card: [4900, 4000] });
  expect((await night.cashUp()).refunds.filter(({ player_id }) => player_id === ann)).toMatchObject([
    { method: 'card', amount: 4000 },
  ]);
});
