import { expect, test } from 'bun:test';
import { aPushingClub } from './pushing-club.ts';

test("those who signed up for a series' date hear when it is moved, skipped or put back, or the series' time changes", async () => {
  await using club = await aPushingClub();
  const { admin, guest } = club;
  const repeat = { every: 'week', first_day: '2026-03-12', time: '19:30' };
  const series = { name: 'League Night', template_id: 'standard', repeat, config: { sign_up: { cap: 9 } } };
  const path = `/series/${(await admin.post('/series', series)).id}`;
  const { name, config, currency, dates } = await admin.get(path);
  const { public_key } = await admin.get(`/tournaments/${dates[0].tournament_id}`);
  const { secret } = await guest.post(`/public/${public_key}/sign-ups`, { name: 'Ann' });
  const phone = await club.aPhoneFor({ public_key, secret });
  async function put(to, body) {
    await admin.sendOrThrow('PUT', to, body);
    await club.sent();
  }

  await put(path, { name, config, currency, repeat: { ...repeat, time: '20:00' } });
  const moved_to = { day: '2026-03-14', time: '18:00' };
  for (const change of [{ moved_to }, { moved_to, is_skipped: true }, { moved_to, is_skipped: true }, { moved_to }, {}])
    await put(`${path}/dates/2026-03-12`, change);
  expect(await phone.titles()).toEqual(
    ['has moved', 'has moved', 'is called off', 'is on again', 'has moved'].map((it) => `League Night ${it}`),
  );
});
