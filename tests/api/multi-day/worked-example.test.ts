import { expect, test } from 'bun:test';
import { aServer } from '../../kit/box.ts';
import { expectSound, inEventAccount } from './kit.ts';

const CONFIG = {
  buy_in: { price: 11_000, chips: 20_000, rake: [{ category: 'house', amount: 1000 }] },
  guarantee: 1_200_000,
};

test('flights of 40 and 60 have one overlay, and a player who bags twice carries their best stack', async () => {
  await using box = await aServer();
  const { admin } = box;
  const body = { name: 'Main Event', template_id: 'standard', config: CONFIG, flights: ['1A', '1B'] };
  const { flight_ids, final_id } = await admin.post('/multi-day-events', body);
  const [first, second, final] = [...flight_ids, final_id].map((id) => `/tournaments/${id}`);
  const ids = [];
  for (let number = 0; number < 99; number++) ids.push((await admin.post('/players', { name: `P${number}` })).id);

  async function play(path, player_ids, stacks) {
    for (const player_id of player_ids) await admin.post(`${path}/buy-in`, { player_id });
    await admin.post(`${path}/clock/start`);
    for (const player_id of player_ids.slice(stacks.length))
      await admin.post(`${path}/bust`, { players: [{ player_id }] });
    await admin.post(`${path}/bag`, {
      counts: stacks.map((chips, index) => ({ player_id: player_ids[index], chips })),
    });
  }
  await play(first, ids.slice(0, 40), [90_000, ...Array(5).fill(142_000)]);
  expect((await admin.send('POST', `${final}/clock/start`)).body).toMatchObject({
    status: 409,
    code: 'flights_in_play',
  });
  await play(second, [ids[0], ...ids.slice(40)], [150_000, ...Array(8).fill(131_250)]);

  const views = await Promise.all([first, second, final].map((path) => admin.get(path)));
  const money = { collected: 1_100_000, rake: 100_000, bounty_pool: 0, overlay: 200_000, prize_pool: 1_200_000 };
  for (const view of views) expect(view).toMatchObject({ money, payouts: views[2].payouts });
  expect(views.map(({ status, chips_in_play }) => [status, chips_in_play])).toEqual([
    ['bagged', 800_000],
    ['bagged', 1_200_000],
    ['registering', 1_910_000],
  ]);
  const { players, payouts } = views[2];
  expect(players).toHaveLength(14);
  expect(players.find(({ player_id }) => player_id === ids[0]).chips).toBe(150_000);
  expect(new Set(players.map(({ table_id, seat }) => `${table_id} ${seat}`)).size).toBe(14);
  expect(inEventAccount(box)).toBe(1_000_000);

  await admin.post(`${final}/clock/start`);
  for (const { player_id } of players.slice(1).reverse())
    await admin.post(`${final}/bust`, { players: [{ player_id }] });
  const closed = await admin.get(final);
  expect(closed).toMatchObject({ status: 'completed', money });
  expect(closed.players.slice(0, 14).map(({ place, prize }) => [place, prize])).toEqual(
    players.map((_, index) => [index + 1, payouts[index]?.amount ?? 0]),
  );
  expect(inEventAccount(box)).toBe(0);
  expect(box.sql("SELECT amount FROM ledger_balances WHERE account_kind = 'house'")).toEqual([{ amount: -100_000 }]);
  expectSound(box);
});
