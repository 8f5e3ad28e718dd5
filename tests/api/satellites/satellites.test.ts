import { expect, test } from 'bun:test';
import { verifyStore } from '../../../src/store/verify-store.ts';
import { aServer } from '../../kit/box.ts';

test("a ticket value alone makes a satellite, whose ticket is on its winner's row, the public page and their statistics", async () => {
  await using box = await aServer();
  const { path, player_ids } = await box.admin.tournamentWith(['Ann Ash', 'Bob Baker', 'Cy Cole'], {
    payouts: { ticket_value: 7000 },
    extra_prizes: [{ place: 3, name: 'The Cy Cole spoon' }],
  });
  const [ann, , cy] = player_ids;
  await box.admin.post(`${path}/clock/start`);
  await box.admin.post(`${path}/bust`, { players: [{ player_id: cy }] });

  const { status, players, public_key } = await box.admin.get(path);
  expect(status).toBe('completed');
  const won = [
    { place: 1, ticket: 7000, prize: 0 },
    { place: 1, ticket: 7000, prize: 0 },
    { place: 3, ticket: 0, prize: 1000, extra_prize: 'The Cy Cole spoon' },
  ];
  expect(players).toMatchObject(won);
  expect((await box.client().get(`/public/${public_key}`)).finishers).toMatchObject(won);
  expect(await box.admin.get(`/players/${ann}/statistics`)).toMatchObject({
    wins: 1,
    cashes: 1,
    money: [{ won: 7000, profit: 2000 }],
  });

  await box.admin.post(`${path}/settle`, { players: [{ player_id: cy }] });
  await box.admin.post(`/players/${cy}/erase`);
  expect((await box.admin.get(path)).players[2].extra_prize).toBe('The … spoon');
  expect(verifyStore(box.store).faults).toEqual([]);
});
