import { expect, test } from 'bun:test';
import { eventually } from '../../kit/eventually.ts';
import { MINUTE, SECOND } from '../../kit/fake-time.ts';
import { aPushingClub } from './pushing-club.ts';

/** Moves time on until the queue has given up or succeeded. */
function drained({ box }, step_ms = 5 * SECOND) {
  return eventually(() => {
    box.time.pass(step_ms);
    return box.push.queue.size === 0;
  });
}

async function aMovablePlayer(club, answer) {
  const night = await club.aNight();
  const [ann] = night.ids;
  const phone = Object.assign(await club.aPhoneFor(night.seatOf(ann)), { answer });
  return { night, phone, move: (seat) => night.move(ann, seat) };
}

test.each([404, 410])('a phone is forgotten when its push service answers %d', async (answer) => {
  await using club = await aPushingClub();
  await (await aMovablePlayer(club, answer)).move(1);
  await club.sent();
  expect(club.rows()).toEqual([]);
});

test('a redirect is not followed', async () => {
  await using club = await aPushingClub();
  const { phone, move } = await aMovablePlayer(club, 307);
  await move(1);
  await club.sent();
  expect([phone.requests.length, club.service.strays]).toEqual([1, []]);
});

test('a failure is tried twice more, with what is left of its time', async () => {
  await using club = await aPushingClub();
  const { phone, move } = await aMovablePlayer(club, 503);
  await move(1);
  await phone.next();
  await drained(club, 3 * SECOND);
  const ttls = phone.requests.map(({ headers }) => Number(headers.ttl));
  expect(ttls).toHaveLength(3);
  expect(ttls[2]).toBeLessThanOrEqual(300 - 35);
  expect(club.rows()).toHaveLength(1);
});

test('a move that could not be sent in time is never sent', async () => {
  await using club = await aPushingClub();
  const { phone, move } = await aMovablePlayer(club, 'hang');
  await move(1);
  await phone.next();
  await move(2);
  club.box.time.stall(6 * MINUTE);
  await club.sent();
  expect(phone.requests).toHaveLength(1);
});

test('a correction waits for what it corrects, and replaces any that is not yet sent', async () => {
  await using club = await aPushingClub();
  const { phone, move } = await aMovablePlayer(club, 'hang');
  await move(1);
  await phone.next();
  for (const seat of [2, 3]) await move(seat);
  expect(phone.requests).toHaveLength(1);
  phone.release();
  await club.sent();
  expect(await phone.titles()).toEqual(['Please move to Table 2, seat 3']);
});

test('a push service that hangs holds up no action, no other service and no stop', async () => {
  await using club = await aPushingClub();
  const night = await club.aNight(['A', 'B', 'C', 'D', 'E', 'F']);
  const [last, ...others] = night.ids;
  const hung = [];
  for (const id of others) {
    for (let count = 0; count < 4; count++)
      hung.push(Object.assign(await club.aPhoneFor(night.seatOf(id)), { answer: 'hang' }));
    club.box.time.pass(SECOND);
  }
  const phone = await club.aPhoneFor(night.seatOf(last), club.other_service);
  for (const [index, id] of [...others, last].entries()) await night.move(id, index + 1);
  expect((await phone.next()).title).toBe('Please move to Table 2, seat 6');
  const openCount = () => hung.flatMap(({ requests }) => requests).length;
  await eventually(() => openCount() >= 16);
  expect(openCount()).toBe(16);
  // The test's time stands still, so no time-out can be what lets this finish.
  await club.box.restart();
});

test('with its push service out of reach, a venue logs one line and plays on', async () => {
  await using club = await aPushingClub();
  const { move } = await aMovablePlayer(club, 201);
  club.service.stop();
  for (const seat of [1, 2]) {
    await move(seat);
    await drained(club);
  }
  expect(club.box.logged.filter(({ message }) => message.includes('notification'))).toEqual([
    { level: 'info', message: 'Could not send a notification', host: new URL(club.service.origin).host, status: null },
  ]);
  expect(club.rows()).toHaveLength(1);
});
