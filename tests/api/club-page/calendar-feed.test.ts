// The feed is read with ical.js, which shares no code with the library that writes it.
import { expect, test } from 'bun:test';
import ICAL from 'ical.js';
import { SETTINGS } from '../../kit/box.ts';
import { aClubWithPage, HOUR } from './kit.ts';

function eventsIn(bytes) {
  const calendar = new ICAL.Component(ICAL.parse(Buffer.from(bytes).toString()));
  return calendar.getAllSubcomponents('vevent').map((part) => {
    const { uid, sequence, summary, description, location, startDate, endDate } = new ICAL.Event(part);
    const [start_ms, end_ms] = [startDate, endDate].map((time) => time.toUnixTime() * 1000);
    return {
      uid,
      sequence,
      summary,
      description,
      location,
      start_ms,
      end_ms,
      status: part.getFirstPropertyValue('status'),
    };
  });
}

const feedOf = async (club) => eventsIn(await club.read('/calendar.ics'));

test('a game ends when its structure says, and has its price and stack', async () => {
  await using club = await aClubWithPage();
  // With 10 stacks of 10,000, play ends in the round whose big blind reaches 3,000.
  const levels = [200, 1000, 3000, 6000].map((big_blind) => ({
    ...{ level_type: 'round', small_blind: big_blind / 2, big_blind, duration_seconds: 3600 },
  }));
  const config = { levels, sign_up: { cap: 10 }, buy_in: { price: 2550, chips: 10_000 } };
  const { public_key } = await club.schedule('Friday', club.inDays(2), config);
  const { headers, body } = await club.stranger.send('GET', `/club/${club.key}/calendar.ics`);
  expect(headers.get('content-type')).toBe('text/calendar;charset=utf-8');
  expect(eventsIn(body)).toMatchObject([
    {
      summary: 'Friday',
      location: 'The Nuts',
      description: 'Buy-in €25.50 for 10,000 chips, with levels of 60 minutes.',
      start_ms: club.inDays(2),
      end_ms: club.inDays(2) + 3 * HOUR,
      status: 'CONFIRMED',
    },
  ]);
  expect(Buffer.from(body).toString().replaceAll('\r\n ', '')).not.toContain(public_key);
  expect(eventsIn(await club.stranger.get(`/public/${public_key}/calendar.ics`))).toEqual(eventsIn(body));
});

test('a game that is moved, cancelled and brought back stays one event, with a sequence that only rises', async () => {
  await using club = await aClubWithPage();
  const { path } = await club.schedule('Friday', club.inDays(2));
  const seen = await feedOf(club);
  await club.admin.post(`${path}/plan-start`, { at_ms: club.inDays(3) });
  seen.push(...(await feedOf(club)));
  const { action_id } = await club.admin.post(`${path}/cancel`);
  seen.push(...(await feedOf(club)));
  await club.admin.post(`${path}/undo`, { action_id });
  seen.push(...(await feedOf(club)));

  expect(seen.map(({ summary, start_ms, status }) => [summary, start_ms, status])).toEqual([
    ['Friday', club.inDays(2), 'CONFIRMED'],
    ['Friday', club.inDays(3), 'CONFIRMED'],
    ['Cancelled: Friday', club.inDays(3), 'CANCELLED'],
    ['Friday', club.inDays(3), 'CONFIRMED'],
  ]);
  expect(new Set(seen.map(({ uid }) => uid)).size).toBe(1);
  expect(seen.slice(1).map(({ sequence }, index) => sequence > seen[index].sequence)).toEqual([true, true, true]);
});

test('a game that has been played stays in the feed, with the times that it had', async () => {
  await using club = await aClubWithPage();
  const start_ms = club.inDays(0);
  const { path } = await club.schedule('Friday', start_ms);
  const [before] = await feedOf(club);
  for (const player_id of [club.ann, club.bob]) await club.admin.post(`${path}/buy-in`, { player_id });
  await club.admin.post(`${path}/clock/start`);
  await club.admin.post(`${path}/clock/pause`);
  club.box.time.stall(2 * HOUR);
  await club.admin.post(`${path}/bust`, { players: [{ player_id: club.bob }] });
  await club.nextWeek();
  expect(await feedOf(club)).toMatchObject([{ uid: before.uid, start_ms, end_ms: start_ms + 2 * HOUR }]);
});

test('whatever is typed in a name comes back whole, in lines of at most 75 octets', async () => {
  await using club = await aClubWithPage();
  const [name, venue] = [`Ås; a,b \\n END:VEVENT ${'🂡é'.repeat(14)}`, 'Kings, Queens; \\ 友の会'];
  await club.admin.sendOrThrow('PUT', '/venue', { ...SETTINGS, name: venue });
  await club.schedule(name, club.inDays(2));
  const bytes = await club.read('/calendar.ics');
  expect(eventsIn(bytes)).toMatchObject([{ summary: name, location: venue }]);
  const lines = new TextDecoder('utf-8', { fatal: true }).decode(bytes).split('\r\n');
  expect(lines.filter((line) => Buffer.byteLength(line) > 75 || line.includes('\n'))).toEqual([]);
  expect(lines).toContain(String.raw`X-WR-CALNAME:Kings\, Queens\; \\ ` + '友の会');
  expect(lines.slice(-2)).toEqual(['END:VCALENDAR', '']);
});

test('a game with no start is in no calendar', async () => {
  await using club = await aClubWithPage();
  const { public_key } = await club.schedule('Some day');
  expect(await feedOf(club)).toEqual([]);
  expect((await club.stranger.send('GET', `/public/${public_key}/calendar.ics`)).body.code).toBe('no_start');
});
