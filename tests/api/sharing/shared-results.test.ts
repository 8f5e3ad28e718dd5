import { expect, test } from 'bun:test';
import { aClub } from '../../kit/club.ts';
import { DAY, HOUR } from '../../kit/fake-time.ts';
import { csv } from '../../kit/results-file.ts';

const NAMES = ['Ann Archer', 'Bob Baker', 'Cy Cole'];
const shareOf = ({ client, path }) => client.get(`${path}/results/share`);

/** Plays a night that these players finish in this order, with 30, 20 and 10 points. */
async function play(club, order, config = {}) {
  const entries = order.map((id) => [id]);
  const night = await club.aNight({ entries, config: { points_formula: '40 - 10 * rank', ...config } });
  night.last_bust = await night.finish(...order.slice(1).reverse());
  return night;
}

test('results are shared once there is a winner, with no amount until the club shows prizes', async () => {
  await using club = await aClub(NAMES);
  const [ann, bob, cy] = Object.values(club.ids);
  const payouts = { rounding_unit: 100, brackets: [{ min_entries: 2, basis_points: [10_000] }] };
  const buy_in = { price: 5000, chips: 1000, bounty: 1000 };
  const night = await club.aNight({
    entries: [[ann], [bob], [cy]],
    config: { buy_in, payouts, bounty: { mode: 'fixed' } },
  });
  await night.finish(cy);
  expect((await club.admin.send('GET', `${night.path}/results/share`)).body.code).toBe('nothing_to_share');
  await night.do('bust', { players: [{ player_id: bob, hitman_ids: [ann] }] });

  const hidden = await shareOf(night);
  expect(hidden).toMatchObject({ name: 'Friday', field_size: 3, prize_pool: null, league: null, next_game: null });
  expect(hidden.finishers).toEqual(
    NAMES.map((name, at) => ({
      name,
      place: at + 1,
      prize: null,
      ticket: null,
      extra_prize: null,
      bounty_won: null,
      knockouts: at ? 0 : 1,
      points: 0,
    })),
  );
  await club.admin.sendOrThrow('PUT', '/club-page', { shows_prizes: true });
  await club.admin.sendOrThrow('PUT', '/venue/look', { names: 'initials' });
  const { prize_pool, finishers } = await shareOf(night);
  expect([prize_pool, finishers[0]]).toMatchObject([12_000, { name: 'A. A.', prize: 12_000, bounty_won: 3000 }]);
});

test('the league is as it stood after that night, whenever it is shared, and follows a correction', async () => {
  await using club = await aClub(NAMES);
  const [ann, bob, cy] = Object.values(club.ids);
  const { id: season_id } = await club.admin.post('/leagues', { name: 'Club League', season: { name: 'Spring' } });
  const nights = [];
  for (const order of [
    [ann, bob, cy],
    [bob, cy, ann],
    [cy, ann, bob],
  ]) {
    nights.push(await play(club, order, { season_id }));
    await club.nextWeek();
  }
  await club.admin.post(`/seasons/${season_id}/adjustments`, { player_id: cy, points: 100, reason: 'Hosted' });
  const tableAfter = async (night) =>
    (await shareOf(night)).league.rows.map(({ rank, name, score, movement }) =>
      [rank, name[0], score, movement].join(),
    );

  expect((await shareOf(nights[1])).league).toMatchObject({ name: 'Club League', nights: 2 });
  expect(await tableAfter(nights[0])).toEqual(['1,A,30,', '2,B,20,', '3,C,10,']);
  expect(await tableAfter(nights[1])).toEqual(['1,B,50,1', '2,A,40,-1', '3,C,30,0']);
  await nights[1].do('undo', { action_id: nights[1].last_bust.action_id });
  await nights[1].do('bust', { players: [{ player_id: bob }] });
  expect(await tableAfter(nights[1])).toEqual(['1,A,40,0', '1,B,40,1', '1,C,40,2']);
});

test('the next game is the soonest that is open to all, with a link only at a public address', async () => {
  await using club = await aClub(NAMES);
  const { box, admin } = club;
  const night = await play(club, Object.values(club.ids));
  const now_ms = box.time.now().at_ms;
  const schedule = (name, starts_at_ms, config) =>
    admin.post('/tournaments', { name, template_id: 'standard', starts_at_ms, config });
  await schedule('Late in starting', now_ms - HOUR);
  await schedule('Birthday', now_ms + DAY, { is_private: true });
  await schedule('In a month', now_ms + 30 * DAY);
  const { id } = await schedule('Next Friday', now_ms + 7 * DAY, { sign_up: {} });
  const next_game = { name: 'Next Friday', starts_at_ms: now_ms + 7 * DAY, sign_up_link: null };
  expect((await shareOf(night)).next_game).toEqual(next_game);

  await box.restartWithGuestPort({ public_url: 'https://poker.example.org' });
  const shared = await shareOf(night);
  const { public_key } = await admin.get(`/tournaments/${id}`);
  expect(shared.next_game.sign_up_link).toBe(`https://poker.example.org/game/${public_key}`);
  expect(shared.finishers[0].name).toBe('Ann A.');
});

test('a night from a spreadsheet is shared with what the sheet said, and nothing else', async () => {
  await using club = await aClub([]);
  const { admin } = club;
  await admin.sendOrThrow('PUT', '/club-page', { shows_prizes: true });
  const file = csv('Date,Player,Place,Prize,Points', '2024-01-19,Ann,1,50,10', '2024-01-19,Cy,5,,1');
  await admin.post('/imports/results?league=Friday&season=2024', file);
  const [{ id }] = (await admin.get('/tournaments')).items;
  expect(await admin.get(`/tournaments/${id}/results/share`)).toMatchObject({
    ...{ date_ms: Date.parse('2024-01-19T12:00Z'), field_size: null, prize_pool: null },
    finishers: [
      { name: 'Ann', place: 1, prize: 5000, points: 10, knockouts: null, bounty_won: null },
      { name: 'Cy', place: 5, prize: 0, points: 1, knockouts: null, bounty_won: null },
    ],
    league: { name: 'Friday', nights: 1 },
  });
});
