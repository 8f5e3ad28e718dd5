import { expect, test } from 'bun:test';
import { readXlsx } from '../../../src/formats/spreadsheets/xlsx.ts';
import { aServer } from '../../kit/box.ts';
import { aFee, payoutsOf, rakeOf } from '../../kit/config.ts';

const CONFIG = {
  buy_in: aFee(11000, { rake: rakeOf({ house: 1000 }) }),
  payouts: payoutsOf([5000, 3000, 2000]),
};

/** Starts a night, and gives the means to bust players by their position in `names`. */
async function aNight({ admin }, names, config = {}) {
  const { path, player_ids } = await admin.tournamentWith(names, { ...CONFIG, ...config });
  await admin.post(`${path}/clock/start`);
  const bust = (at, hitman) => ({ player_id: player_ids[at], hitman_ids: hitman >= 0 ? [player_ids[hitman]] : [] });
  const file = async (query) => (await admin.send('GET', `${path}/results/rankings/export?${query}`)).body;
  return {
    path,
    player_ids,
    file,
    hand: (...busts) => admin.post(`${path}/bust`, { players: busts.map((one) => bust(...[one].flat())) }),
    change: (at, details) => admin.sendOrThrow('PATCH', `/players/${player_ids[at]}`, details),
    lines: async (places = 'paid') =>
      new TextDecoder()
        .decode(await file(`format=csv&places=${places}`))
        .trimEnd()
        .split('\r\n'),
  };
}

const placesIn = (lines) => lines.slice(lines.indexOf('') + 1);

test('the sheet has the event, and then the paid places, with ties and without those who ask', async () => {
  await using box = await aServer();
  const night = await aNight(box, ['Ace', 'Bob Lee', 'Cy van Dijk', 'Di Fox', 'Ed Orr']);
  await night.change(0, { first_name: '=Ann', last_name: '007', country: 'IE' });
  await night.change(1, { declines_rankings: true });
  await night.hand(4);
  await night.hand(2, 3);
  const early = await box.admin.send('GET', `${night.path}/results/rankings`);
  expect([early.status, early.body.code]).toEqual([409, 'not_finished_for_rankings']);
  await night.hand(1);

  const { day } = box.venue.calendar.today();
  expect(await night.lines()).toEqual([
    ...['Event,Friday Freezeout', `First day,${day}`, `Last day,${day}`, 'Currency,EUR'],
    ...['Buy-in,100', 'Fee,10', 'Entries,5', 'Prize pool,500', ''],
    'Place,First name,Last name,Country,Prize',
    ...[`1,"'=Ann",007,Ireland,250`, '3,Cy,van Dijk,,50', '3,Di,Fox,,50'],
  ]);
  expect((await night.lines('all')).at(-1)).toBe('5,Ed,Orr,,0');
  const [{ rows }] = await readXlsx(await night.file('format=xlsx'));
  expect(rows[10]).toEqual(['1', '=Ann', '007', 'Ireland', '250']);
});

test('the TD is told who lacks what, and a guest or an erased player has no row', async () => {
  await using box = await aServer();
  const night = await aNight(box, ['Ace', 'Mary Ann Smith', 'Cy Young']);
  night.player_ids.push((await box.admin.post('/players/unnamed')).id);
  await box.admin.post(`${night.path}/buy-in`, { player_id: night.player_ids[3] });
  for (const at of [3, 2, 1]) await night.hand(at);
  await box.admin.post(`/players/${night.player_ids[2]}/erase`);
  expect((await box.admin.get(`${night.path}/results/rankings?places=all`)).rows).toMatchObject([
    { first_name: 'Ace', last_name: '', country: null, left_out: null },
    { first_name: 'Mary Ann', last_name: 'Smith', is_name_guessed: true },
    { left_out: 'erased' },
    { left_out: 'unnamed' },
  ]);
  expect(placesIn(await night.lines('all')).slice(1)).toEqual(['1,Ace,,,200', '2,Mary Ann,Smith,,120']);
});

test('a ticket counts at its value, and is pointed out', async () => {
  await using box = await aServer();
  const night = await aNight(box, ['A One', 'B Two', 'C Three'], { payouts: { ticket_value: 24000 } });
  for (const at of [2, 1]) await night.hand(at);
  expect(placesIn(await night.lines())).toEqual([
    'Place,First name,Last name,Country,Prize,"Ticket, within the prize"',
    '1,A,One,,240,240',
    '2,B,Two,,60,0',
  ]);
});

test('a deal gives what was agreed, and bounties have a column of their own', async () => {
  await using box = await aServer();
  const config = { buy_in: aFee(12000, { bounty: 2000 }), bounty: { mode: 'fixed', rounding_unit: 1 } };
  const night = await aNight(box, ['A One', 'B Two', 'C Three'], config);
  await night.hand([2, 0]);
  const players = night.player_ids.slice(0, 2).map((player_id, at) => ({ player_id, stack: 2000 - at * 1000 }));
  await box.admin.post(`${night.path}/deal/propose`, { kind: 'even', ending: 'rank_by_stack', players });
  await box.admin.post(`${night.path}/deal/confirm`);
  const lines = await night.lines();
  expect(lines).toEqual(expect.arrayContaining(['Buy-in,120', 'Bounty pool,60', 'Players in the deal,2']));
  expect(placesIn(lines).slice(1)).toEqual(['1,A,One,,120,40', '2,B,Two,,120,20', '3,C,Three,,60,0']);
});
