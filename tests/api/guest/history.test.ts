import { expect, test } from 'bun:test';
import { GUEST_ROUTES } from '../../../src/server/guest/guest-list.ts';
import { MINUTE, SECOND } from '../../kit/fake-time.ts';
import { listen } from '../../kit/socket.ts';
import { aClubWithGuestPort } from './guest-club.ts';

/** The club's game is made long by pauses, and is then finished and dropped from memory. Another is running. */
async function aClubWithLongNight() {
  const club = await aClubWithGuestPort();
  const { admin, box, tonight, ann, bob, cy } = club;
  await admin.sendOrThrow('PUT', '/venue/look', { guest_names: 'full' });
  await admin.sendOrThrow('PUT', '/club-page', { shows_prizes: true });
  await tonight.do('clock/start');
  for (let count = 0; count < 150; count++) await tonight.do(count % 2 ? 'clock/resume' : 'clock/pause');
  for (const player_id of [cy, bob]) await tonight.do('bust', { players: [{ player_id, hitman_ids: [ann] }] });
  const running = await club.aNight({ entries: [[ann], [bob]] });
  await running.do('plan-start', { at_ms: box.time.now().at_ms });
  await running.do('clock/start');
  box.time.pass(2 * MINUTE);
  const isLoaded = () => box.venue.tournaments.loaded.some(({ id }) => id === tonight.id);
  return Object.assign(club, { isLoaded });
}

test("the guest port never replays a long, finished night on the clocks' thread, and answers as the room does", async () => {
  await using club = await aClubWithLongNight();
  const { guest, box, tonight, pathOf, isLoaded } = club;
  const paths = GUEST_ROUTES.filter((key) => key.startsWith('GET ') && key !== 'GET /public/{public_key}/calendar.ics')
    .map((key) => key.slice('GET '.length).replace('{id}', tonight.id))
    .map(pathOf);
  async function readAll(client) {
    const replies = [];
    for (const path of paths) replies.push([path, await client.get(path)]);
    return replies;
  }
  const served = await readAll(guest);
  expect(Buffer.from(await guest.get(pathOf('/public/{public_key}/calendar.ics'))).toString()).toContain('VEVENT');
  const about = { public_key: pathOf('{public_key}'), player_id: club.ann };
  const phone = { about, endpoint: 'https://push.invalid/', keys: { p256dh: 'A'.repeat(87), auth: 'A'.repeat(22) } };
  const refused = [
    await guest.send('POST', pathOf('/public/{public_key}/sign-ups'), { name: 'Eve' }),
    await guest.send('PUT', '/push/subscription', phone),
  ];
  expect(refused.map(({ body }) => body.code)).toEqual(['tournament_completed', 'tournament_completed']);
  expect((await guest.send('GET', pathOf('/public/{public_key}/players/nobody'))).body.code).toBe('not_entered');
  expect(isLoaded()).toBe(false);
  expect(served).toEqual(await readAll(box.client()));
});

test('a socket on such a night gets its snapshot and ticks, and follows a change of names and a correction', async () => {
  await using club = await aClubWithLongNight();
  const { admin, guest, box, tonight, isLoaded } = club;
  const live = club.pathOf('/public/{public_key}/live');
  const winnerOn = async (socket) => (await socket.until('snapshot')).data.finishers[0].name;
  const first = await listen(guest, live);
  expect(await winnerOn(first)).toBe('Ann Zabrowski');
  box.time.pass(SECOND);
  expect((await first.until('clock.tick')).data.server_time_ms).toBe(box.time.now().at_ms);

  await admin.sendOrThrow('PUT', '/venue/look', {});
  expect(await first.closed).toBe(1012);
  const second = await listen(guest, live);
  expect([await winnerOn(second), isLoaded()]).toEqual(['Ann Z.', false]);
  const [{ action_id }] = (await admin.get(`${tonight.path}/activity`)).items;
  await tonight.do('undo', { action_id });
  expect((await second.until('update')).data.status).toBe('running');
});
