import { expect, test } from 'bun:test';
import { DAY, MINUTE } from '../../kit/fake-time.ts';
import { aVenueOfRegulars } from './regulars.ts';

/** Starts a season after one night, which leaves Ann on 40, Bob on 30, Cy on 20 and Di on 10. */
async function aSeasonOfRegulars(rules) {
  const venue = await aVenueOfRegulars();
  const { box, ann, bob, cy, di } = venue;
  const { id: season_id } = await box.admin.post('/leagues', { name: 'Thursday', season: { name: 'Spring', rules } });
  const config = { season_id, points_formula: '10 * position', late_registration: null, sign_up: { cap: 9 } };
  const first = await venue.play([ann, bob, cy, di], config);
  const path = `/seasons/${season_id}`;
  const stakesOf = (night, query = '') => box.client().get(`${night.public_path}/stakes${query}`);
  return { ...venue, config, first, path, stakesOf, season_key: (await box.admin.get(path)).public_key };
}

const linesOf = ({ statements }) => statements.map(({ name, top, place }) => `${name} ${top} ${place}`);

test("the stakes follow busts, undos and the season's bonuses, with the asking player's own first", async () => {
  await using venue = await aSeasonOfRegulars({ finalists: 2 });
  const { box, ann, bob, cy, config, path, first, stakesOf } = venue;
  const night = await venue.start([ann, bob, cy], config);
  const at_start = ['Ann Archer 1 1', 'Ann Archer 2 2', 'Bob Baker 2 1'];
  expect(linesOf(await stakesOf(night))).toEqual(at_start);
  const bobs = await stakesOf(night, `?player_id=${bob}`);
  expect(linesOf(bobs)[0]).toBe('Bob Baker 2 1');
  expect(bobs.own_row).toEqual({
    player_id: bob,
    name: 'Bob Baker',
    rank: 2,
    movement: 0,
    score: 40,
    is_still_in: true,
  });

  const { action_id } = await night.bust(bob);
  expect(linesOf(await stakesOf(night))).toEqual(['Ann Archer 1 null', 'Cy Cole 2 1']);
  await night.send('undo', { action_id });
  expect(linesOf(await stakesOf(night))).toEqual(at_start);
  await box.admin.post(`${path}/adjustments`, { player_id: cy, points: 100, reason: 'Hosting' });
  await box.admin.sendOrThrow('PUT', '/venue/look', { names: 'initials' });
  expect(linesOf(await stakesOf(night))[0]).toBe('C. C. 1 null');
  const own_row = { rank: 2, score: 40, is_still_in: false };
  expect(await stakesOf(first, `?player_id=${ann}`)).toMatchObject({
    phase: 'over',
    night: 1,
    statements: [],
    own_row,
  });
});

test('while another night of the season is being played, there is only the table', async () => {
  await using venue = await aSeasonOfRegulars();
  const { ann, bob, cy, di, config, stakesOf } = venue;
  const night = await venue.start([ann, bob], config);
  const other = await venue.start([cy, di], config);
  expect(await stakesOf(night)).toMatchObject({ statements: [], rows: [{ score: 50 }, {}, {}, {}] });
  await other.bust(di);
  expect(linesOf(await stakesOf(night))).toEqual(['Ann Archer 1 1']);
});

test("a second game today silences the statements before anyone is in it, but the final and next week's game don't", async () => {
  await using venue = await aSeasonOfRegulars();
  const { box, ann, bob, config, path, stakesOf } = venue;
  const night = await venue.start([ann, bob], config);
  const game = { name: 'Turbo', template_id: 'standard' };
  const { id } = await box.admin.post(`${path}/final`, { ...game, finalists: 2, stack_formula: '10000' });
  await box.admin.post(`/tournaments/${id}/buy-in`, { player_id: ann });
  await box.admin.post('/tournaments', { ...game, config, starts_at_ms: box.time.now().at_ms + 7 * DAY });
  expect(linesOf(await stakesOf(night))).toContain('Bob Baker 2 null');
  await box.admin.post('/tournaments', { ...game, config, starts_at_ms: box.time.now().at_ms + MINUTE });
  expect(linesOf(await stakesOf(night))).toEqual([]);
});

test('nothing is said while players can still buy in, and an erased leader carries no bounty', async () => {
  await using venue = await aSeasonOfRegulars({ points_bounty: { on: 'leader', points: 5 } });
  const { box, ann, bob, cy, config, path, stakesOf } = venue;
  await box.admin.post(`/players/${ann}/erase`);
  expect((await box.admin.get(path)).carrier_ids).toEqual([]);
  const night = await venue.start([bob, cy], { ...config, late_registration: {} });
  expect(await stakesOf(night)).toMatchObject({ phase: 'entry', night: 2, statements: [] });
});

test('a player who entered under a record that is then merged plays for the one that is kept', async () => {
  await using venue = await aSeasonOfRegulars();
  const { box, ann, bob, config, stakesOf } = venue;
  const { id: guest } = await box.admin.post('/players/unnamed', {});
  const night = await venue.start([guest, bob], config);
  expect((await stakesOf(night, `?player_id=${guest}`)).own_row).toMatchObject({ rank: null, score: 10 });
  await box.admin.post(`/players/${guest}/merge`, { into_id: ann });
  expect((await stakesOf(night, `?player_id=${guest}`)).own_row).toMatchObject({ player_id: ann, rank: 1, score: 50 });
});

test('the standings are kept through sign-ups, buy-ins and busts, and worked out again when a result changes', async () => {
  await using venue = await aSeasonOfRegulars();
  const { box, ann, bob, cy, config, first, season_key } = venue;
  const rows = () => box.venue.club.season_views.public(season_key, box.venue.club.disclosures.to('room')).rows;
  const scores = () => rows().map(({ name, score }) => `${name} ${score}`);
  const night = await venue.start([ann, bob], { ...config, late_registration: {} });
  const kept = rows();
  await box.client().post(`${night.public_path}/sign-ups`, { name: 'Eve' });
  await night.send('buy-in', { player_id: cy });
  await night.bust(ann);
  expect(rows()).toBe(kept);

  const last_bust = await night.bust(cy);
  expect(scores()[0]).toBe('Bob Baker 60');
  await night.send('undo', { action_id: last_bust.action_id });
  expect(scores()[0]).toBe('Ann Archer 40');
  await first.send('configure', { season_id: null });
  expect(scores()).toEqual([]);
});

test('standings that were read within a transaction do not outlast its rollback', async () => {
  await using venue = await aSeasonOfRegulars();
  const { box, season_key } = venue;
  const rankOfLeader = () =>
    box.venue.club.season_views.public(season_key, box.venue.club.disclosures.to('room')).rows[0].rank;
  const [season] = box.store.leagues.seasons();
  const save = (rules) => box.store.leagues.saveSeason({ ...season, rules: { ...season.rules, ...rules } });
  expect(() =>
    box.store.transaction(() => {
      save({ min_nights: 5 });
      throw new Error(`The rank was ${rankOfLeader()}`);
    }),
  ).toThrow('The rank was null');
  expect(rankOfLeader()).toBe(1);
});
