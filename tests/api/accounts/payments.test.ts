import { expect, test } from 'bun:test';
import { verifyStore } from '../../../src/store/verify-store.ts';
import { aClub } from '../../kit/club.ts';

test('a payment clears the oldest debts first, on one receipt, and the rest is credit', async () => {
  await using club = await aClub();
  const { ann, bob } = club.ids;
  const last_week = await club.aNight({ price: 3000, entries: [[ann, 'later'], [bob]] });
  await last_week.finish(ann);
  await club.nextWeek();
  const tonight = await club.aNight({ entries: [[ann, 'later'], [bob]] });
  expect(await club.balanceOf(ann)).toBe(-8000);

  const { receipt_numbers } = await club.payIn(ann, 4000);
  expect(receipt_numbers).toHaveLength(1);
  expect([(await last_week.cashUp()).owed_by_players, (await tonight.cashUp()).owed_by_players]).toEqual([0, 4000]);
  expect((await last_week.cashUp()).cash.expected).toBe(3000);
  await club.payIn(ann, 5000, 'card');
  expect(await club.balanceOf(ann)).toBe(1000);
  expect(verifyStore(club.box.store).faults).toEqual([]);
});

test('a payment is undone in every night that it settled with, and is put back only while those debts are open', async () => {
  await using club = await aClub();
  const { ann, bob } = club.ids;
  const night = await club.aNight({ entries: [[ann, 'later'], [bob]] });
  const undone = await club.undo(await club.payIn(ann, 6000));
  expect(await club.balanceOf(ann)).toBe(-5000);
  const undone_again = await club.undo(await club.undo(undone));
  await night.do('settle', { players: [{ player_id: ann }] });
  const { body } = await club.admin.send('POST', '/venue/undo', { action_id: undone_again.action_id });
  expect([body.code, await club.balanceOf(ann)]).toEqual(['changed_since', 0]);
  expect(verifyStore(club.box.store).faults).toEqual([]);
});

test('credit is spent once, and a deposit that has been spent is not undone', async () => {
  await using club = await aClub();
  const { ann } = club.ids;
  const deposit = await club.payIn(ann, 6000);
  const nights = [await club.aNight(), await club.aNight()];
  const sales = nights.map(({ path }) =>
    club.admin.send('POST', `${path}/buy-in`, { player_id: ann, method: 'account' }),
  );
  expect((await Promise.all(sales)).map(({ status }) => status).sort()).toEqual([200, 409]);
  const { body } = await club.admin.send('POST', '/venue/undo', { action_id: deposit.action_id });
  expect([body.code, await club.balanceOf(ann)]).toEqual(['credit_short', 1000]);
});

test('winnings are credit only once they are put to account, and a correction makes a debt of what was paid', async () => {
  await using club = await aClub();
  const { ann, bob } = club.ids;
  const night = await club.aNight({ entries: [[ann], [bob]] });
  const last_bust = await night.finish(bob);
  expect(await club.balanceOf(ann)).toBe(0);
  await night.do('settle', { players: [{ player_id: ann }], method: 'account' });
  expect(await club.balanceOf(ann)).toBe(10_000);
  await night.do('undo', { action_id: last_bust.action_id });
  await night.do('bust', { players: [{ player_id: ann }] });
  expect(club.box.venue.books.lookups.accountOf(ann, 'EUR')).toMatchObject({
    credit: 10_000,
    debts: [{ purpose: 'prize', amount: 10_000 }],
  });
  await club.payIn(ann, 10_000, 'account');
  expect(club.box.venue.books.lookups.accountOf(ann, 'EUR')).toEqual({ credit: 0, debts: [], winnings: [] });
  expect(verifyStore(club.box.store).faults).toEqual([]);
});

test('a bounty that was paid for a bust that is undone is owed at once', async () => {
  await using club = await aClub();
  const { ann, bob, cy } = club.ids;
  const config = { buy_in: { price: 5000, chips: 1000, bounty: 1000 }, bounty: { mode: 'fixed' } };
  const night = await club.aNight({ config, entries: [[ann], [bob], [cy]] });
  await night.do('clock/start');
  const { action_id } = await night.do('bust', { players: [{ player_id: bob, hitman_ids: [ann] }] });
  await night.do('settle', { players: [{ player_id: ann }] });
  await night.do('undo', { action_id });
  expect(await club.balanceOf(ann)).toBe(-1000);
  await night.do('bust', { players: [{ player_id: cy, hitman_ids: [ann] }] });
  expect(await club.balanceOf(ann)).toBe(0);
});
