import { expect, test } from 'bun:test';
import { VERSION } from '../../../src/server/box/version.ts';
import { GUEST_ROUTES } from '../../../src/server/guest/guest-list.ts';
import { listenToEvents } from '../../kit/event-stream.ts';
import { listen } from '../../kit/socket.ts';
import { aClubWithGuestPort, SURNAME } from './guest-club.ts';

const READS = GUEST_ROUTES.filter((key) => key.startsWith('GET ')).map((key) => key.slice('GET '.length));

/** Reads every listed route. Each must answer, so a new one fails here until `guest-club.ts` knows its parameters. */
async function readAll(client, { pathOf }) {
  const replies = [];
  for (const template of READS) {
    const body = await client.get(pathOf(template));
    replies.push(`${template} ${body instanceof Uint8Array ? Buffer.from(body).toString() : JSON.stringify(body)}`);
  }
  return replies;
}

test("no surname and nothing about the box is in anything that the guest port serves, though the room's caches are warm", async () => {
  await using club = await aClubWithGuestPort();
  const { box, guest, admin, tonight, ann, bob, cy } = club;
  // A club has records only from its third night.
  for (let count = 0; count < 2; count++) await (await club.aNight({ entries: [[ann], [bob]] })).finish(bob);
  const live = club.pathOf('/public/{public_key}/live');
  const [socket, stream, tv] = [
    await listen(guest, live),
    await listenToEvents(guest, live),
    await listen(box.client(), live),
  ];
  const served = [
    JSON.stringify(await guest.sendOrThrow('DELETE', club.pathOf('/public/{public_key}/sign-ups/{secret}'))),
  ];
  for (const act of [
    () => tonight.do('clock/start'),
    () => tonight.do('bust', { players: [{ player_id: cy, hitman_ids: [ann] }] }),
    () => admin.sendOrThrow('PATCH', `/players/${bob}`, { name: `Rob ${SURNAME}`, nickname: SURNAME }),
    () => tonight.do('deal/propose', { kind: 'even', players: [{ player_id: ann }, { player_id: bob }] }),
    () => tonight.do('bust', { players: [{ player_id: bob, hitman_ids: [ann] }] }),
  ]) {
    await act();
    box.time.pass(1000);
    expect((await readAll(box.client(), club)).join()).toContain(`Ann ${SURNAME}`);
    served.push(...(await readAll(guest, club)));
  }
  const messages = await socket.received();
  expect(await stream.received(messages.length)).toEqual(messages);
  served.push(...messages.map((message) => JSON.stringify(message)));

  const secrets = [SURNAME, box.address, box.folder, `"${VERSION}"`, admin.operator_id];
  expect(served.filter((reply) => secrets.some((secret) => reply.includes(secret)))).toEqual([]);
  // A route that named nobody here would have passed for nothing.
  for (const end of ['/players', '/stakes', '/statistics', '/records', '/results', '/standings', '/receipts'])
    expect([end, served.some((reply) => reply.split(' ')[0].endsWith(end) && / Z\./.test(reply))]).toEqual([end, true]);
  const winners = async (one) => (await one.received('update')).at(-1).data.finishers.map(({ name }) => name);
  expect(await winners(socket)).toEqual(['Ann Z.', 'Rob Z.', 'Cy Z.']);
  expect(await winners(tv)).toEqual([`Ann ${SURNAME}`, `Rob ${SURNAME}`, `${SURNAME}, Cy`]);
});

test('names there are never fuller than in the room unless an admin says so, and open pages follow a change', async () => {
  await using club = await aClubWithGuestPort();
  const { admin, guest, ann, pathOf } = club;
  await admin.sendOrThrow('PATCH', `/players/${ann}`, { nickname: 'Shark' });
  const socket = await listen(guest, `/public/${(await club.past.view()).public_key}/live`);
  for (const [look, name] of [
    [{ names: 'initials' }, 'A. Z.'],
    [{ names: 'nickname' }, 'Shark'],
    [{ names: 'initials', guest_names: 'full' }, `Ann ${SURNAME}`],
    [{ names: 'full' }, 'Ann Z.'],
  ]) {
    await admin.sendOrThrow('PUT', '/venue/look', look);
    expect([
      (await guest.get(pathOf('/public/{public_key}/players/{player_id}'))).name,
      (await guest.get(pathOf('/standings/{key}'))).rows[0].name,
      (await guest.get(pathOf('/me/{key}'))).name,
      (await socket.received('snapshot')).at(-1).data.finishers[0].name,
    ]).toEqual([name, name, name, name]);
  }
});

test("typing a member's name gives what a stranger's gives, so nobody can probe for members or for who is coming", async () => {
  await using club = await aClubWithGuestPort();
  const { admin, guest, ann, bob } = club;
  const { key } = await admin.post(`/players/${ann}/link`);
  async function answersTo(name) {
    const night = await club.aNight({ config: { sign_up: { cap: 2 } }, entries: [[bob]] });
    const { public_key } = await night.view();
    await guest.post(`/me/${key}/sign-ups/${public_key}`);
    const { secret, ...reply } = await guest.post(`/public/${public_key}/sign-ups`, { name });
    const own = await guest.get(`/public/${public_key}/sign-ups/${secret}`);
    return [reply, { ...own, name: '' }, (await guest.get(`/public/${public_key}`)).sign_ups];
  }
  const to_a_stranger = await answersTo('Nobody Known');
  for (const name of [`Ann ${SURNAME}`, `Bob ${SURNAME}`, `${SURNAME}, Cy`])
    expect([name, await answersTo(name)]).toEqual([name, to_a_stranger]);
});
