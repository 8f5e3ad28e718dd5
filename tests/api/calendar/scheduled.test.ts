import { expect, test } from 'bun:test';
import { aClub } from '../../kit/club.ts';
import { aFee, tablesOf } from '../../kit/config.ts';
import { DAY, HOUR, MINUTE } from '../../kit/fake-time.ts';
import { takingsOf } from '../../kit/reports.ts';
import { pairScreen } from '../../kit/screen.ts';
import { listen } from '../../kit/socket.ts';

// It is Friday 6 March 2026, at 19:00 in Dublin.
const SATURDAY = Date.parse('2026-03-07T19:30Z');
const NEXT_FRIDAY = Date.parse('2026-03-13T19:30Z');

const itemsOf = async ({ admin }, path) => (await admin.get(path)).items;
const listOf = async (club) => (await itemsOf(club, '/tournaments')).map(({ name, timing }) => `${name}: ${timing}`);

async function schedule(club, name, starts_at_ms, config = {}) {
  const body = { name, template_id: 'standard', starts_at_ms, config: { buy_in: aFee(5000), ...config } };
  return club.nightWith((await club.admin.post('/tournaments', body)).id);
}

test('a scheduled tournament is not under Now, on no TV, and holds no table, until its day', async () => {
  await using club = await aClub();
  const { box } = club;
  const { checkIn } = await pairScreen(club.admin, { views: ['clock', 'lobby'] });
  const later = await schedule(club, 'Later', NEXT_FRIDAY);
  const pinned = await pairScreen(club.admin, { name: 'Door', tournament_id: later.id });
  expect([await checkIn(), await pinned.checkIn()]).toMatchObject([
    { public_key: null, lobby: [] },
    { public_key: null },
  ]);
  const tonight = await club.aNight({ name: 'Tonight' });
  const saturday = await schedule(club, 'Saturday', SATURDAY);
  expect(await listOf(club)).toEqual(['Tonight: now', 'Saturday: scheduled', 'Later: scheduled']);
  for (const night of [tonight, saturday]) expect((await night.view()).tables).toMatchObject([{ name: 'Table 1' }]);
  expect(await itemsOf(club, '/tables-in-use')).toMatchObject([{ tournament_id: tonight.id }]);
  expect(await itemsOf(club, `${saturday.path}/clashes`)).toEqual([]);

  box.time.stall(2 * MINUTE);
  await Promise.all([listOf(club), checkIn()]);
  expect(box.venue.tournaments.loaded.map(({ name }) => name)).toEqual(['Tonight']);

  await tonight.do('cancel');
  const { public_key } = await saturday.view();
  const socket = await listen(box, `/public/${public_key}/live`);
  box.time.stall(11 * HOUR);
  expect((await socket.received('snapshot')).map(({ data }) => data.timing)).toEqual(['scheduled', 'now']);
  expect((await checkIn()).public_key).toBe(public_key);
  expect((await club.admin.get('/revision')).today).toBe('2026-03-07');
  await socket.close();
});

test('a night whose day went by with nobody entered is past, and one with an entry stays in sight', async () => {
  await using club = await aClub();
  const empty = await schedule(club, 'Empty', SATURDAY);
  const paid = await schedule(club, 'Paid', SATURDAY);
  await paid.do('buy-in', { player_id: club.ids.ann });
  await club.nextWeek();
  expect(await listOf(club)).toEqual(['Paid: now', 'Empty: not_played']);
  expect(await itemsOf(club, '/tables-in-use')).toMatchObject([{ tournament_id: paid.id }]);
  await empty.do('plan-start', { local: { day: '2026-04-03', time: '19:30' } });
  expect(await empty.view()).toMatchObject({ timing: 'scheduled', starts_at_ms: Date.parse('2026-04-03T18:30Z') });
});

test("money taken in advance goes into the box on the desk, or else the night's own, on the day that it is paid", async () => {
  await using club = await aClub();
  const { ann, bob, cy, di } = club.ids;
  const later = await schedule(club, 'Later', NEXT_FRIDAY);
  const early = await later.do('buy-in', { player_id: ann });
  const tonight = await club.aNight({ price: 2000, entries: [[cy], [di]] });
  const expected = () => Promise.all([tonight, later].map(async (night) => (await night.cashUp()).cash.expected));
  await later.do('buy-in', { player_id: bob });
  await club.payIn(bob, 700);
  expect(await expected()).toEqual([9700, 5000]);
  expect(await tonight.cashUp()).toMatchObject({ for_other_nights: 5000 });
  expect((await takingsOf(club.admin, '2026-03-06')).methods[0]).toMatchObject({ method: 'cash', in: 14_700 });
  await later.do('undo', { action_id: early.action_id });
  expect(await expected()).toEqual([9700, 0]);

  await tonight.finish(cy);
  await club.nextWeek();
  await later.do('buy-in', { player_id: ann });
  expect(await expected()).toEqual([9700, 5000]);
  expect((await later.view()).money.collected).toBe(10_000);
});

test('a night is dated by its own day, and by today if it is started early', async () => {
  await using club = await aClub();
  const { admin, ids, box } = club;
  const { id: season_id } = await admin.post('/leagues', { name: 'League', season: { name: '2026' } });
  const night = await schedule(club, 'Later', NEXT_FRIDAY, { season_id });
  for (const player_id of [ids.ann, ids.bob]) await night.do('buy-in', { player_id });
  const { key } = await admin.post(`/players/${ids.ann}/link`);
  const dates = async () => ({
    in_list: (await itemsOf(club, '/tournaments'))[0].date_ms,
    in_season: (await admin.get(`/seasons/${season_id}`)).tournaments[0].at_ms,
    on_own_page: (await admin.get(`/me/${key}`)).tournaments[0].at_ms,
  });
  const everywhere = (at_ms) => ({ in_list: at_ms, in_season: at_ms, on_own_page: at_ms });
  expect(await dates()).toEqual(everywhere(NEXT_FRIDAY));
  expect((await admin.get(`/players/${ids.ann}/erase/preview`)).warnings).toEqual([
    'They have bought in to Later, which is still to be played.',
  ]);

  const { action_id } = await night.do('clock/start');
  expect([await listOf(club), await dates()]).toEqual([['Later: now'], everywhere(box.time.now().at_ms)]);
  await night.do('undo', { action_id });
  expect(await listOf(club)).toEqual(['Later: scheduled']);
});

test.each([
  [{ starts_at_ms: 1_772_900_000 }, 'milliseconds'],
  [{ starts_at_local: { day: '2026-02-30', time: '19:30' } }, 'a real date'],
  [{ starts_at_local: { day: '2026-03-30', time: '7pm' } }, '24-hour clock'],
  [{ starts_at_ms: SATURDAY, starts_at_local: { day: '2026-03-30', time: '19:30' } }, 'once'],
])('a start of %j is refused', async (start, cause) => {
  await using club = await aClub([]);
  const { status, body } = await club.admin.send('POST', '/tournaments', {
    name: 'A',
    template_id: 'standard',
    ...start,
  });
  expect([status, body.detail, await listOf(club)]).toEqual([400, expect.stringContaining(cause), []]);
});

test.each([SATURDAY / 1000, SATURDAY * 1000])('a move to %d is refused', async (at_ms) => {
  await using club = await aClub([]);
  const { path } = await schedule(club, 'Later', SATURDAY);
  const { body } = await club.admin.send('POST', `${path}/plan-start`, { at_ms });
  expect(body.detail).toContain('milliseconds');
});

test('a game that is cancelled far ahead is listed below the nights that are played afterwards', async () => {
  await using club = await aClub();
  const { ann, bob } = club.ids;
  await (await schedule(club, 'Far', NEXT_FRIDAY + 90 * DAY)).do('cancel');
  club.box.time.stall(MINUTE);
  await (await club.aNight({ name: 'Played', entries: [[ann], [bob]] })).finish(ann);
  expect(await listOf(club)).toEqual(['Played: over', 'Far: over']);
});

test("same as last time repeats the main game's settings, without what was for that night alone", async () => {
  await using club = await aClub();
  const { admin, box } = club;
  const { ann, bob, cy, di } = club.ids;
  expect(await admin.get('/last-night')).toEqual({ night: null });
  const { id: season_id } = await admin.post('/leagues', { name: 'League', season: { name: 'Spring' } });
  const config = { season_id, counts_double: true, tables: tablesOf(6, 6) };
  const main = await club.aNight({ name: 'Main', config, entries: [[ann], [bob], [cy]] });
  await main.do('configure', { guarantee: 20_000 });
  await main.do('clock/start');
  const { levels } = (await main.view()).config;
  await main.do('structure', { levels: levels.with(0, { ...levels[0], duration_seconds: 9000 }) });
  await main.do('configure', { balance_threshold: 2 });
  await main.do('add-table');
  box.time.stall(HOUR);
  await (await club.aNight({ name: 'Side', entries: [[cy], [di]] })).finish(cy);
  await schedule(club, 'Later', box.time.now().at_ms + DAY);
  const { league_id } = box.venue.club.leagues.season(season_id);
  const autumn = await admin.post(`/leagues/${league_id}/seasons`, { name: 'Autumn' });

  const { night } = await admin.get('/last-night');
  const kept = { levels, guarantee: 20_000, balance_threshold: 2, counts_double: false, season_id: autumn.id };
  expect(night).toMatchObject({ name: 'Main', config: { ...kept, tables: tablesOf(6, 6) } });
  const { id } = await admin.post('/tournaments', { name: night.name, template_id: 'turbo', config: night.config });
  expect((await club.nightWith(id).view()).config).toEqual({ ...(await main.view()).config, ...kept });
});
