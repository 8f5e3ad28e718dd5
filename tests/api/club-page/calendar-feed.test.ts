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

// It is Friday 6 March 2026 in Dublin, where the clocks go forward on 29 March.
const THURSDAYS = {
  name: 'Thursday',
  template_id: 'standard',
  repeat: { every: 'week', first_day: '2026-03-12', time: '19:30' },
};
const byStart = (events) => events.toSorted((a, b) => a.start_ms - b.start_ms);

test('a series is at 19:30 on both sides of a change of the clocks, for half a year, unless it is private', async () => {
  await using club = await aClubWithPage();
  await club.admin.post('/series', THURSDAYS);
  await club.admin.post('/series', { ...THURSDAYS, name: 'Home game', config: { is_private: true } });
  const events = byStart(await feedOf(club));
  const in_dublin = new Intl.DateTimeFormat('en-IE', { timeZone: 'Europe/Dublin', timeStyle: 'short' });
  expect(events.map(({ summary, start_ms }) => `${summary} ${in_dublin.format(start_ms)}`)).toEqual(
    Array(25).fill('Thursday 19:30'),
  );
  expect(events.slice(2, 5).map(({ start_ms }) => new Date(start_ms).toISOString().slice(5, 16))).toEqual([
    '03-26T19:30',
    '04-02T18:30',
    '04-09T18:30',
  ]);
  expect(new Set(events.map(({ uid }) => uid)).size).toBe(25);
});

test("a series' date stays one event when it becomes a tournament, is moved or is skipped", async () => {
  await using club = await aClubWithPage();
  const path = `/series/${(await club.admin.post('/series', THURSDAYS)).id}`;
  const before = byStart(await feedOf(club));
  const changeDate = (day, change) => club.admin.sendOrThrow('PUT', `${path}/dates/${day}`, change);
  await changeDate('2026-04-16', { is_skipped: true, moved_to: null });
  await changeDate('2026-04-23', { is_skipped: false, moved_to: { day: '2026-04-24', time: '20:00' } });
  await club.nextWeek();
  club.box.time.pass(1000);
  expect((await club.read()).coming.map(({ starts_at_ms }) => starts_at_ms)).toContain(before[4].start_ms);

  const after = byStart(await feedOf(club)).slice(0, before.length);
  expect(after.map(({ uid }) => uid)).toEqual(before.map(({ uid }) => uid));
  expect(after.slice(4, 7)).toMatchObject([
    { start_ms: before[4].start_ms, end_ms: before[4].end_ms, status: 'CONFIRMED' },
    { start_ms: before[5].start_ms, status: 'CANCELLED' },
    { start_ms: Date.parse('2026-04-24T19:00Z'), status: 'CONFIRMED' },
  ]);
  for (const index of [4, 5, 6]) expect(after[index].sequence).toBeGreaterThan(before[index].sequence);
});
