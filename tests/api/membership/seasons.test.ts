import { expect, test } from 'bun:test';
import { aMembersClub } from './members-club.ts';

/** Plays one night of a season for members only. Ann wins, then come Bob, Cy and Di. */
async function aSeason(club) {
  const { admin, ids } = club;
  const { id } = await admin.post('/leagues', {
    name: 'League',
    season: { name: 'Spring', rules: { members_only: true } },
  });
  const { public_key, league_id } = await admin.get(`/seasons/${id}`);
  async function play() {
    const entries = Object.values(ids).map((player_id) => [player_id]);
    const night = await club.aNight({ config: { season_id: id, points_formula: '5 - r' }, entries });
    await night.finish(ids.di, ids.cy, ids.bob);
  }
  await play();
  const standings = () => club.box.client().get(`/standings/${public_key}`);
  const ranks = async () => (await standings()).rows.map(({ name, rank, score }) => `${rank ?? '-'} ${name} ${score}`);
  return { id, league_id, play, standings, ranks };
}

test('a season for members lists the others with their points, and follows a change of membership at once', async () => {
  await using club = await aMembersClub();
  const { ann, bob, cy } = club.ids;
  await club.enter([bob, cy], '2026-12-31');
  const season = await aSeason(club);
  expect(await season.ranks()).toEqual(['1 Bob 3', '2 Cy 2', '- Ann 4', '- Di 1']);
  await club.nextWeek();
  const sale = await club.sellDues(ann);
  expect(await season.ranks()).toEqual(['1 Ann 4', '2 Bob 3', '3 Cy 2', '- Di 1']);
  await club.undo(sale);
  expect((await season.ranks())[0]).toBe('1 Bob 3');
  const csv = new TextDecoder().decode((await club.admin.send('GET', `/seasons/${season.id}/export?format=csv`)).body);
  expect(csv).toMatch(/\n1,Bob,.*\n2,Cy,.*\n,Ann,/s);
});

test('a lapse counts from the next night, and joining does not change a season that is over', async () => {
  await using club = await aMembersClub();
  const { ann, bob, cy } = club.ids;
  await club.enter([ann], '2026-03-06');
  await club.enter([bob], '2026-03-13');
  const season = await aSeason(club);
  await club.nextWeek();
  expect((await season.ranks())[0]).toBe('1 Ann 4');
  await season.play();
  await club.admin.post(`/leagues/${season.league_id}/seasons`, { name: 'Summer' });
  await club.nextWeek();
  await club.sellDues(cy);
  expect(await season.ranks()).toEqual(['1 Bob 6', '- Ann 8', '- Cy 4', '- Di 2']);
});

test('nothing public tells who is barred, who is a guest of the club or who owes dues', async () => {
  await using club = await aMembersClub();
  const { ann, bob, cy, di } = club.ids;
  await club.enter([ann], '2026-12-31');
  const season = await aSeason(club);
  const { key } = await club.admin.post(`/players/${ann}/link`);
  const shown = async () => [await season.standings(), await club.box.client().get(`/me/${key}`)];
  const before = await shown();
  await club.enter([bob], '2025-12-31');
  await club.set(cy, 'guest');
  for (const id of [ann, di]) await club.set(id, 'barred');
  expect(await shown()).toEqual(before);
});
