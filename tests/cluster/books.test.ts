import { expect, test } from 'bun:test';
import { eventually } from '../kit/eventually.ts';
import { aNatsServer } from '../kit/nats.ts';
import { ADMIN, aMainBox, aReplicaOf, expectSameData } from './boxes.ts';
import { holdsErasedName } from './erased-name.ts';

test('the books reach a live replica and a fresh one, lose an erased name, and go on after a promotion', async () => {
  await using nats = await aNatsServer();
  await using main = await aMainBox(nats.url);
  await using standby = await aReplicaOf(main, nats.url);
  const { api } = main;
  const { id: zeb } = await api.post('/players', { name: 'Zebedee Quill' });
  const { id: bob } = await api.post('/players', { name: 'Bob' });
  await api.post('/membership-kinds', { name: 'Full', price: 2000, period: { months: 12 } });
  const config = { buy_in: { price: 5000, chips: 1000 } };
  const [first, second] = [await api.tournamentWith([], config), await api.tournamentWith([], config)];
  await api.post(`${first.path}/buy-in`, { player_id: zeb, method: 'later', dues: {} });
  await api.post(`${second.path}/buy-in`, { player_id: zeb, debts: 500 });
  await api.post(`/players/${zeb}/account/write-offs`, { amount: 500, reason: 'Zebedee Quill moved away' });
  const deposit = await api.post(`/players/${bob}/account/payments`, { amount: 5000, method: 'card' });
  await expectSameData(standby, main);
  expect(holdsErasedName(standby)).toBe(true);

  await api.post(`/players/${zeb}/erase`);
  await expectSameData(standby, main);
  await eventually(() => ![nats, main, standby].some(holdsErasedName));
  {
    await using fresh = await aReplicaOf(main, nats.url);
    await expectSameData(fresh, main);
  }

  await main.felt.stop();
  await standby.felt.stop();
  expect([standby.run('promote').status, standby.run('verify').status]).toEqual([0, 0]);
  await standby.start('serve', '--nats', nats.url);
  const promoted = await standby.api.signedInAs(ADMIN.name, ADMIN.pin);
  await promoted.post('/venue/undo', { action_id: deposit.action_id });
  expect((await promoted.get('/accounts')).items).toMatchObject([{ player_id: zeb, balance: -6000 }]);
});
