import { expect, test } from 'bun:test';
import { aServer } from '../../kit/box.ts';
import { DAY, MINUTE } from '../../kit/fake-time.ts';

test('an admin clears a flood from all games in one action, which is undone and redone in one', async () => {
  await using box = await aServer();
  const [{ admin }, phone] = [box, box.client()];
  const games = [];
  for (const days of [1, 8, 15]) {
    const game = { name: 'Game', template_id: 'standard', starts_at_ms: box.time.now().at_ms + days * DAY };
    const path = `/tournaments/${(await admin.post('/tournaments', { ...game, config: { sign_up: {} } })).id}`;
    const sign_ups = `/public/${(await admin.get(path)).public_key}/sign-ups`;
    await phone.post(sign_ups, { name: 'Ann' });
    games.push({ path, sign_ups });
  }
  box.time.stall(MINUTE);
  const since_ms = box.time.now().at_ms;
  for (const { sign_ups } of games.slice(0, 2)) await phone.post(sign_ups, { name: 'Junk' });
  const lists = () =>
    Promise.all(
      games.map(async ({ path }) => {
        const names = (await admin.get(`${path}/sign-ups`)).items.map(({ name }) => name);
        return [...names, (await admin.get(path)).sign_ups.is_open ? 'open' : 'closed'].join(' ');
      }),
    );
  const [flooded, cleared] = [await lists(), ['Ann closed', 'Ann closed', 'Ann open']];
  expect(flooded).toEqual(['Ann Junk open', 'Ann Junk open', 'Ann open']);
  expect((await admin.get('/typed-names')).items.map(({ name }) => name).join()).toBe('Ann,Ann,Ann,Junk,Junk');

  const headers = { 'idempotency-key': crypto.randomUUID() };
  const clear = () => admin.sendOrThrow('POST', '/typed-names/clear', { since_ms, closes: true }, headers);
  const clearing = await clear();
  expect([await clear(), await lists()]).toEqual([clearing, cleared]);
  expect((await admin.send('POST', '/typed-names/clear', { since_ms })).body.code).toBe('nothing_changed');
  const undoing = await admin.post('/typed-names/undo', clearing);
  expect(await lists()).toEqual(flooded);
  expect((await admin.send('POST', '/typed-names/undo', clearing)).body.code).toBe('already_undone');
  await admin.post('/typed-names/undo', undoing);
  expect(await lists()).toEqual(cleared);
});
