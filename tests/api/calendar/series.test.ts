import { expect, test } from 'bun:test';
import { verifyStore } from '../../../src/store/verify-store.ts';
import { aVenue, SETTINGS } from '../../kit/box.ts';
import { aFee, round, tablesOf } from '../../kit/config.ts';
import { DAY, SECOND } from '../../kit/fake-time.ts';
import { replicate } from '../../kit/replica.ts';
import { aSeries, FRIDAYS, THURSDAYS } from './series-club.ts';

const FIRST_FOUR = ['03-12T19:30', '03-19T19:30', '03-26T19:30', '04-02T18:30'];

const utcOf = ({ starts_at_ms }) => new Date(starts_at_ms).toISOString().slice(5, 16);
const comingIn = ({ venue }) => venue.calendar.coming().map(utcOf);

test('a series has its next four dates as tournaments, at 19:30 on both sides of a change of the clocks', async () => {
  await using club = await aSeries();
  const { box } = club;
  expect(comingIn(box)).toEqual(FIRST_FOUR);
  expect(await club.signUp(await club.nightOn('04-02'))).toMatchObject({ status: 'in' });
  expect(await club.dateOn('04-02')).toMatchObject({ signed_up: 1 });
  expect(await club.dateOn('04-09')).toMatchObject({ tournament_id: null });
  await club.nextWeek();
  expect(comingIn(box)).toEqual([...FIRST_FOUR.slice(1), '04-09T18:30']);
  const position = box.store.journal.lastPosition();
  await box.restart();
  box.time.stall(5 * SECOND);
  expect([box.store.journal.lastPosition(), verifyStore(box.store).faults]).toEqual([position, []]);
});

test('a box that was off for months makes no past nights, and what it makes asks for no backup', async () => {
  await using club = await aSeries();
  const { box } = club;
  const position = box.store.journal.lastPosition();
  box.time.stall(200 * DAY);
  expect(comingIn(box)).toEqual(['09-24T18:30', '10-01T18:30', '10-08T18:30', '10-15T18:30']);
  expect(box.venue.calendar.unfinished('not_played').map(utcOf)).toEqual(FIRST_FOUR);
  expect(box.store.journal_dates.firstAfter(position, 0)).toBeNull();
});

test('dates that were made under a wrong date go again, and a date that is impossible makes none', async () => {
  await using club = await aSeries({ repeat: { ...THURSDAYS, first_day: '2020-01-02' } });
  const { box } = club;
  const step = (days) => {
    box.time.stepSystemClock(days * DAY);
    box.time.stall(SECOND);
  };
  step(-1000);
  expect(comingIn(box)).toEqual(FIRST_FOUR);
  step(3000);
  expect(box.venue.calendar.coming()).toHaveLength(4);
  step(-2000);
  expect(comingIn(box)).toEqual(FIRST_FOUR);
});

test('a replica makes no dates, and once it is the main box it makes only those that are missing', async () => {
  await using club = await aSeries();
  using replica = aVenue();
  replicate(club.box, replica);
  // Both boxes have one seed, so this keeps the replica from drawing a public key that the main box has used.
  replica.venue.system.random(2);
  replica.time.stall(7 * DAY);
  expect(comingIn(replica)).toEqual(FIRST_FOUR.slice(1));
  replica.store.box.state = club.box.store.box.state;
  replica.time.stall(SECOND);
  expect(comingIn(replica)).toEqual([...FIRST_FOUR.slice(1), '04-09T18:30']);
});

test('one date is moved or skipped, however far ahead, and put back with its sign-ups', async () => {
  await using club = await aSeries();
  const { box, admin } = club;
  await club.signUp(await club.nightOn('03-12'));
  const moved_to = { day: '2026-03-20', time: '20:00' };
  await club.changeDate('03-12', { is_skipped: true });
  await club.changeDate('03-19', { moved_to });
  await club.changeDate('12-24', { is_skipped: true });
  await club.changeDate('12-31', { moved_to: { day: '2026-12-30', time: '18:00' } });
  await club.edit({ repeat: { time: '19:00' }, name: 'Thursday Game' });
  expect(comingIn(box)).toEqual(['03-20T20:00', '03-26T19:00', '04-02T18:00', '04-09T18:00', '12-30T18:00']);
  expect((await admin.get('/tournaments')).items).toHaveLength(5);
  const stale = await club.changeDate('03-19', { is_skipped: true, seen: { moved_to: null } });
  expect(stale.body).toMatchObject({ code: 'stale_write', current: { moved_to } });

  for (const day of ['03-12', '03-19']) await club.changeDate(day, {});
  await club.edit({ repeat: { time: '19:30' } });
  expect(comingIn(box).slice(0, 4)).toEqual(FIRST_FOUR);
  expect(await (await club.nightOn('03-12')).view()).toMatchObject({
    name: 'Thursday Game',
    sign_ups: { in_count: 1 },
  });
  box.time.stall(285 * DAY);
  expect(comingIn(box)).toEqual(['12-17T19:30', '12-30T18:00', '01-07T19:30', '01-14T19:30']);
});

test('a change to a date that makes no sense is refused, and changes nothing', async () => {
  await using club = await aSeries();
  const paid = await club.nightOn('03-12');
  await paid.do('buy-in', { player_id: club.ids.ann });
  const position = club.box.store.journal.lastPosition();
  const refusals = await Promise.all([
    club.changeDate('03-12', { is_skipped: true }),
    club.changeDate('03-13', { is_skipped: true }),
    club.changeDate('03-05', {}),
    club.changeDate('soon', {}),
    club.changeDate('05-07', { moved_to: { day: '2026-03-01', time: '19:30' } }),
    club.admin.send('PUT', `${club.path}/dates/2030-01-03`, { is_skipped: true }),
    club.admin.send('POST', `${paid.path}/plan-start`, { at_ms: null }),
  ]);
  expect(refusals.map(({ body }) => body.code).join(' ')).toBe(
    'date_has_entries no_such_date no_such_date no_such_date invalid_input date_too_far_ahead date_needs_start',
  );
  expect(club.box.store.journal.lastPosition()).toBe(position);
});

test("an edit reaches coming dates, but not a night's own changes nor the terms that someone has paid for", async () => {
  await using club = await aSeries();
  const [paid, own, signed, plain] = await Promise.all(['03-12', '03-19', '03-26', '04-02'].map(club.nightOn));
  const views = () => Promise.all([paid, own, signed, plain].map((night) => night.view()));
  await paid.do('buy-in', { player_id: club.ids.ann });
  await own.do('configure', { buy_in: aFee(9900) });
  await club.signUp(signed);
  const outline = async () =>
    (await views()).map(({ name, config, tables }) => [name, config, tables.map(({ name, seats }) => [name, seats])]);
  const before = await outline();

  const config = { buy_in: aFee(1234), levels: [round(300), round(300)], tables: tablesOf(2, 2), sign_up: null };
  const undo = await club.edit({ name: 'Turbo', config, repeat: { time: '20:00' } });
  const changed = { name: 'Turbo', clock: { remaining_ms: 300_000 }, tables: [{ seats: 2 }, { seats: 2 }] };
  expect(await views()).toMatchObject([
    { name: 'Turbo', config: before[0][1], starts_at_ms: Date.parse('2026-03-12T20:00Z') },
    { ...changed, config: { buy_in: { price: 9900 } } },
    { ...changed, config: { buy_in: { price: 1234 } }, sign_ups: { in_count: 1 } },
    { ...changed, config: { buy_in: { price: 1234 } }, sign_ups: null },
  ]);
  expect(club.box.venue.tournaments.find(plain.id).seating.add_more_seats).toBeNull();
  expect((await club.admin.get(`${plain.path}/activity`)).items[0].text).toContain('The series was changed.');
  await undo();
  expect(await outline()).toEqual(before);
});

test.each([
  [
    'is ended',
    (club) => club.admin.sendOrThrow('DELETE', club.path).then(() => () => club.admin.post(`${club.path}/restore`)),
    [],
  ],
  [
    'moves to Fridays',
    (club) => club.edit({ repeat: { first_day: '2026-03-27', last_day: '2026-03-27' } }),
    ['03-27T19:30'],
  ],
])(
  'a series that %s keeps the dates with sign-ups or money, and the undo brings the rest back',
  async (_, change, added) => {
    await using club = await aSeries();
    const { box } = club;
    await (await club.nightOn('03-12')).do('buy-in', { player_id: club.ids.ann });
    await club.signUp(await club.nightOn('03-19'));
    await club.changeDate('03-26', { is_skipped: true });
    const before = box.venue.calendar.coming();
    const undo = await change(club);
    expect(comingIn(box)).toEqual([...FIRST_FOUR.slice(0, 2), ...added]);
    expect(await club.dateOn('03-19')).toMatchObject({ is_left_over: true, signed_up: 1 });
    expect((await club.admin.get('/tournaments')).items).toHaveLength(2 + added.length);
    await undo();
    expect([box.venue.calendar.coming(), verifyStore(box.store).faults]).toEqual([before, []]);
  },
);

test("ending a series leaves tonight's game, unless that was only made today and holds nothing", async () => {
  await using club = await aSeries({ repeat: FRIDAYS });
  const { admin, box, path } = club;
  await admin.sendOrThrow('DELETE', path);
  expect([comingIn(box), (await admin.get('/series')).items]).toEqual([[], []]);
  await admin.post(`${path}/restore`);
  // Tonight's box takes this, so that night must stay where the money can be found.
  await club.payIn(club.ids.ann, 1000);
  await admin.sendOrThrow('DELETE', path);
  expect(comingIn(box)).toEqual(['03-06T19:30']);
  await admin.post(`${path}/restore`);
  await club.nextWeek();
  await admin.sendOrThrow('DELETE', path);
  expect(comingIn(box)).toEqual(['03-13T19:30']);
});

test("coming dates follow the league's latest season and the venue's time zone, and later ones its currency", async () => {
  await using club = await aSeries({ in_league: true, config: { buy_in: aFee(2500) } });
  const { admin, box, season_id } = club;
  const seasons = () => (box.time.stall(SECOND), box.venue.calendar.coming().map((one) => one.season_id));
  const { league_id } = box.venue.club.leagues.season(season_id);
  const { id } = await admin.post(`/leagues/${league_id}/seasons`, { name: 'Summer' });
  expect(seasons()).toEqual(Array(4).fill(id));
  await admin.sendOrThrow('DELETE', `/seasons/${id}`);
  expect(seasons()).toEqual(Array(4).fill(season_id));

  await admin.sendOrThrow('PUT', '/venue', { ...SETTINGS, time_zone: 'Asia/Tokyo', currency: 'JPY', rounding_unit: 1 });
  await club.nextWeek();
  expect(comingIn(box)).toEqual(['03-19T10:30', '03-26T10:30', '04-02T10:30', '04-09T10:30']);
  expect(await Promise.all(['04-02', '04-09'].map(async (day) => (await club.nightOn(day)).view()))).toMatchObject([
    { currency: 'EUR', config: { buy_in: { price: 2500 } } },
    { currency: 'JPY', config: { buy_in: { price: 25 } } },
  ]);
});

test("a change of weekday leaves tonight's game", async () => {
  await using club = await aSeries({ repeat: FRIDAYS });
  await club.nextWeek();
  await club.edit({ repeat: { first_day: '2026-03-19' } });
  expect(comingIn(club.box)).toEqual(['03-13T19:30', ...FIRST_FOUR.slice(1), '04-09T18:30']);
});

test('skipped dates are not among the four, so the first game after a break has its link', async () => {
  await using club = await aSeries();
  for (const day of ['03-12', '03-19', '03-26', '04-02']) await club.changeDate(day, { is_skipped: true });
  expect(comingIn(club.box)).toEqual(['04-09T18:30', '04-16T18:30', '04-23T18:30', '04-30T18:30']);
});

test("a skipped date follows the series' time, and says in plain words what was done to it", async () => {
  await using club = await aSeries();
  const night = await club.nightOn('03-12');
  await club.changeDate('03-12', { is_skipped: true });
  await club.edit({ repeat: { time: '20:00' } });
  expect(await club.dateOn('03-12')).toMatchObject({ is_skipped: true, moved_to: null });
  await club.changeDate('03-12', { moved_to: { day: '2026-03-15', time: '18:00' } });
  const { items } = await club.admin.get(`${night.path}/activity`);
  expect(items.slice(0, 4).map(({ text }) => text)).toEqual([
    'The cancellation was undone.',
    expect.stringMatching(/^The start was moved to Sunday,? 15 March.* 18:00\.$/),
    expect.stringMatching(/^The series was changed. The start was moved to Thursday,? 12 March.* 20:00\.$/),
    'The game was called off.',
  ]);
});

test('a date that someone has paid for stays in its season, so a new season can be taken back', async () => {
  await using club = await aSeries({ in_league: true });
  const { admin, box, season_id } = club;
  await (await club.nightOn('03-12')).do('buy-in', { player_id: club.ids.ann });
  const { league_id } = box.venue.club.leagues.season(season_id);
  const { id } = await admin.post(`/leagues/${league_id}/seasons`, { name: 'Autumn' });
  box.time.stall(SECOND);
  expect(box.venue.calendar.coming().map((one) => one.season_id)).toEqual([season_id, id, id, id]);
  expect((await admin.get('/series')).items).toMatchObject([{ season_id: id }]);
  expect((await admin.send('DELETE', `/seasons/${id}`)).status).toBe(200);
});

test('an erased name leaves a series and its dates', async () => {
  await using club = await aSeries();
  const { id } = await club.admin.post('/players', { name: 'Zelda Quist' });
  await club.edit({ name: 'Zelda Quist Cup' });
  await club.admin.post(`/players/${id}/erase`);
  await club.nextWeek();
  const named = [await club.plan(), ...(await club.admin.get('/tournaments')).items];
  expect([...new Set(named.map(({ name }) => name))]).toEqual(['[erased] Cup']);
});
