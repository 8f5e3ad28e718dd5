import { expect, test } from 'bun:test';
import { aFee } from '../kit/config.ts';
import { eventually } from '../kit/eventually.ts';
import { aDay, anEvent, playersNamed } from '../kit/multi-day.ts';
import { aNatsServer } from '../kit/nats.ts';
import { listen } from '../kit/socket.ts';
import { ADMIN, aMainBox, aReplicaOf, expectSameData } from './boxes.ts';
import { holdsErasedName } from './erased-name.ts';

/** Cy and Di each win a ticket. Cy spends his in flight 1A, which is then bagged, while the replica shows flight 1B. */
async function playSatelliteAndFlight({ api }, replica) {
  const { Cy, Di, Ed, Flo } = await playersNamed(api, 'Cy', 'Di', 'Ed', 'Flo');
  const config = { buy_in: aFee(1000), payouts: { ticket_value: 2000 } };
  const satellite = aDay(
    api,
    (await api.post('/tournaments', { name: 'Satellite', template_id: 'standard', config })).id,
  );
  await satellite.startWith(Cy, Di, Ed, Flo);
  for (const player_id of [Flo, Ed]) await satellite.bust(player_id);

  const { a, b, final } = await anEvent(api, { buy_in: aFee(2000) });
  const public_path = `/public/${(await b.view()).public_key}`;
  await eventually(async () => (await replica.api.send('GET', public_path)).status === 200);
  const tv = await listen(replica.api, `${public_path}/live`);
  await a.do('buy-in', { player_id: Cy, method: 'ticket' });
  await a.startWith(Ed);
  await a.bag([Cy, 1500], [Ed, 500]);
  await eventually(async () => (await replica.api.get(final.path)).field_size === 2);
  const pools = (await tv.received('snapshot')).map(({ data }) => data.prize_pool);
  expect([pools[0], pools.at(-1)]).toEqual([0, 4000]);
  await tv.close();
  expect((await replica.api.get('/tickets')).items).toMatchObject([{ player_id: Di, value: 2000 }]);
  return { flight: b, holder_id: Di };
}

test('the books, an event and its tickets reach a live replica and a fresh one, lose an erased name, and go on after a promotion', async () => {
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
  // A close makes a backup, and an erasure just after one would wait half a minute to reach it.
  const { flight, holder_id } = await playSatelliteAndFlight(main, standby);
  await expectSameData(standby, main);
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
  await promoted.post(`${flight.path}/buy-in`, { player_id: holder_id, method: 'ticket' });
  expect((await promoted.get(flight.path)).money.prize_pool).toBe(6000);
});
