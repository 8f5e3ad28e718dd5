import { expect, test } from 'bun:test';
import { rebuildStore } from '../../../src/store/rebuild-store.ts';
import { verifyStore } from '../../../src/store/verify-store.ts';
import { aServer, aVenue } from '../../kit/box.ts';
import { replicate } from '../../kit/replica.ts';
import { csv } from '../../kit/results-file.ts';
import { aSaveFile } from '../../kit/save-file.ts';

const JANUARY = [
  'Date,Player,Place,Prize,Points',
  '2024-01-19,Ann,1,50,10',
  '2024-01-19,Bob,2,30,7',
  '2024-01-19,Cy,5,,1',
];
const FEBRUARY = ['2024-02-02,Cy,1,,10', '2024-02-02,Ann,?,,2'];
const BOTH = csv(...JANUARY, ...FEBRUARY);
const INTO_SEASON = '?league=Friday&season=2024';

const upload = (box, file, query = '') => box.admin.post(`/imports/results${query}`, file);
const nightsOf = async (box) => (await box.admin.get('/tournaments')).items.toReversed();
const idOf = async (box, name) => (await box.admin.get(`/players?q=${name}`)).items[0]?.id;
const stored = (box) =>
  ['journal', 'players', 'seasons', 'imported', 'listed_names'].map((table) => box.sql(`SELECT * FROM ${table}`));

async function scoresIn(box, season_id) {
  const { table } = await box.admin.get(`/seasons/${season_id}`);
  return table.rows.map(({ name, score }) => `${name} ${score}`);
}

test('past results count in standings and histories under their own date, and touch no money', async () => {
  await using box = await aServer();
  const report = await upload(box, BOTH, INTO_SEASON);
  expect(report).toMatchObject({ created: 2, replaced: 0, passed_over: 0, new_players: 3, notes: [] });
  expect(await scoresIn(box, report.season_id)).toEqual(['Ann 12', 'Cy 11', 'Bob 7']);
  const ann = await idOf(box, 'Ann');
  expect((await box.admin.get(`/players/${ann}`)).tournaments).toMatchObject([
    { status: 'completed', at_ms: Date.parse('2024-02-02T12:00Z'), place: null, prize: null, points: 2 },
    { name: 'Night of 19 Jan 2024', field_size: 0, place: 1, prize: 5000, paid: null, knockouts: null },
  ]);
  expect(await box.admin.get(`/players/${ann}/statistics`)).toMatchObject({
    nights: 2,
    wins: 1,
    average_finish: 1,
    cash_basis_points: 10_000,
  });
  expect((await box.admin.get(`/players/${ann}/account`)).balance).toBe(0);
  expect([box.sql('SELECT * FROM money_lines'), box.sql('SELECT * FROM ledger_totals')]).toEqual([[], []]);

  const [night] = await nightsOf(box);
  const view = await box.admin.get(`/tournaments/${night.id}`);
  expect([night.winner, view.players, view.money.collected]).toEqual(['Ann', [], 0]);
  expect(view.past_night.results.map(({ name, place }) => [name, place])).toEqual([
    ['Ann', 1],
    ['Bob', 2],
    ['Cy', 5],
  ]);
  expect((await box.client().get(`/public/${view.public_key}`)).finishers).toHaveLength(3);
  for (const [command, body] of [
    ['buy-in', { player_id: ann }],
    ['cancel', {}],
    ['configure', { guarantee: 100 }],
  ])
    expect((await box.admin.send('POST', `/tournaments/${night.id}/${command}`, body)).body.code).toBe('past_night');
  expect((await box.admin.get(`/tournaments/${night.id}/activity`)).items[0].text).toBe(
    '3 results came from a spreadsheet.',
  );
  expect(verifyStore(box.store).faults).toEqual([]);
});

test('a preview, a question and a row that cannot be read leave nothing behind', async () => {
  await using box = await aServer();
  const { id: bob } = await box.admin.post('/players', { name: 'bob' });
  const before = stored(box);
  expect(await box.admin.post(`/imports/results/preview${INTO_SEASON}`, BOTH)).toMatchObject({
    columns: ['date', 'name', 'place', 'prize', 'points'],
    season: { id: null, league_name: 'Friday' },
    nights: [{ day: '2024-01-19', fate: 'taken' }, { day: '2024-02-02' }],
    players: [{ name: 'Ann', nights: 2, match: null }, { match: { player_id: bob, by: 'name' } }, { name: 'Cy' }],
  });
  const refusalOf = async (...lines) =>
    (await box.admin.send('POST', `/imports/results${INTO_SEASON}`, csv(...lines))).body;
  expect(await refusalOf(...JANUARY, '2024-01-19,Di,oops,,')).toMatchObject({
    status: 400,
    code: 'unreadable_row',
    detail:
      'Row 5 can\'t be read. "oops" is not a place. Correct it, leave out the cell with force_rows=5, or leave out the row with skip_rows=5.',
  });
  expect(await refusalOf(JANUARY[0], '01/02/2024,Di,1,,')).toMatchObject({
    code: 'ambiguous_results',
    detail: expect.stringContaining('date_order=dmy'),
  });
  expect(stored(box)).toEqual(before);
});

test('the same sheet again changes nothing, even after a renaming, a merge and an erasure, and a longer one adds its nights', async () => {
  await using box = await aServer();
  const [one, other] = await Promise.all([1, 2].map(() => upload(box, csv(...JANUARY), INTO_SEASON)));
  expect([one.created + other.created, one.passed_over + other.passed_over]).toEqual([1, 1]);
  await box.admin.sendOrThrow('PATCH', `/players/${await idOf(box, 'Ann')}`, { name: 'Anna Berg' });
  const { id: into_id } = await box.admin.post('/players', { name: 'Cyril' });
  await box.admin.post(`/players/${box.sql("SELECT id FROM players WHERE name = 'Cy'")[0].id}/merge`, { into_id });
  await box.admin.post(`/players/${await idOf(box, 'Bob')}/erase`, {});
  expect(box.sql("SELECT * FROM listed_names WHERE spelling = 'bob'")).toEqual([]);
  const before = stored(box);
  expect(await upload(box, csv(...JANUARY), '?replace=all')).toMatchObject({
    import_id: null,
    passed_over: 1,
    notes: [],
  });
  expect(stored(box)).toEqual(before);
  expect(await upload(box, BOTH)).toMatchObject({
    created: 1,
    passed_over: 1,
    new_players: 0,
    season_id: one.season_id,
  });
  expect(await scoresIn(box, one.season_id)).toEqual(['Anna Berg 12', 'Cyril 11', 'Erased player 7']);
});

test('a name that two players have must be settled, and the choice is remembered', async () => {
  await using box = await aServer();
  const [, { id }] = [
    await box.admin.post('/players', { name: 'Ann' }),
    await box.admin.post('/players', { name: 'Ann' }),
  ];
  expect((await box.admin.send('POST', '/imports/results', BOTH)).body.detail).toEndWith(
    'Say which with players=Ann=ID.',
  );
  expect((await box.admin.send('POST', `/imports/results?players=Ann=${id};Bob=${id}`, BOTH)).body.code).toBe(
    'unreadable_night',
  );
  await upload(box, csv(...JANUARY), `?players=Ann=${id}`);
  await upload(box, BOTH);
  expect((await box.admin.get(`/players/${id}`)).tournaments).toHaveLength(2);
});

test('only an admin replaces a night with a mended sheet, and imports are undone from the last to the first', async () => {
  await using box = await aServer();
  const first = await upload(box, BOTH, INTO_SEASON);
  const mended = csv(...JANUARY.with(2, '2024-01-19,Rob,2,30,8'), ...FEBRUARY);
  expect((await upload(box, mended)).notes.join()).toMatch(
    /Rob is only in the file.*Bob is not in the file.*replace=all/,
  );
  const floor = await box.signInNewOperator('Flo', 'floor');
  expect((await floor.send('POST', '/imports/results?replace=all', mended)).status).toBe(403);
  const second = await upload(box, mended, '?replace=all');
  expect(await scoresIn(box, first.season_id)).toEqual(['Ann 12', 'Cy 11', 'Rob 8']);

  const undo = async ({ import_id }) => (await box.admin.send('POST', '/imports/results/undo', { import_id })).body;
  expect((await undo(first)).code).toBe('replaced_since');
  const bob = await idOf(box, 'Bob');
  await box.admin.post(`/players/${bob}/merge`, { into_id: await idOf(box, 'Ann') });
  expect((await undo(second)).code).toBe('merged_players');
  await box.admin.post(`/players/${bob}/unmerge`, {});
  expect(await undo(second)).toEqual({ nights: 1, players: 1 });
  expect((await undo(second)).code).toBe('already_undone');
  expect(await scoresIn(box, first.season_id)).toEqual(['Ann 12', 'Cy 11', 'Bob 7']);
  expect(await undo(first)).toMatchObject({ nights: 2 });
  expect([await nightsOf(box), (await box.admin.get('/leagues')).items]).toEqual([[], []]);
  expect(await upload(box, BOTH, INTO_SEASON)).toMatchObject({ created: 2 });
  expect(verifyStore(box.store).faults).toEqual([]);
});

test('undoing an import deletes the players whom it added, but for those who have been used since', async () => {
  await using box = await aServer();
  const { import_id } = await upload(box, csv(...JANUARY, ...FEBRUARY, '2024-02-02,Ed,,,1', '2024-02-02,Flo,,,1'));
  const { path } = await box.admin.tournamentWith([], { sign_up: {} });
  await box.admin.post(`${path}/sign-up/add`, { player_id: await idOf(box, 'Ed') });
  await box.admin.post(`/players/${await idOf(box, 'Flo')}/account/payments`, { amount: 500, method: 'cash' });
  await box.admin.post(`${path}/buy-in`, { player_id: await idOf(box, 'Cy') });
  expect(await box.admin.post('/imports/results/undo', { import_id })).toEqual({ nights: 2, players: 2 });
  await box.admin.post('/players', { name: 'Di' });
  expect((await box.admin.get('/players')).items.map(({ name }) => name).sort()).toEqual(['Cy', 'Di', 'Ed', 'Flo']);
  expect([await idOf(box, 'Ann'), verifyStore(box.store).faults]).toEqual([undefined, []]);
});

test('a replica and a rebuild follow an import and its undoing', async () => {
  await using box = await aServer();
  using replica = aVenue();
  const { catchUp } = replicate(box, replica);
  await upload(box, csv(...JANUARY), INTO_SEASON);
  const { import_id } = await upload(box, csv(JANUARY[0], '2024-02-02,Di,1,,10'));
  catchUp();
  await box.admin.post('/imports/results/undo', { import_id });
  await box.admin.post('/players', { name: 'Ed' });
  catchUp();
  const tablesOf = (one) =>
    ['appearances', 'listings', 'players', 'listed_names'].map((table) =>
      one.sql(`SELECT * FROM ${table} ORDER BY 1, 2`),
    );
  const live = tablesOf(box);
  rebuildStore(box.store);
  expect([tablesOf(replica), tablesOf(box), verifyStore(replica.store).faults]).toEqual([live, live, []]);
});

test('a result can be corrected, given to another player or removed, but not from a stale page', async () => {
  await using box = await aServer();
  const { season_id } = await upload(box, csv(...JANUARY), INTO_SEASON);
  const [{ id }] = await nightsOf(box);
  const [ann, bob] = [await idOf(box, 'Ann'), await idOf(box, 'Bob')];
  const { id: di } = await box.admin.post('/players', { name: 'Di' });
  const was = { player_id: bob, place: 2, prize: 3000, bounty_won: null, knockouts: null, points: 7, paid: null };
  const correct = async (result, seen = was) =>
    (
      await box.admin.send('POST', `/tournaments/${id}/past-results`, {
        player_id: seen.player_id,
        result,
        seen: { result: seen },
      })
    ).body.code;
  expect(await correct({ ...was, player_id: ann })).toBe('past_night');
  const now = { ...was, player_id: di, points: 11 };
  expect([await correct(now), await correct(null)]).toEqual([undefined, 'stale_write']);
  expect(await scoresIn(box, season_id)).toEqual(['Di 11', 'Ann 10', 'Cy 1']);
  await correct(null, now);
  expect(await scoresIn(box, season_id)).toEqual(['Ann 10', 'Cy 1']);
});

test('places give points only by a formula that the sheet has the figures for, and so does rescoring', async () => {
  await using box = await aServer();
  const places = csv('Date,Player,Place', '2024-03-01,Di,1', '2024-03-01,Ed,2', '2024-03-01,Flo,2');
  const formula = `&formula=${encodeURIComponent('10 * (n - rank + 1)')}`;
  expect((await box.admin.send('POST', `/imports/results${INTO_SEASON}${formula}`, places)).body.detail).toContain(
    'how many played',
  );
  const { season_id } = await upload(box, places, `${INTO_SEASON}${formula}&field=listed`);
  await upload(box, csv(...JANUARY), INTO_SEASON);
  const as_imported = ['Di 30', 'Ed 15', 'Flo 15', 'Ann 10', 'Bob 7', 'Cy 1'];
  expect(await scoresIn(box, season_id)).toEqual(as_imported);

  const rescore = (path, body) => box.admin.post(`/seasons/${season_id}/rescore${path}`, body);
  expect(await rescore('/preview', { formula: '100 * n' })).toMatchObject({ nights_changed: 1, nights_kept: 1 });
  const { action_id } = await rescore('', { formula: '100 / rank' });
  expect((await scoresIn(box, season_id)).sort()).toEqual([
    'Ann 100',
    'Bob 50',
    'Cy 20',
    'Di 100',
    'Ed 41.67',
    'Flo 41.67',
  ]);
  await rescore('/undo', { action_id });
  expect(await scoresIn(box, season_id)).toEqual(as_imported);
});

test("Felt's own results import with a date, a night that is here is left out, and standings say why they can't", async () => {
  await using box = await aServer();
  const { tournament_id, season_id } = await box.admin.post(
    '/imports/tdt',
    aSaveFile({ order: ['Ann', 'Bob'], prizes: [36] }),
  );
  const { players, started_at_ms } = await box.admin.get(`/tournaments/${tournament_id}`);
  const file = await box.admin.get(`/tournaments/${tournament_id}/results/export?format=xlsx`);
  const same_day = await upload(box, file, `?date=${new Date(started_at_ms).toISOString().slice(0, 10)}`);
  expect([same_day.created, same_day.notes.at(-1)]).toEqual([0, expect.stringContaining('would count twice')]);
  await upload(box, file, '?date=2020-01-03');
  const [{ id }] = await nightsOf(box);
  const figures = ({ name, place, prize, paid, points, knockouts }) => ({
    name,
    place,
    prize,
    paid,
    points,
    knockouts,
  });
  expect((await box.admin.get(`/tournaments/${id}`)).past_night.results.map(figures)).toEqual(
    players.map(figures).sort((a, b) => a.place - b.place),
  );
  const again = await box.admin.get(`/tournaments/${id}/results/export?format=csv`);
  expect(await upload(box, again, '?date=2020-01-03')).toMatchObject({ import_id: null, passed_over: 1 });
  const standings = await box.admin.get(`/seasons/${season_id}/export?format=csv`);
  expect((await box.admin.send('POST', '/imports/results', standings)).body.detail).toContain('totals for a season');
});

test('a season that an import makes has the default rules, whatever the league has now', async () => {
  await using box = await aServer();
  await box.admin.post('/leagues', {
    name: 'Friday',
    season: { name: 'Now', rules: { drop_worst: 1, members_only: true } },
  });
  const { season_id } = await upload(box, BOTH, INTO_SEASON);
  expect(await scoresIn(box, season_id)).toEqual(['Ann 12', 'Cy 11', 'Bob 7']);
});

test('a slip in a name and a first name alone are offered the whole name, and can be joined to it', async () => {
  await using box = await aServer();
  await box.admin.post('/players', { name: 'Cleo Marsh' });
  const file = csv(
    'Date,Player,Points',
    '2024-01-19,Ben Okafr,4',
    '2024-01-19,Cleo,9',
    '2024-01-26,Ben Okafor,5',
    '2024-02-02,Ben Okafor,1',
    '2024-02-02,Ken Okafor,2',
  );
  expect((await box.admin.post('/imports/results/preview', file)).players).toMatchObject([
    { name: 'Ben Okafr', alike_in_file: [2] },
    { match: null, alternatives: [{ name: 'Cleo Marsh' }] },
    { name: 'Ben Okafor', alike_in_file: [] },
    { name: 'Ken Okafor', alike_in_file: [] },
  ]);
  const { season_id, new_players, notes } = await upload(box, file, `${INTO_SEASON}&players=Ben Okafr=Ben Okafor`);
  expect([new_players, notes]).toEqual([3, ['Cleo is a new player, and may be Cleo Marsh. If so, merge the two.']]);
  expect(await scoresIn(box, season_id)).toEqual(['Ben Okafor 10', 'Cleo 9', 'Ken Okafor 2']);
  expect(await upload(box, file)).toMatchObject({ passed_over: 3, notes: [] });
});

test('a night whose places no tournament could have is imported only if the TD says so, and only once', async () => {
  await using box = await aServer();
  const file = csv(...JANUARY, '2024-01-19,Di,1,,10');
  expect((await box.admin.send('POST', '/imports/results', file)).body.detail).toMatch(
    /in doubt\. Row 3 .*force_nights=1/,
  );
  expect(await upload(box, file, '?force_nights=1')).toMatchObject({ created: 1 });
  expect(await upload(box, file)).toMatchObject({ passed_over: 1 });
});

test("a night's date and field can be corrected, and neither the old file nor the mended one brings it in again", async () => {
  await using box = await aServer();
  const { season_id } = await upload(box, csv(...JANUARY), INTO_SEASON);
  const [{ id }] = await nightsOf(box);
  const correct = (change) => box.admin.send('POST', '/imports/results/correct', { nights: [{ id, ...change }] });
  const rescoring = () => box.admin.post(`/seasons/${season_id}/rescore/preview`, { formula: 'n - rank' });
  expect((await rescoring()).lacking_field).toEqual([{ id, listed: null }]);
  const before = stored(box);
  for (const change of [{ day: '2099-01-01' }, { day: '2023-12-29', field_size: 4 }])
    expect((await correct(change)).status).toBe(400);
  expect(stored(box)).toEqual(before);

  await correct({ day: '2023-12-29', field_size: 9 });
  expect((await box.admin.get(`/players/${await idOf(box, 'Ann')}`)).tournaments).toMatchObject([
    { name: 'Night of 29 Dec 2023', at_ms: Date.parse('2023-12-29T12:00Z'), field_size: 9 },
  ]);
  expect(await rescoring()).toMatchObject({ nights_changed: 1, lacking_field: [] });
  for (const lines of [JANUARY, JANUARY.map((line) => line.replace('2024-01-19', '2023-12-29'))])
    expect(await upload(box, csv(...lines))).toMatchObject({ created: 0, passed_over: 1 });
  expect(verifyStore(box.store).faults).toEqual([]);
});
