import { expect, test } from 'bun:test';
import { aClub } from '../../kit/club.ts';
import { DAY } from '../../kit/fake-time.ts';
import { listen } from '../../kit/socket.ts';
import { aPushingClub } from '../push/pushing-club.ts';
import { aClubWithGuestPort } from './guest-club.ts';

test("with no club's page, a personal link gives out only the games that take sign-ups", async () => {
  await using club = await aClub(['Ann']);
  const { admin, box } = club;
  const starts_at_ms = box.time.now().at_ms + 7 * DAY;
  await admin.post('/tournaments', { name: 'High rollers', template_id: 'standard', starts_at_ms });
  await admin.post('/tournaments', { name: 'Open', template_id: 'standard', starts_at_ms, config: { sign_up: {} } });
  const { key } = await admin.post(`/players/${Object.values(club.ids)[0]}/link`);
  const offered = async () => (await box.client().get(`/me/${key}/games`)).items.map(({ name }) => name).sort();
  expect(await offered()).toEqual(['Open']);
  await admin.post('/club-page/link');
  expect(await offered()).toEqual(['High rollers', 'Open']);
});

test("a typed name that Felt alone matched learns nothing of the player's buy-in, by its status or by push", async () => {
  await using club = await aPushingClub();
  const { admin, guest } = club;
  const night = await club.aNight(['Anna Brown'], { sign_up: { cap: 1 } });
  const sign_ups = `/public/${night.public_key}/sign-ups`;
  await guest.post(sign_ups, { name: 'Zoe' });
  const { secret } = await guest.post(sign_ups, { name: 'Anna Berg' });
  const phone = await club.aPhoneFor({ public_key: night.public_key, secret });
  const before = await guest.get(`${sign_ups}/${secret}`);

  const { id: berg } = await admin.post('/players', { name: 'Anna Berg' });
  const [{ id: table_id }] = (await admin.get(night.path)).tables;
  await admin.post(`${night.path}/buy-in`, { player_id: berg, table_id, seat: 5 });
  await night.move(berg, 1);
  await club.sent();
  expect((await admin.get(`${sign_ups}/${secret}`)).checked_in_as).toBe(berg);
  expect([before.status, await guest.get(`${sign_ups}/${secret}`)]).toEqual(['waiting', before]);
  expect(await club.ask('renew', night.seatOf(berg), phone)).toBe(false);
  expect(phone.requests).toEqual([]);
});

test("a finished game's link shows the internet no amount until the club shows prizes, and the room sees them", async () => {
  await using club = await aClubWithGuestPort();
  const { admin, guest, box, past, ann } = club;
  const path = `/public/${(await past.view()).public_key}`;
  const readBy = async (client) => {
    const { prize_pool, next_prize, payouts, finishers } = await client.get(path);
    const rows = [...(await client.get(`${path}/players`)).items, await client.get(`${path}/players/${ann}`)];
    const won = [...finishers, ...rows].flatMap(({ prize, bounty_won }) => [prize, bounty_won]);
    const ladder = [...payouts.map(({ amount }) => amount), ...(await client.get(`${path}/prizes`)).items];
    return [prize_pool, next_prize, ...won, ...ladder].filter((amount) => amount > 0);
  };
  const socket = await listen(guest, `${path}/live`);
  const in_the_room = await readBy(box.client());
  expect([in_the_room.length > 0, await readBy(guest)]).toEqual([true, []]);
  expect((await guest.get(club.pathOf('/public/{public_key}'))).prize_pool).toBeGreaterThan(0);
  await admin.sendOrThrow('PUT', '/club-page', { shows_prizes: true });
  expect(await readBy(guest)).toEqual(in_the_room);
  expect((await socket.received('snapshot')).map(({ data }) => data.hides_winnings)).toEqual([true, false]);
});

test("no event in the club's feed has the club's key", async () => {
  await using club = await aClubWithGuestPort();
  const feed = Buffer.from(await club.guest.get(club.pathOf('/club/{key}/calendar.ics'))).toString();
  expect([feed.includes('BEGIN:VEVENT'), feed.includes('URL')]).toEqual([true, false]);
});

test("a members' league shows the internet its ranked players, and not who has not paid dues", async () => {
  await using club = await aClubWithGuestPort();
  const { admin, guest, box, pathOf } = club;
  const path = `/seasons/${(await club.past.view()).config.season_id}`;
  const { name, rules } = await admin.get(path);
  await admin.sendOrThrow('PUT', path, { name, rules: { ...rules, members_only: true } });
  await club.tonight.do('clock/start');
  const rowCountsFor = async (client) => [
    (await client.get(pathOf('/standings/{key}'))).rows.length,
    (await client.get(pathOf('/club/{key}/standings'))).items[0].rows.length,
    (await client.get(pathOf('/public/{public_key}/stakes'))).rows.length,
  ];
  expect(await rowCountsFor(box.client())).toEqual([3, 3, 3]);
  expect(await rowCountsFor(guest)).toEqual([0, 0, 0]);
  expect((await guest.get(pathOf('/standings/{key}'))).rules).not.toHaveProperty('members_only');
});
