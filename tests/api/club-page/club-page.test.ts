import { expect, test } from 'bun:test';
import { aServer } from '../../kit/box.ts';
import { MINUTE } from '../../kit/fake-time.ts';
import { aClubWithPage, HOUR } from './kit.ts';

const namesOf = (games) => games.map(({ name }) => name);

test('a club has no page until the staff ask for its link, and then keeps that one link', async () => {
  await using box = await aServer();
  expect(await box.admin.get('/club-page')).toEqual({ key: null, shows_prizes: false });
  expect((await box.client().send('GET', '/club/null')).body.code).toBe('club_not_found');
  const [first, second] = await Promise.all([box.admin.post('/club-page/link'), box.admin.post('/club-page/link')]);
  expect(first.key).toMatch(/^\w{22}$/);
  expect(second).toEqual(first);
  await box.restart();
  expect((await box.client().get(`/club/${first.key}`)).venue.name).toBe('The Nuts');
});

test('a link that has been replaced opens nothing, even what was read a moment ago', async () => {
  await using club = await aClubWithPage();
  const { id } = await club.play('Friday');
  const paths = ['', '/results', `/results/${id}`, '/standings', '/calendar.ics'];
  for (const path of paths) await club.read(path);
  const { key } = await club.admin.post('/club-page/replace-link');
  for (const path of paths) {
    expect((await club.stranger.send('GET', `/club/${club.key}${path}`)).body.code).toBe('club_not_found');
    expect((await club.stranger.send('GET', `/club/${key}${path}`)).status).toBe(200);
  }
});

test('a page that is taken down opens nothing, and comes back at the same link', async () => {
  await using club = await aClubWithPage();
  await club.read();
  await club.admin.sendOrThrow('DELETE', '/club-page/link');
  expect((await club.admin.get('/club-page')).key).toBeNull();
  for (const path of ['', '/calendar.ics'])
    expect((await club.stranger.send('GET', `/club/${club.key}${path}`)).body.code).toBe('club_not_found');
  expect(await club.admin.post('/club-page/link')).toEqual({ key: club.key });
  expect((await club.read()).coming).toEqual([]);
});

test('a game says which start it was moved from once someone has signed up, and until it is moved back', async () => {
  await using club = await aClubWithPage();
  const [mistyped, promised, later, latest] = [1, 2, 3, 4].map(club.inDays);
  const { path, public_key } = await club.schedule('Friday', mistyped, { sign_up: {} });
  async function movedFromAfter(at_ms) {
    await club.admin.post(`${path}/plan-start`, { at_ms });
    await club.box.time.stall(MINUTE);
    return (await club.read()).coming[0].moved_from_ms;
  }
  expect(await movedFromAfter(promised)).toBeNull();
  await club.stranger.post(`/public/${public_key}/sign-ups`, { name: 'Zoe' });
  expect((await club.read()).coming[0].moved_from_ms).toBeNull();
  expect(await movedFromAfter(later)).toBe(promised);
  expect(await movedFromAfter(latest)).toBe(promised);
  expect(await movedFromAfter(promised)).toBeNull();
});

test("the staff's list tells those who are in from those who wait", async () => {
  await using club = await aClubWithPage();
  const { public_key } = await club.schedule('Friday', club.inDays(2), { sign_up: { cap: 2 } });
  for (const name of ['Zoe', 'Yan', 'Xi']) await club.stranger.post(`/public/${public_key}/sign-ups`, { name });
  expect((await club.admin.get('/tournaments')).items[0].sign_ups).toMatchObject({
    cap: 2,
    in_count: 2,
    waiting_count: 1,
  });
});

test('a personal link gives the start of a game that was paid for in advance', async () => {
  await using club = await aClubWithPage();
  const { path } = await club.schedule('Friday', club.inDays(2));
  await club.admin.post(`${path}/buy-in`, { player_id: club.ann });
  const { key } = await club.admin.post(`/players/${club.ann}/link`);
  const { tournaments } = await club.stranger.get(`/me/${key}`);
  expect(tournaments).toMatchObject([{ status: 'registering', starts_at_ms: club.inDays(2) }]);
});

test('coming games are listed soonest first, with price, stack, levels and the places that are left', async () => {
  await using club = await aClubWithPage();
  await club.schedule('Later', club.inDays(9));
  const config = { sign_up: { cap: 1 }, buy_in: { price: 3000, chips: 15_000 }, rebuy: { price: 2000, chips: 9000 } };
  const { public_key } = await club.schedule('Sooner', club.inDays(2), config);
  expect(namesOf((await club.read()).coming)).toEqual(['Sooner', 'Later']);

  for (const name of ['Zoe MARKER', 'Yan MARKER']) await club.stranger.post(`/public/${public_key}/sign-ups`, { name });
  const page = await club.read();
  expect(page.coming[0]).toMatchObject({
    public_key,
    terms: { price: 3000, starting_chips: 15_000, round_seconds: 1200, rebuy_price: 2000, add_on_price: null },
    sign_ups: { is_open: true, cap: 1, in_count: 1, waiting_count: 1 },
  });
  expect(await club.stranger.get(`/public/${public_key}/game`)).toEqual(page.coming[0]);
  expect(JSON.stringify(page)).not.toMatch(/MARKER|Ann|rake/);
});

test("a game is today's on its day, while it is played, and no longer once it has been left open", async () => {
  await using club = await aClubWithPage();
  await club.aNight({ name: 'A draft' });
  await club.aNight({ name: 'Left open', entries: [[club.ann]] });
  await club.schedule('Next week', club.inDays(7));
  expect(namesOf((await club.read()).tonight)).toEqual(['Left open']);
  await club.nextWeek();
  expect(await club.read()).toMatchObject({ tonight: [{ name: 'Next week', timing: 'now' }], coming: [] });
});

test('a cancelled game is only a line that says so, and only in the week before it', async () => {
  await using club = await aClubWithPage();
  const games = [await club.schedule('Soon', club.inDays(3)), await club.schedule('Far off', club.inDays(20))];
  const night = await club.aNight({ name: 'Abandoned', entries: [[club.ann], [club.bob]] });
  for (const { path } of [...games, night]) await club.admin.post(`${path}/cancel`);
  expect(await club.read()).toMatchObject({ tonight: [], coming: [] });
  expect((await club.read()).called_off).toEqual([{ name: 'Soon', starts_at_ms: club.inDays(3), had_sign_ups: false }]);
  expect((await club.read('/results')).items).toEqual([]);
  expect((await club.stranger.send('GET', `/club/${club.key}/results/${night.id}`)).status).toBe(404);
});

test('a cancelled game that had sign-ups keeps its line until its day has gone by', async () => {
  await using club = await aClubWithPage();
  const { path, public_key } = await club.schedule('Far off', club.inDays(20), { sign_up: {} });
  await club.stranger.post(`/public/${public_key}/sign-ups`, { name: 'Zoe' });
  await club.admin.post(`${path}/cancel`);
  expect((await club.read()).called_off).toEqual([
    { name: 'Far off', starts_at_ms: club.inDays(20), had_sign_ups: true },
  ]);
  const { key } = await club.admin.post(`/players/${club.ann}/link`);
  expect(namesOf((await club.stranger.get(`/me/${key}/games`)).called_off)).toEqual(['Far off']);
  for (let week = 0; week < 3; week++) await club.nextWeek();
  expect((await club.read()).called_off).toEqual([]);
});

test('a private game is nowhere on the page, its feed or a personal link, before, during or after', async () => {
  await using club = await aClubWithPage();
  const { id: season_id } = await club.admin.post('/leagues', { name: 'SECRET league', season: { name: 'One' } });
  const config = { is_private: true, sign_up: {}, season_id };
  const coming = await club.schedule('SECRET coming', club.inDays(2), config);
  await club.admin.post(`${(await club.schedule('SECRET cancelled', club.inDays(3), config)).path}/cancel`);
  const past = await club.play('SECRET past', config);
  await club.aNight({ name: 'SECRET tonight', config, entries: [[club.ann]] });
  const { key } = await club.admin.post(`/players/${club.bob}/link`);

  const seen = await Promise.all(['', '/results', '/standings'].map(club.read));
  seen.push(Buffer.from(await club.read('/calendar.ics')).toString(), await club.stranger.get(`/me/${key}/games`));
  expect(JSON.stringify(seen)).not.toContain('SECRET');
  expect((await club.stranger.send('GET', `/club/${club.key}/results/${past.id}`)).status).toBe(404);
  // Those who are given its own link can still sign up.
  expect((await club.stranger.post(`/public/${coming.public_key}/sign-ups`, { name: 'Zoe' })).status).toBe('in');
});

test('a night can be made private after it has closed, and that can be undone', async () => {
  await using club = await aClubWithPage();
  const night = await club.play('Friday');
  const { action_id } = await night.do('configure', { is_private: true });
  expect((await club.read('/results')).items).toEqual([]);
  await night.do('undo', { action_id });
  expect(namesOf((await club.read('/results')).items)).toEqual(['Friday']);
});

test("results give places in the venue's style of name, and prizes only once the club allows", async () => {
  await using club = await aClubWithPage();
  await club.admin.sendOrThrow('PUT', '/venue/look', { names: 'first_and_initial' });
  const night = await club.play('Friday', { points_formula: 'n - r + 1', payouts: { amounts: [10_000, 5000] } });
  const [list, places] = [await club.read('/results'), await club.read(`/results/${night.id}`)];
  expect(list.items).toEqual([
    { id: night.id, name: 'Friday', date_ms: club.inDays(0), field_size: 3, winners: ['Ann L.'] },
  ]);
  expect(places.items).toEqual([
    { place: 1, name: 'Ann L.', prize: null, points: 3 },
    { place: 2, name: 'Bob M.', prize: null, points: 2 },
    { place: 3, name: 'Cy N.', prize: null, points: 1 },
  ]);
  // The night's own key would show the prizes.
  expect(JSON.stringify([list, places, await club.read()])).not.toContain((await night.view()).public_key);

  await club.admin.sendOrThrow('PUT', '/club-page', { shows_prizes: true });
  expect((await club.read(`/results/${night.id}`)).items.map(({ prize }) => prize)).toEqual([10_000, 5000, 0]);
});

test('a correction and an erasure show in the results at once', async () => {
  await using club = await aClubWithPage();
  const night = await club.play('Friday');
  const winners = async () => (await club.read('/results')).items.flatMap((one) => one.winners);
  expect(await winners()).toEqual(['Ann Lind']);
  await night.do('undo', { action_id: night.last_bust.action_id });
  expect(await winners()).toEqual([]);
  await night.do('bust', { players: [{ player_id: club.ann }] });
  expect(await winners()).toEqual(['Bob Moss']);
  await club.admin.post(`/players/${club.bob}/erase`);
  expect(await winners()).toEqual(['Erased player']);
});

test('results come a page at a time, and reading the whole page replays no finished night', async () => {
  await using club = await aClubWithPage();
  const { id: season_id } = await club.admin.post('/leagues', { name: 'League', season: { name: 'Spring' } });
  for (let count = 1; count <= 9; count++) await club.play(`Night ${count}`, { season_id, points_formula: 'n - r' });
  await club.schedule('Next', club.inDays(7), { sign_up: {} });
  await club.read();
  club.box.time.pass(2 * MINUTE);
  club.box.venue.tournaments.cache.unloadIdle();

  const first = await club.read('/results');
  expect(namesOf(first.items)).toEqual([9, 8, 7, 6, 5, 4, 3, 2].map((count) => `Night ${count}`));
  const last = await club.read(`/results?offset=${first.next_offset}`);
  expect(last).toMatchObject({ items: [{ name: 'Night 1' }], next_offset: null });
  await Promise.all(['', '/calendar.ics', `/results/${last.items[0].id}`].map(club.read));
  expect((await club.read('/standings')).items).toMatchObject([
    { league_name: 'League', name: 'Spring', night_count: 9, rows: [{ name: 'Ann Lind', score: 18 }, {}, {}] },
  ]);
  expect(club.box.venue.tournaments.loaded).toEqual([]);
});

test('a personal link offers the coming games, and no way to the club page', async () => {
  await using club = await aClubWithPage();
  await club.schedule('Next week', club.inDays(7), { sign_up: {} });
  await club.schedule('Tonight, with no sign-ups', club.inDays(0) + HOUR / 60);
  const { key } = await club.admin.post(`/players/${club.ann}/link`);
  const games = await club.stranger.get(`/me/${key}/games`);
  expect(namesOf(games.items)).toEqual(['Next week']);
  expect(JSON.stringify(games)).not.toContain(club.key);
  expect((await club.stranger.send('GET', `/me/${club.key}/games`)).body.code).toBe('link_not_found');
});

test('a sign-up says which player it is only while they are checked in', async () => {
  await using club = await aClubWithPage();
  const { path, public_key } = await club.schedule('Friday', club.inDays(2), { sign_up: {} });
  const { key } = await club.admin.post(`/players/${club.ann}/link`);
  const own = `/me/${key}/sign-ups/${public_key}`;
  expect((await club.stranger.post(own)).checked_in_as).toBeNull();
  const { action_id } = await club.admin.post(`${path}/buy-in`, { player_id: club.ann });
  expect((await club.stranger.get(own)).checked_in_as).toBe(club.ann);
  await club.admin.post(`${path}/undo`, { action_id });
  expect((await club.stranger.get(own)).checked_in_as).toBeNull();
});

test('where surnames are hidden, a typed name learns whose it is only if the staff said so', async () => {
  await using club = await aClubWithPage();
  const { path, public_key } = await club.schedule('Friday', club.inDays(2), { sign_up: {} });
  const sign_ups = `/public/${public_key}/sign-ups`;
  const secrets = [];
  for (const name of ['Ann Lind', 'Bobby']) secrets.push((await club.stranger.post(sign_ups, { name })).secret);
  const [, bobby] = (await club.admin.get(`${path}/sign-ups`)).items;
  await club.admin.post(`${path}/buy-in`, { player_id: club.ann });
  await club.admin.post(`${path}/buy-in`, { player_id: club.bob, sign_up_id: bobby.id });
  const told = () =>
    Promise.all(secrets.map(async (secret) => (await club.stranger.get(`${sign_ups}/${secret}`)).checked_in_as));
  expect(await told()).toEqual([club.ann, club.bob]);
  await club.admin.sendOrThrow('PUT', '/venue/look', { names: 'first_and_initial' });
  expect(await told()).toEqual([null, club.bob]);
});
