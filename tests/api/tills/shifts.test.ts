import { expect, test } from 'bun:test';
import { verifyStore } from '../../../src/store/verify-store.ts';
import { aClub } from '../../kit/club.ts';
import { MINUTE } from '../../kit/fake-time.ts';
import { nameTills, openTill } from '../../kit/tills.ts';

/** The club has the tills Front and Bar, which are closed, the cashiers Cas and Kim, and a night with no entries. */
async function aClubWithTills() {
  const club = await aClub();
  const [front, bar] = await nameTills(club.admin, 'Front', 'Bar');
  const cas = await club.box.signInNewOperator('Cas', 'cashier');
  const kim = await club.box.signInNewOperator('Kim', 'cashier');
  const night = await club.aNight();
  const sell = (client, player_id, more) => client.post(`${night.path}/buy-in`, { player_id, ...more });
  return Object.assign(club, { front, bar, cas, kim, night, sell });
}

async function refusalOf(client, path, body) {
  const { status, body: problem } = await client.send('POST', path, body);
  return `${status} ${problem.code}: ${problem.detail}`;
}

const refusalToUndo = (client, { action_id }) => refusalOf(client, '/venue/undo', { action_id });
const expectedIn = (...shifts) => Promise.all(shifts.map(async (shift) => (await shift.money()).expected));

test('a till serves any tournament, takes drops and top-ups, and is closed with a count that shows what is short', async () => {
  await using club = await aClubWithTills();
  const { cas, night, sell, ids } = club;
  const front = await openTill(cas, club.front, 10_000);
  const side = await club.aNight({ name: 'Side', price: 2000 });
  await sell(cas, ids.ann);
  await sell(cas, ids.bob, { method: 'card' });
  await sell(cas, ids.cy, { method: 'later' });
  await cas.post(`${side.path}/buy-in`, { player_id: ids.di });
  await front.do('drop', { amount: 12_000 });
  await front.do('top-up', { amount: 500 });
  const { text } = await front.do('close', { counted: 5000 });

  expect(text).toBe('Front was closed. The count of €50 is €5 short.');
  expect((await cas.get('/shifts')).items).toMatchObject([{ till_name: 'Front', opened_by: { name: 'Cas' } }]);
  expect(await front.money()).toMatchObject({
    methods: [{ in: 7000 }, { in: 5000 }, { in: 0 }],
    ...{ float: 10_000, drops: 12_000, top_ups: 500, expected: 5500, counted: 5000, difference: -500 },
  });
  expect((await cas.get(`${front.path}/receipts`)).items).toMatchObject([
    { number: 4, player_name: 'Di', total: 2000, methods: ['cash'], operator_name: 'Cas' },
    { number: 2, methods: ['card'] },
    { number: 1 },
  ]);
  expect(await night.cashUp()).toMatchObject({
    methods: [{ in: 5000 }, { in: 5000 }, { in: 0 }],
    tills: [{ till_id: front.id, name: 'Front', methods: [{ in: 5000 }, { in: 5000 }, { in: 0 }] }],
    taken_elsewhere: 0,
    cash: { expected: 0 },
  });
  expect(verifyStore(club.box.store).faults).toEqual([]);
});

test('a cashier needs a till only to move money, and only in a venue that has tills', async () => {
  await using club = await aClubWithTills();
  const { cas, admin, night, sell, ids } = club;
  expect(await refusalOf(cas, `${night.path}/buy-in`, { player_id: ids.ann })).toStartWith('409 no_till: Open a till');
  expect((await night.view()).players).toEqual([]);
  await sell(cas, ids.ann, { method: 'later' });
  for (const id of [club.front, club.bar]) await admin.sendOrThrow('DELETE', `/tills/${id}`);
  const { action_id } = await sell(cas, ids.bob);
  expect((await night.cashUp()).cash.expected).toBe(5000);
  await admin.post(`/tills/${club.front}/restore`);
  expect(await refusalOf(cas, `${night.path}/undo/preview`, { action_id })).toStartWith('409 no_till');
});

test("the floor uses the only open till, or else the night's box, and a refund goes back where it came from", async () => {
  await using club = await aClubWithTills();
  const { admin, night, sell, ids } = club;
  const front = await openTill(club.cas, club.front);
  const first = await sell(admin, ids.ann);
  const bar = await openTill(club.kim, club.bar);
  await sell(admin, ids.bob);
  expect([...(await expectedIn(front, bar)), (await night.cashUp()).cash.expected]).toEqual([5000, 0, 5000]);
  await night.do('undo', { action_id: first.action_id });
  expect(await expectedIn(front, bar)).toEqual([0, 0]);

  await admin.post(`${bar.path}/join`);
  await club.payIn(ids.cy, 700);
  expect(await bar.view()).toMatchObject({ workers: ['Ada', 'Kim'], money: [{ expected: 700 }] });
  expect((await night.cashUp()).tills.map(({ name }) => name)).toEqual(['Front', 'Box of Friday']);
});

test('a late tap and a correction reach a closed shift: the count stands, and over or short follows', async () => {
  await using club = await aClubWithTills();
  const { cas, night, sell, ids, box } = club;
  const first = await openTill(cas, club.front);
  box.time.stall(MINUTE);
  const late = { at_ms: box.time.now().at_ms, seq: (await night.view()).seq, sender: 'an offline phone' };
  await sell(cas, ids.bob, { method: 'later' });
  box.time.stall(MINUTE);
  await club.admin.post(`${first.path}/close`, { counted: 10_000 });
  const second = await openTill(cas, club.front);

  await sell(cas, ids.ann, { late });
  expect(await first.money()).toMatchObject({ counted: 10_000, difference: 5000, change_since_count: 5000 });
  const [{ payment_id }] = (await cas.get(`${night.path}/players/${ids.bob}`)).payments;
  await night.do('edit-payment', { payment_id, method: 'cash' });
  expect(await first.money()).toMatchObject({ counted: 10_000, difference: 0, change_since_count: 10_000 });
  expect(await expectedIn(second)).toEqual([0]);
});

test('of two devices that open, drop or close at once, one succeeds', async () => {
  await using club = await aClubWithTills();
  const both = async (path, body) =>
    (await Promise.all([1, 2].map(() => club.admin.send('POST', path, body)))).map(({ body }) => body.code).sort();
  expect(await both(`/tills/${club.front}/open`, { float: 900 })).toEqual(['till_open', undefined]);
  const path = `/shifts/${(await club.admin.get('/tills')).own_shift_id}`;
  expect(await both(`${path}/drop`, { amount: 100, seen: { move_count: 0 } })).toEqual(['stale_write', undefined]);
  expect(await both(`${path}/close`, { counted: 800 })).toEqual(['till_closed', undefined]);
});

test('no more is dropped than the till holds, by a drop, an undo or a redo', async () => {
  await using club = await aClubWithTills();
  const { admin } = club;
  const front = await openTill(admin, club.front, 1000);
  expect(await refusalOf(admin, `${front.path}/drop`, { amount: 1001 })).toBe(
    '409 more_than_in_till: That is more cash than Front should hold, which is €10.',
  );
  const top_up = await front.do('top-up', { amount: 500 });
  const drop = await front.do('drop', { amount: 1500 });
  expect(await refusalToUndo(admin, top_up)).toEndWith('Undo the drop first.');
  const undone = await club.undo(drop);
  await club.undo(top_up);
  expect(await refusalToUndo(admin, undone)).toStartWith('409 more_than_in_till');
});

test('every step of a shift is undone and redone in order, and out of order says what to undo first', async () => {
  await using club = await aClubWithTills();
  const { admin } = club;
  const front = await openTill(admin, club.front, 1000);
  const steps = [front.opening];
  for (const [command, body] of [
    ['correct-float', { float: 2000 }],
    ['drop', { amount: 500 }],
    ['close', { counted: 15 }],
    ['correct-count', { counted: 1500 }],
  ])
    steps.push(await front.do(command, body));
  const closed = await front.view();
  expect(await refusalToUndo(admin, steps[3])).toEndWith('Undo the later change first.');

  const undos = [];
  for (const step of steps.toReversed()) undos.unshift(await club.undo(step));
  expect(await admin.get('/tills')).toMatchObject({ items: [{ shift: null }, {}], own_shift_id: null });
  expect(await refusalToUndo(admin, steps[0])).toStartWith('409 already_undone');
  for (const undo of undos) await club.undo(undo);
  expect(await front.view()).toEqual(closed);

  const next = await openTill(admin, club.front);
  expect(await refusalOf(admin, `${front.path}/reopen`)).toContain('Front has been opened again since.');
  await club.sell(admin, club.ids.ann);
  expect(await refusalToUndo(admin, next.opening)).toEndWith('close it with a count.');
  const reopened = await club.undo(await next.do('close', { counted: 5000 }));
  await club.sell(admin, club.ids.bob);
  expect(await refusalToUndo(admin, reopened)).toEndWith('Count it again.');
  expect(verifyStore(club.box.store).faults).toEqual([]);
});

test("a cashier may sell at another's till, but only its own cashier or the floor handles its cash", async () => {
  await using club = await aClubWithTills();
  const { cas, kim, admin } = club;
  const front = await openTill(cas, club.front, 1000);
  await kim.post(`${front.path}/join`);
  await club.sell(kim, club.ids.ann);
  for (const [command, body] of [
    ['drop', { amount: 1 }],
    ['close', { counted: 0 }],
    ['correct-float', { float: 0 }],
  ])
    expect(await refusalOf(kim, `${front.path}/${command}`, body)).toStartWith('403 not_your_till');
  await admin.post(`${front.path}/drop`, { amount: 100 });
  await front.do('top-up', { amount: 100 });
  const { activity } = await cas.get(front.path);
  expect(activity.map(({ operator_name, may_undo }) => `${operator_name} ${may_undo}`)).toEqual([
    'Cas true',
    'Ada false',
    'Kim false',
    'Cas false',
  ]);
  await front.do('close', { counted: 0 });
  expect(await refusalOf(cas, `${front.path}/drop`, { amount: 5900 })).toEndWith('Only the floor can correct it now.');
  await admin.post(`${front.path}/drop`, { amount: 6000 });
  expect((await front.money()).difference).toBe(0);
});

test('a till that was left open by someone who has been switched off says so, and the floor closes it', async () => {
  await using club = await aClubWithTills();
  const { cas, admin } = club;
  const { path } = await openTill(cas, club.front);
  expect((await admin.get(path)).shift).toMatchObject({ is_left_open: false, workers: ['Cas'] });
  await admin.sendOrThrow('PATCH', `/operators/${cas.operator_id}`, { disabled: true });
  await club.nextWeek();
  expect((await admin.get(path)).shift).toMatchObject({
    is_left_open: true,
    opened_by: { disabled: true },
    workers: [],
  });
  expect((await admin.send('DELETE', `/tills/${club.front}`)).body.detail).toBe('Front is open. Close it first.');
  await admin.post(`${path}/close`, { counted: 0 });
  await admin.sendOrThrow('DELETE', `/tills/${club.front}`);
  expect((await admin.get('/shifts')).items).toMatchObject([{ till_name: 'Front', is_left_open: false }]);
});

test('a till keeps each currency apart, and each must be counted', async () => {
  await using club = await aClubWithTills();
  const { admin } = club;
  await admin.sendOrThrow('PUT', '/venue', { ...(await admin.get('/venue')), currency: 'GBP' });
  const front = await openTill(admin, club.front, 1000);
  await club.sell(admin, club.ids.ann);
  await front.do('drop', { amount: 2000, currency: 'EUR' });
  expect(await refusalOf(admin, `${front.path}/top-up`, { amount: 1, currency: 'JPY' })).toStartWith('400');
  expect(await refusalOf(admin, `${front.path}/close`, { counted: 1000 })).toEndWith('hold €30. Count that too.');
  await front.do('close', { counted: 1000, other_currencies: [{ currency: 'EUR', counted: 3100 }] });
  expect((await front.view()).money).toMatchObject([
    { currency: 'GBP', expected: 1000, difference: 0 },
    { currency: 'EUR', expected: 3000, difference: 100 },
  ]);
});

test("an erasure takes a player's name out of a till's", async () => {
  await using club = await aClub(['Zebedee Quill']);
  await nameTills(club.admin, 'Zebedee Quill desk');
  await club.admin.post(`/players/${club.ids['zebedee quill']}/erase`);
  expect((await club.admin.get('/tills')).items[0].name).not.toContain('Zebedee');
});

test('a payment into an account that waited on a phone goes through the till of the time when it was tapped', async () => {
  await using club = await aClubWithTills();
  const { admin, box, ids } = club;
  const first = await openTill(admin, club.front);
  box.time.stall(MINUTE);
  await first.do('close', { counted: 2000 });
  const second = await openTill(admin, club.front);

  const path = `/players/${ids.ann}/account/payments`;
  await admin.sendOrThrow('POST', path, { amount: 2000, method: 'cash' }, { 'waited-ms': String(MINUTE / 2) });
  expect(await first.money()).toMatchObject({ expected: 2000, difference: 0 });
  expect(await expectedIn(second)).toEqual([0]);
  expect((await admin.send('POST', path, { amount: 1, method: 'cash' }, { 'waited-ms': '-5' })).status).toBe(400);
});
