import { expect, test } from 'bun:test';
import { verifyStore } from '../../../src/store/verify-store.ts';
import { aMembersClub } from '../membership/members-club.ts';

const codeOf = async (client, path, body) => (await client.send('POST', path, body)).body.code;

test("dues that were paid can't be undone for the sake of those that a merged record owes", async () => {
  await using club = await aMembersClub();
  const { ann, bob } = club.ids;
  const { action_id } = await club.sellDues(ann, { method: 'later' });
  await club.payIn(ann, 2000);
  const bobs = await club.sellDues(bob, { method: 'later' });
  await club.admin.post(`/players/${ann}/merge`, { into_id: bob });
  expect(await codeOf(club.admin, '/venue/undo', { action_id })).toBe('changed_since');
  await club.undo(bobs);
  expect(await club.accountOf(bob)).toMatchObject({ balance: 0, debts: [] });
});

test('dues at the door go to the record that a merge kept, whichever one entered', async () => {
  await using club = await aMembersClub();
  const { ann, bob, cy, di } = club.ids;
  const night = await club.aNight({ config: { rebuy: { price: 5000, chips: 1000 } }, entries: [[ann], [cy], [di]] });
  await club.admin.post(`/players/${ann}/merge`, { into_id: bob });
  await night.finish(ann);
  expect((await night.do('rebuy', { player_id: bob, dues: {} })).receipt_numbers).toHaveLength(1);
  await club.admin.post(`/players/${ann}/unmerge`);
  expect([await club.statusOf(ann), await club.statusOf(bob)]).toEqual(['none', 'member']);
});

/** Bob has spent 50 of Ann's credit under a merge, which has been undone. */
async function aClubWithAnOverdraft() {
  const club = await aMembersClub();
  const { ann, bob } = club.ids;
  await club.payIn(ann, 5000);
  await club.admin.post(`/players/${ann}/merge`, { into_id: bob });
  await club.aNight({ entries: [[bob, 'account']] });
  await club.admin.post(`/players/${ann}/unmerge`);
  return club;
}

test('credit that was overspent is paid like any debt, though not from credit, and the payment can be undone', async () => {
  await using club = await aClubWithAnOverdraft();
  const { bob } = club.ids;
  const refusal = await club.admin.send('POST', `/players/${bob}/account/payments`, {
    amount: 5000,
    method: 'account',
  });
  expect(refusal.body.detail).toBe('Bob has €0 in credit, which is €50 too little to pay for that.');

  const paid = await club.payIn(bob, 5000);
  expect([paid.text, await club.balanceOf(bob)]).toEqual(['Bob paid €50.', 0]);
  const undone = await club.undo(paid);
  expect(await club.accountOf(bob)).toMatchObject({ credit: 0, owed: 5000 });

  const more = await club.payIn(bob, 8000);
  expect(await codeOf(club.admin, '/venue/undo', { action_id: undone.action_id })).toBe('changed_since');
  await club.undo(more);
  expect(await club.balanceOf(bob)).toBe(-5000);
  expect(verifyStore(club.box.store).faults).toEqual([]);
});

test('credit that was overspent counts towards the credit limit, and can be written off', async () => {
  await using club = await aClubWithAnOverdraft();
  const { bob } = club.ids;
  await club.admin.sendOrThrow('PUT', '/venue/credit-limit', { amount: 6000 });
  const floor = await club.box.signInNewOperator('Flo', 'floor');
  expect(await codeOf(floor, `/players/${bob}/membership/dues`, { method: 'later' })).toBe('over_credit_limit');

  const write_off = await club.writeOff(bob, 5000);
  expect([write_off.text, await club.balanceOf(bob)]).toEqual(['€50 that Bob owed was written off.', 0]);
  await club.undo(write_off);
  expect((await club.admin.get('/accounts')).totals).toMatchObject([{ credit: 5000, owed: 5000 }]);
});

test('winnings can be set against credit that was overspent, and that can be undone', async () => {
  await using club = await aClubWithAnOverdraft();
  const { bob, cy } = club.ids;
  await (await club.aNight({ price: 2000, entries: [[bob], [cy]] })).finish(cy);
  const set_off = await club.withdraw(bob, 4000, { source: 'winnings', against_debts: true });
  expect(await club.accountOf(bob)).toMatchObject({ owed: 1000, unpaid_winnings: 0 });
  await club.undo(set_off);
  expect(await club.accountOf(bob)).toMatchObject({ owed: 5000, unpaid_winnings: 4000 });
});
