import { expect, test } from 'bun:test';
import { REQUESTS_AN_ADDRESS } from '../../../src/server/http/limits.ts';
import { aServer, PIN } from '../../kit/box.ts';

test("a flood is turned away, and the staff at the flood's own address still sign in and work", async () => {
  await using box = await aServer();
  const ask = async () => {
    for (let count = 0; count < REQUESTS_AN_ADDRESS.at_once / 10; count++)
      await (await fetch(`${box.address}/api/v1/venue`)).bytes();
  };
  await Promise.all(Array.from({ length: 10 }, ask));
  const { status, headers } = await box.client().send('GET', '/box');
  expect([status, headers.get('retry-after')]).toEqual([429, '1']);
  const admin = await box.client().signedInAs('Ada', PIN);
  expect((await admin.send('POST', '/players', { name: 'Ann' })).status).toBe(200);
  box.time.pass(1000);
  expect((await box.client().send('GET', '/box')).status).toBe(200);
});
