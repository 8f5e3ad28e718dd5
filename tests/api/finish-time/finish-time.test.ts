import { expect, test } from 'bun:test';
import { aServer } from '../../kit/box.ts';
import { MINUTE } from '../../kit/fake-time.ts';
import { anEvent, playersNamed } from '../../kit/multi-day.ts';

const lengthsOf = ({ levels }) => levels.map(({ duration_seconds }) => duration_seconds);

test('Same as last time keeps the finishing time, and no fix from before or after the start', async () => {
  await using box = await aServer();
  const { admin } = box;
  const { path } = await admin.tournamentWith(['Ann', 'Bob'], { finish_time: '23:30' });
  const { config } = await admin.get(path);
  const shorten = (minutes) => admin.post(`${path}/finish-time/shorten`, { first_round: 2, last_round: 5, minutes });
  const undo = ({ action_id }) => admin.post(`${path}/undo`, { action_id });
  await undo(await undo(await shorten(12)));
  await admin.post(`${path}/clock/start`);
  await shorten(10);
  const { night } = await admin.get('/last-night');
  expect([night.config.finish_time, lengthsOf(night.config)]).toEqual(['23:30', lengthsOf(config)]);
});

test('a finishing time must be a time of day, and a change to it can be undone', async () => {
  await using box = await aServer();
  const { admin } = box;
  const { path } = await admin.tournamentWith([]);
  const { status, body } = await admin.send('POST', `${path}/configure`, { finish_time: '24:30' });
  expect([status, body.detail]).toEqual([400, expect.stringContaining('on the 24-hour clock')]);
  const { action_id } = await admin.post(`${path}/configure`, { finish_time: '00:30' });
  expect((await admin.get(path)).finish).toMatchObject({ has_forecast: true, outlook: null });
  await admin.post(`${path}/undo`, { action_id });
  expect((await admin.get(path)).finish).toBeNull();
});

test("each date of a series has the finishing time on its own night, by the venue's clocks", async () => {
  await using box = await aServer();
  const { admin } = box;
  const { today } = await admin.get('/venue/business-day');
  const repeat = { every: 'week', first_day: today, time: '23:00' };
  await admin.post('/series', { name: 'Weekly', template_id: 'standard', repeat, config: { finish_time: '01:30' } });
  const dates = box.venue.calendar.startingSince(0);
  expect(dates.length).toBeGreaterThan(1);
  for (const { id, starts_at_ms } of dates)
    expect((await admin.get(`/tournaments/${id}`)).finish.by_ms).toBe(starts_at_ms + 150 * MINUTE);
});

test('each day of an event has its own finishing time, and none shortens a level that another has played', async () => {
  await using box = await aServer();
  const { admin, time } = box;
  const { a, b, final } = await anEvent(admin, { flights: { ends_after_round: 6 } });
  const { Ann, Bob, Cy, Di } = await playersNamed(admin, 'Ann', 'Bob', 'Cy', 'Di');
  await a.do('configure', { finish_time: '23:30' });
  expect((await b.view()).finish).toBeNull();
  await a.startWith(Ann, Bob);
  await a.do('finish-time/shorten', { first_round: 2, last_round: 6, minutes: 10 });
  expect((await final.view()).config.levels).toEqual((await a.view()).config.levels);

  time.stall(35 * MINUTE);
  await b.startWith(Cy, Di);
  await b.do('configure', { finish_time: '22:00' });
  expect(await b.view()).toMatchObject({ finish: { first_free_level: 3 }, forecast_field: { stops_after_round: 6 } });
  const refusal = await b.refusalOf('finish-time/shorten', { first_round: 3, last_round: 6, minutes: 8 });
  expect(refusal.detail).toBe('Level 3 has begun on a day of this event, so nothing was shortened.');
});
