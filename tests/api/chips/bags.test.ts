import { expect, test } from 'bun:test';
import { aServer } from '../../kit/box.ts';
import { tablesOf } from '../../kit/config.ts';
import { printedTextOf } from '../../kit/escpos-reader.ts';
import { aPrinter } from '../../kit/fake-printer.ts';
import { bagBoth, twoFlights } from '../multi-day/kit.ts';

const STACKS = [30_000, 20_500, 9500];

async function aStartedNight({ admin }) {
  const { path, player_ids } = await admin.tournamentWith(['Ann', 'Bob', 'Cy'], { tables: tablesOf(9) });
  await admin.post(`${path}/clock/start`);
  return { path, player_ids, counts: player_ids.map((player_id, index) => ({ player_id, chips: STACKS[index] })) };
}

test('each bag has a slip, which the receipt printer prints', async () => {
  using printer = await aPrinter();
  await using box = await aServer();
  const { admin } = box;
  const { path, player_ids, counts } = await aStartedNight(box);
  const print = () => admin.send('POST', `${path}/slips/${player_ids[1]}/print`);
  expect((await admin.get(`${path}/slips`)).items).toEqual([]);
  expect((await print()).body.code).toBe('not_bagged');

  await admin.post(`${path}/bag`, { counts });
  await admin.post(`${path}/bag/resume-time`, { local: { day: '2099-03-14', time: '14:00' } });
  const { players } = await admin.get(path);
  const { items } = await admin.get(`${path}/slips`);
  expect(items.map(({ title }) => title)).toEqual(players.toSorted((a, b) => a.seat - b.seat).map(({ name }) => name));
  expect((await print()).body.code).toBe('no_printer');

  await admin.sendOrThrow('PUT', '/venue/receipts', { mode: 'print', paper_mm: 80, printer: printer.address });
  expect((await print()).status).toBe(200);
  const [job] = await printer.jobs(1);
  expect(printedTextOf(job).join(' ')).toMatch(
    RegExp(`Friday Freezeout Bob Chips 20,500 .*Table 1 +Seat ${players[1].seat} Play resumes .*14:00 Bagged .*Signed`),
  );
});

test("a slip leads with the player's head", async () => {
  await using box = await aServer();
  const { admin } = box;
  const { path, player_ids } = await admin.tournamentWith(['Ann', 'Bob', 'Cy'], {
    buy_in: { price: 10_000, bounty: 4000, chips: 1000 },
    bounty: { mode: 'progressive' },
  });
  const [ann, bob, cy] = player_ids;
  await admin.post(`${path}/clock/start`);
  await admin.post(`${path}/bust`, { players: [{ player_id: cy, hitman_ids: [ann] }] });
  await admin.post(`${path}/bag`, { counts: [ann, bob].map((player_id) => ({ player_id, chips: 1500 })) });
  const { items } = await admin.get(`${path}/slips`);
  expect(Object.fromEntries(items.map(({ title, rows }) => [title, rows[0][0]]))).toEqual({
    Ann: expect.stringMatching(/^On their head: .60$/),
    Bob: expect.stringMatching(/^On their head: .40$/),
  });
});

test('rows leave out a count and an extra prize that they do not have', async () => {
  await using box = await aServer();
  const { path } = await aStartedNight(box);
  const [row] = (await box.admin.get(path)).players;
  expect(row).toMatchObject({ ticket: 0, chips: null });
  for (const field of ['extra_prize', 'counted_at_ms', 'is_count_current']) expect(row).not.toHaveProperty(field);
});

test('a device that has not seen the last count cannot bag, since its gap is wrong', async () => {
  await using box = await aServer();
  const { admin } = box;
  const { path, counts } = await aStartedNight(box);
  await admin.post(`${path}/clock/pause`);
  await admin.post(`${path}/count-chips`, { counts });
  await admin.post(`${path}/count-chips`, { counts: [{ ...counts[0], chips: 3000 }] });
  const { body } = await admin.send('POST', `${path}/bag`, { seen: { counted: 60_000, chips_in_play: 60_000 } });
  expect(body).toMatchObject({ status: 409, detail: expect.stringContaining('Check the gap again') });
});

test('a count that waited on its device is as old as its tap, and is not bagged if play went on', async () => {
  await using box = await aServer();
  const { admin } = box;
  const { path, counts } = await aStartedNight(box);
  const { seq, clock } = await admin.get(path);
  box.time.pass(120_000);
  await admin.post(`${path}/clock/pause`);
  await admin.post(`${path}/count-chips`, {
    counts,
    late: { at_ms: clock.server_time_ms, seq, sender: 'a phone away' },
  });
  const { players, public_key } = await admin.get(path);
  expect(players[0]).toMatchObject({ chips: 30_000, counted_at_ms: clock.server_time_ms });
  expect(players[0]).not.toHaveProperty('is_count_current');
  expect((await admin.send('POST', `${path}/bag`)).body.code).toBe('counts_missing');
  const { items } = await admin.get(`/public/${public_key}/players`);
  expect(items.find(({ name }) => name === 'Ann')).toMatchObject({
    chips: 30_000,
    counted_at_ms: clock.server_time_ms,
  });

  const commandsIn = async (query) => (await admin.get(`${path}/activity${query}`)).items.map(({ command }) => command);
  expect(await commandsIn('?limit=1')).toEqual(['count-chips']);
  expect(await commandsIn('?limit=1&counts=hide')).toEqual(['clock/pause']);
});

test('a count that waited while another device bagged corrects no bag unasked', async () => {
  await using box = await aServer();
  const { admin } = box;
  const { path, counts } = await aStartedNight(box);
  await admin.post(`${path}/clock/pause`);
  await admin.post(`${path}/count-chips`, { counts });
  const { seq, clock } = await admin.get(path);
  await admin.post(`${path}/bag`);
  const { body } = await admin.send('POST', `${path}/count-chips`, {
    counts: [{ ...counts[0], chips: 77_000 }],
    late: { at_ms: clock.server_time_ms, seq, sender: 'a phone away' },
  });
  expect(body).toMatchObject({ status: 409, detail: expect.stringContaining('The chips were bagged') });
});

test('a bagged tournament is still unfinished after a night and a restart, and goes on from where it stood', async () => {
  await using box = await aServer();
  const { path, counts } = await aStartedNight(box);
  box.time.pass(60_000);
  await box.admin.post(`${path}/bag`, { counts });
  const { clock } = await box.admin.get(path);
  box.time.pass(14 * 3_600_000);
  await box.restart();
  const { admin } = box;
  expect((await admin.get('/tournaments')).items).toMatchObject([{ status: 'bagged', timing: 'now', players_left: 3 }]);
  expect(await admin.get(path)).toMatchObject({ status: 'bagged', outage_since_ms: null });
  const resumed = await admin.post(`${path}/clock/resume`);
  expect(resumed).toMatchObject({ state: 'running', remaining_ms: clock.remaining_ms });
});

test("a flight's slips say when and where the final day is played, and its bags stay in the grid to be corrected", async () => {
  await using box = await aServer();
  const { admin } = box;
  const event = await twoFlights(box);
  const { b, final, Ann, Ed } = event;
  await final.do('plan-start', { local: { day: '2099-03-14', time: '14:00' } });
  await bagBoth(event);
  const textOfSlip = async (id) =>
    (await admin.get(`${b.path}/slips`)).items
      .find(({ player_id }) => player_id === id)
      .rows.flat()
      .join(' ');
  const { seat } = (await admin.get(final.path)).players.find(({ player_id }) => player_id === Ed);
  expect(await textOfSlip(Ed)).toMatch(
    RegExp(`^Final day: Table \\d, seat ${seat} +Play resumes .*14:00 Bagged at Table \\d, seat \\d .*Signed`),
  );
  expect(await textOfSlip(Ann)).toContain('Their stack from 1A plays instead');

  await b.do('count-chips', { counts: [{ player_id: Ann, chips: 2600 }] });
  expect(await textOfSlip(Ann)).not.toContain('instead');
  const row = (await admin.get(b.path)).players.find(({ player_id }) => player_id === Ann);
  expect(row).toMatchObject({ status: 'active', seat: expect.any(Number), chips: 2600 });
});
