import { expect, test } from 'bun:test';
import { sum } from '../../../src/rules/core/sums.ts';
import { auditFolder } from '../../kit/audit.ts';
import { aServer } from '../../kit/box.ts';

const CONFIG = {
  buy_in: { price: 5000, chips: 1000, bounty: 2000 },
  bounty: { mode: 'mystery', rounding_unit: 500, from_players_left: 4 },
};

/** Plays five down to three, with a draw waiting for Ann. */
async function withADraw(box) {
  const { admin } = box;
  const { path, player_ids } = await admin.tournamentWith(['Ann', 'Bob', 'Cy', 'Di', 'Ed'], CONFIG);
  const bust = (index, hitman) =>
    admin.post(`${path}/bust`, { players: [{ player_id: player_ids[index], hitman_ids: [player_ids[hitman]] }] });
  await admin.post(`${path}/clock/start`);
  await bust(4, 0);
  await bust(3, 0);
  return { path, player_ids, bust };
}

test('before a draw, no view and no row of the journal has the amounts in any order but by size', async () => {
  await using box = await aServer();
  const { path, player_ids } = await withADraw(box);
  const { envelopes, mystery, public_key } = await box.admin.get(path);
  expect(envelopes).toEqual([5000, 2000, 1500, 1500].map((amount) => ({ amount, opened: false })));
  expect(mystery.draws).toEqual([{ owner_id: player_ids[3], player_ids: [player_ids[0]] }]);
  expect((await box.client().get(`/public/${public_key}`)).mystery).toEqual({
    has_begun: true,
    from_players_left: 4,
    waits_for_entry: false,
    begun_at_ms: expect.any(Number),
    pool: 10_000,
    in_deal: 0,
    left: [
      { amount: 5000, count: 1 },
      { amount: 2000, count: 1 },
      { amount: 1500, count: 2 },
    ],
    reveals: [],
  });
  const events = box.sql('SELECT events FROM journal').flatMap((row) => JSON.parse(row.events));
  expect(events.filter(({ type }) => type?.startsWith('mystery.'))).toEqual([
    { type: 'mystery.begun', from_players_left: 4 },
    { type: 'mystery.filled', amounts: [5000, 2000, 1500, 1500] },
    { type: 'mystery.changes_announced', closes_entry: true, held: [], awaited_ids: [] },
    { type: 'mystery.draws_announced', draws: mystery.draws },
  ]);
  const preview = await box.admin.send('POST', `${path}/open-envelope/preview`, { player_id: player_ids[0] });
  expect(preview.status).toBe(404);
});

test('a repeated request gets the same envelope, and the books add up while draws wait past the close', async () => {
  await using box = await aServer();
  const { admin } = box;
  const { path, player_ids, bust } = await withADraw(box);
  const [ann, bob] = player_ids;
  await bust(2, 0);
  const once = { 'Idempotency-Key': 'first-draw' };
  const openOnce = async () =>
    (await admin.send('POST', `${path}/open-envelope`, { player_id: ann }, once)).body.amount;
  const first = await openOnce();
  expect(await openOnce()).toBe(first);
  await bust(0, 1);
  expect((await admin.get(path)).status).toBe('completed');
  auditFolder(box.folder);

  const amounts = [first];
  for (const player_id of [ann, bob, bob])
    amounts.push((await admin.post(`${path}/open-envelope`, { player_id })).amount);
  const { players, envelopes } = await admin.get(path);
  expect(players.map(({ bounty_won }) => bounty_won)).toEqual([
    sum(amounts.slice(0, 2)),
    sum(amounts.slice(2)),
    0,
    0,
    0,
  ]);
  expect(envelopes).toEqual(amounts.toSorted((a, b) => b - a).map((amount) => ({ amount, opened: true })));
  expect((await admin.send('POST', `${path}/open-envelope`, { player_id: bob })).body.code).toBe('no_draw');
  await admin.post(`${path}/settle`, { players: [{ player_id: ann }, { player_id: bob }] });
  expect(await admin.get(`${path}/cash-up`)).toMatchObject({ owed_to_players: 0, still_to_win: 0 });
  auditFolder(box.folder);
});
