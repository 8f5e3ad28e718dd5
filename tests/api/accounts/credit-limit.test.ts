import { expect, test } from 'bun:test';
import { aClub } from '../../kit/club.ts';
import { aFee } from '../../kit/config.ts';

const CONFIG = {
  ...{ rebuy: aFee(5000), re_entry: aFee(5000), add_on: aFee(5000), late_registration: {} },
  side_pots: [{ name: 'Last longer', kind: 'last_longer', price: 2000 }],
};

/** The limit is 60. Ann and Di owe 50 each from another night, and Ann, Bob and Cy are playing tonight. */
async function aClubWithLimit() {
  const club = await aClub();
  const { ann, bob, cy, di } = club.ids;
  await club.admin.sendOrThrow('PUT', '/venue/credit-limit', { amount: 6000 });
  await club.aNight({
    entries: [
      [ann, 'later'],
      [di, 'later'],
    ],
  });
  club.tonight = await club.aNight({ config: CONFIG, entries: [[ann], [bob], [cy]] });
  club.floor = await club.box.signInNewOperator('Flo', 'floor');
  return club;
}

test('past the credit limit, every way to pay later needs an admin', async () => {
  await using club = await aClubWithLimit();
  const { admin, floor, tonight } = club;
  const { ann, di } = club.ids;
  const { id: kind_id } = await admin.post('/membership-kinds', { name: 'Year', price: 2000, period: { months: 12 } });
  const [{ payment_id }] = (await admin.get(`${tonight.path}/players/${ann}`)).payments;
  const method = 'later';
  const expectOnlyAdmin = async (path, body) => {
    const { status, body: problem } = await floor.send('POST', path, body);
    expect([path, status, problem.code]).toEqual([path, 403, 'over_credit_limit']);
    const { action_id } = await admin.post(path, body);
    await admin.post(path.startsWith('/players') ? '/venue/undo' : `${tonight.path}/undo`, { action_id });
  };
  await expectOnlyAdmin(`${tonight.path}/buy-in`, { player_id: di, method });
  await expectOnlyAdmin(`${tonight.path}/buy-in-many`, { player_ids: [di], method });
  await expectOnlyAdmin(`${tonight.path}/edit-payment`, { payment_id, method });
  await expectOnlyAdmin(`${tonight.path}/side-pot/join`, { name: 'Last longer', player_id: ann, method });
  await expectOnlyAdmin(`/players/${ann}/membership/dues`, { kind_id, method });
  await tonight.do('clock/start');
  await expectOnlyAdmin(`${tonight.path}/add-on`, { player_id: ann, method });
  await expectOnlyAdmin(`${tonight.path}/bust`, { players: [{ player_id: ann, rebuy: true }], method });
  await tonight.do('bust', { players: [{ player_id: ann }] });
  await expectOnlyAdmin(`${tonight.path}/rebuy`, { player_id: ann, method });
  await expectOnlyAdmin(`${tonight.path}/re-entry`, { player_id: ann, method });
  expect(await club.balanceOf(ann)).toBe(-5000);
});

test('a player may owe exactly the limit, and it never stops an undo or a correction that adds no debt', async () => {
  await using club = await aClubWithLimit();
  const { admin, floor, tonight } = club;
  const { di } = club.ids;
  const buyIn = () => floor.send('POST', `${tonight.path}/buy-in`, { player_id: di, method: 'later' });
  await club.payIn(di, 3999);
  expect((await buyIn()).body.detail).toStartWith('Di would owe €60.01, and the credit limit is €60.');
  const payment = await club.payIn(di, 1);
  const { action_id } = (await buyIn()).body;
  await floor.post('/venue/undo', { action_id: payment.action_id });
  const [{ payment_id }] = (await admin.get(`${tonight.path}/players/${di}`)).payments;
  await floor.post(`${tonight.path}/edit-payment`, { payment_id, chips: 900 });
  const refund = await floor.post(`${tonight.path}/undo`, { action_id });
  await floor.post(`${tonight.path}/undo`, { action_id: refund.action_id });
  expect(await club.balanceOf(di)).toBe(-6001);
});

test('the app is told the limit, which keeps its figure in a new currency and can be taken off', async () => {
  await using club = await aClubWithLimit();
  const { admin, floor, tonight } = club;
  await admin.sendOrThrow('PUT', '/venue', { ...(await admin.get('/venue')), currency: 'JPY' });
  expect((await floor.get('/auth/session')).credit_limit).toEqual({ amount: 60, currency: 'JPY' });
  const buyIn = () => floor.send('POST', `${tonight.path}/buy-in`, { player_id: club.ids.di, method: 'later' });
  expect((await buyIn()).status).toBe(403);
  await admin.sendOrThrow('PUT', '/venue/credit-limit', { amount: null });
  expect((await buyIn()).status).toBe(200);
});
