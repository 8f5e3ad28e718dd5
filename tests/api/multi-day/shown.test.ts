import { expect, test } from 'bun:test';
import { aServer } from '../../kit/box.ts';
import { bagBoth, playFinal, twoFlights } from './kit.ts';

test("a bagged flight's public rows have no seats, and name the stack that plays in place of one given up", async () => {
  await using box = await aServer();
  const event = await twoFlights(box);
  const { b, Ann, Ed } = event;
  const { public_key } = await b.view();
  const rowOf = (player_id) => box.admin.get(`/public/${public_key}/players/${player_id}`);
  const { bag_b } = await bagBoth(event);

  const through = { table: null, seat: null, is_through: true };
  expect(await rowOf(Ann)).toMatchObject({ ...through, chips: 1500, carries_instead: { flight: '1A', chips: 2500 } });
  expect(await rowOf(Ed)).toMatchObject(through);
  expect(await rowOf(Ed)).not.toHaveProperty('carries_instead');
  expect(await rowOf(event.Gus)).not.toHaveProperty('is_through');

  await b.undo(bag_b);
  expect(await rowOf(Ann)).toMatchObject({ table: expect.any(String), seat: expect.any(Number) });
  expect(await rowOf(Ann)).not.toHaveProperty('is_through');
});

test("once it is over, the event's page names the winner, counts the finalists and has no seats", async () => {
  await using box = await aServer();
  const event = await twoFlights(box);
  await bagBoth(event);
  expect(await event.page()).toMatchObject({ winners: [], finalists: 3 });

  await playFinal(event);
  const { bags, ...page } = await event.page();
  expect(page).toMatchObject({ winners: ['Ann'], finalists: 3, field_size: 7 });
  expect(bags.map(({ seat }) => seat)).toEqual([null, null, null]);
});
