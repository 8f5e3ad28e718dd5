import { aClub } from '../../kit/club.ts';

// It is Friday 6 March 2026, at 19:00 in Dublin, where the clocks go forward on 29 March.
export const THURSDAYS = { every: 'week', first_day: '2026-03-12', time: '19:30' };
export const FRIDAYS = { ...THURSDAYS, first_day: '2026-03-06' };

/** Starts a club with one series. A day is given as a month and a date, such as "03-12". */
export async function aSeries({ repeat = THURSDAYS, config = {}, in_league = false } = {}) {
  const club = await aClub();
  const { admin, box } = club;
  const season_id = in_league
    ? (await admin.post('/leagues', { name: 'League', season: { name: 'Spring' } })).id
    : null;
  const body = {
    name: 'Thursday',
    template_id: 'standard',
    repeat,
    config: { sign_up: { cap: 9 }, season_id, ...config },
  };
  const path = `/series/${(await admin.post('/series', body)).id}`;
  const plan = async () => {
    const { name, repeat, config, currency } = await admin.get(path);
    return { name, repeat, config, currency };
  };
  const dateOn = async (day) => (await admin.get(path)).dates.find((date) => date.day === `2026-${day}`);
  return Object.assign(club, {
    path,
    season_id,
    plan,
    dateOn,
    nightOn: async (day) => club.nightWith((await dateOn(day)).tournament_id),
    changeDate: (day, change) => admin.send('PUT', `${path}/dates/2026-${day}`, change),
    /** Edits the series, and returns the function that undoes the edit. */
    async edit({ repeat, config, ...rest }) {
      const before = await plan();
      const changed = { ...rest, repeat: { ...before.repeat, ...repeat }, config: { ...before.config, ...config } };
      await admin.sendOrThrow('PUT', path, { ...before, ...changed, seen: before });
      return () => admin.sendOrThrow('PUT', path, before);
    },
    signUp: async (night) => box.client().post(`/public/${(await night.view()).public_key}/sign-ups`, { name: 'Zoe' }),
  });
}
