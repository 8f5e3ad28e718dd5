import { expect, test } from 'bun:test';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Store } from '../../../src/store/store.ts';
import { verifyStore } from '../../../src/store/verify-store.ts';
import { aNewServer, aServer, sqlIn } from '../../kit/box.ts';
import { aFee } from '../../kit/config.ts';
import { MINUTE } from '../../kit/fake-time.ts';
import { scratchFolder } from '../../kit/felt-process.ts';
import { replicate } from '../../kit/replica.ts';
import { listen } from '../../kit/socket.ts';
import { aFlightReadyToBag, bagBoth, beforeWritingTo, expectSound, playFinal, twoFlights } from './kit.ts';

test("a failure between two days' writes leaves neither, on disk or in memory", async () => {
  await using box = await aServer();
  const { a, final, counts } = await aFlightReadyToBag(box);
  const before = [await a.view(), await final.view()];
  const stop = beforeWritingTo(box.store, final.id, () => {
    throw new Error('The disk has failed');
  });
  expect(await a.refusalOf('bag', { counts })).toMatchObject({ status: 500 });
  stop();
  expect(box.faults.splice(0)).toHaveLength(1);
  expect([await a.view(), await final.view()]).toEqual(before);
  await a.do('bag', { counts });
  expect((await final.view()).field_size).toBe(4);
  expectSound(box);
});

test('verify finds a final day that has lost what a flight told it', async () => {
  await using box = await aServer();
  const { b, final, Bob } = await twoFlights(box);
  await b.do('buy-in', { player_id: Bob });
  for (const { name } of box.sql("SELECT name FROM sqlite_schema WHERE type = 'trigger' AND tbl_name = 'journal'"))
    box.sql(`DROP TRIGGER ${name}`);
  box.sql('DELETE FROM journal WHERE position = (SELECT max(position) FROM journal)');
  expect(verifyStore(box.store).faults).toContain(
    `Tournament ${final.id}: Expected that the final day knows how the flight stands.`,
  );
});

test('the days of an unfinished event come into memory together, and stay while one is used', async () => {
  await using box = await aServer();
  const event = await twoFlights(box);
  await bagBoth(event);
  const before = await event.page();
  await box.restart();
  expect(box.venue.tournaments.loaded).toHaveLength(3);
  expect(await event.page()).toEqual(before);
  await event.final.do('clock/start');
  box.time.pass(3 * MINUTE);
  expect(box.venue.tournaments.loaded).toHaveLength(3);
});

test("a sale in one flight reaches the other's screens, and its own only once", async () => {
  await using box = await aServer();
  const { a, b, Bob } = await twoFlights(box);
  const { public_key, seq } = await a.view();
  const [staff, tv, own] = await Promise.all(
    [`${a.path}/live`, `/public/${public_key}/live`, `${b.path}/live`].map((path) => listen(box.admin, path)),
  );
  await b.do('buy-in', { player_id: Bob });
  expect(await staff.received('event.update')).toMatchObject([{ seq, data: { money: { prize_pool: 900 } } }]);
  expect((await tv.received('snapshot')).map(({ data }) => data.prize_pool)).toEqual([800, 900]);
  expect(await own.received('update')).toMatchObject([{ data: { money: { prize_pool: 900 } } }]);
  expect(await own.received('event.update')).toEqual([]);
});

test('a replica follows an event, and shows its pool on a flight', async () => {
  await using box = await aServer();
  await using copy = aNewServer();
  const link = replicate(box, copy);
  const event = await twoFlights(box, { add_on: aFee(100) });
  link.catchUp();
  const path = `/public/${(await event.a.view()).public_key}`;
  const tv = await listen(copy.client(), `${path}/live`);

  await event.b.do('add-on', { player_id: event.Ed });
  link.catchUp();
  expect((await tv.received('snapshot')).map(({ data }) => data.prize_pool)).toEqual([800, 900]);

  await bagBoth(event);
  await playFinal(event);
  link.catchUp();
  expect(await copy.client().get(path)).toMatchObject({ status: 'bagged', event: { final_status: 'completed' } });
  expect(copy.sql('SELECT * FROM ledger_balances')).toEqual(box.sql('SELECT * FROM ledger_balances'));
  expectSound(copy);
});

test('a backup between the days holds the whole event', async () => {
  await using box = await aServer();
  await bagBoth(await twoFlights(box));
  using folder = scratchFolder();
  writeFileSync(join(folder.path, 'felt.db'), (await box.admin.send('GET', '/backup')).body);
  const store = new Store(folder.path);
  expect(verifyStore(store)).toMatchObject({ tournaments: 3, faults: [] });
  store.close();
  expect(sqlIn(folder.path, "SELECT amount FROM ledger_balances WHERE account_kind = 'event'")).toEqual([
    { amount: 800 },
  ]);
});
