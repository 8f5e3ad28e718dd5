import { expect, test } from 'bun:test';
import { verifyStore } from '../../../src/store/verify-store.ts';
import { PIN, SETTINGS } from '../../kit/box.ts';
import { csv } from '../../kit/results-file.ts';
import { aVenueOfRegulars, FEE } from './regulars.ts';

test("a player's statistics sum up their finished nights, and no cancelled or unfinished one", async () => {
  await using venue = await aVenueOfRegulars();
  const { box, ann, bob, cy, di, play, start, statisticsOf } = venue;
  expect(await statisticsOf(ann)).toMatchObject({
    nights: 0,
    cash_basis_points: null,
    average_finish: null,
    money: [],
  });
  await play([ann, bob, cy, di]);
  await play([cy, bob, ann]);
  await play([ann, bob]);
  await play([cy, ann]);
  await (await start([ann, di])).send('cancel');
  await (await start([ann, di, cy])).bust(ann, di);

  expect(await statisticsOf(ann)).toEqual({
    nights: 4,
    all_nights: 4,
    wins: 2,
    cashes: 2,
    cash_basis_points: 5000,
    average_finish: 1.8,
    average_field: 2.8,
    places: [1, 3, 1, 2],
    knockouts: 4,
    nemesis: { player_id: cy, name: 'Cy Cole', knockouts: 2 },
    favourite_victim: { player_id: bob, name: 'Bob Baker', knockouts: 2 },
    money: [
      {
        currency: 'EUR',
        paid: 4000,
        won: 6000,
        profit: 2000,
        return_basis_points: 5000,
        running_profit: [3000, 2000, 3000, 2000],
      },
    ],
    nights_without: { place: 0, prize: 0, knockouts: 0, money: 0 },
    seasons: [],
    standing: null,
    years: [2026],
  });
  expect((await box.admin.send('GET', '/players/nobody/statistics')).body.code).toBe('player_not_found');
});

test('rebuys, rake, bounties and a deal count in the profit, and refunds and side pots do not', async () => {
  await using venue = await aVenueOfRegulars();
  const { ann, bob, cy, di, start, statisticsOf } = venue;
  const fee = { ...FEE, bounty: 200, rake: [{ category: 'house', amount: 100 }] };
  const { send, bust } = await start([ann, bob, cy, di], {
    buy_in: fee,
    rebuy: fee,
    add_on: FEE,
    bounty: { mode: 'fixed', rounding_unit: 1 },
    side_pots: [{ name: 'Last longer', kind: 'last_longer', price: 500 }],
  });
  for (const player_id of [ann, di]) await send('side-pot/join', { name: 'Last longer', player_id });
  await send('undo', { action_id: (await send('add-on', { player_id: ann })).action_id });
  await send('bust', { players: [{ player_id: di, hitman_ids: [ann, bob], rebuy: true }] });
  await bust(di, ann);
  await bust(cy, bob);
  await send('deal/propose', { kind: 'even', ending: 'tie', players: [{ player_id: ann }, { player_id: bob }] });
  await send('deal/confirm');

  // Five sales make a pool of 3,500. Ann has half of it, a head and a half, and her own head.
  expect(await statisticsOf(ann)).toMatchObject({
    wins: 1,
    knockouts: 2,
    favourite_victim: { name: 'Di Dunn', knockouts: 2 },
    money: [{ paid: 1000, won: 1750 + 300 + 200 }],
  });
  expect(await statisticsOf(bob)).toMatchObject({ wins: 1, knockouts: 2, favourite_victim: null });
  expect(await statisticsOf(di)).toMatchObject({
    nights: 1,
    money: [{ paid: 2000, profit: -2000, return_basis_points: -10_000 }],
  });
});

test('two currencies never add up, and a freeroll alone has no return', async () => {
  await using venue = await aVenueOfRegulars();
  const { box, ann, bob, play, statisticsOf } = venue;
  await play([ann, bob], { buy_in: { ...FEE, price: 0 }, added_money: 5000 });
  await box.admin.sendOrThrow('PUT', '/venue', { ...SETTINGS, currency: 'GBP' });
  await play([bob, ann]);
  expect((await statisticsOf(ann)).money).toMatchObject([
    { currency: 'EUR', paid: 0, profit: 5000, return_basis_points: null },
    { currency: 'GBP', paid: 1000, profit: -1000, return_basis_points: -10_000 },
  ]);
});

test('who knocked out whom follows a correction after the close, its undo, and a reopening', async () => {
  await using venue = await aVenueOfRegulars();
  const { box, ann, bob, cy, play, statisticsOf } = venue;
  const nemesis = async () => (await statisticsOf(cy)).nemesis?.name;
  await play([bob, cy]);
  await play([ann, cy]);
  const { send, busts } = await play([ann, bob, cy]);
  expect(await nemesis()).toBe('Ann Archer');

  const correction = await send('hitmen', { action_id: busts[0].action_id, player_id: cy, hitman_ids: [bob] });
  expect(await nemesis()).toBe('Bob Baker');
  await send('undo', { action_id: correction.action_id });
  expect(await nemesis()).toBe('Ann Archer');
  expect(verifyStore(box.store).faults).toEqual([]);
  await send('undo', { action_id: busts[1].action_id });
  expect(await statisticsOf(cy)).toMatchObject({ nights: 2, nemesis: null });
  expect(verifyStore(box.store).faults).toEqual([]);
});

test('a merge joins two players and their knockouts, and an erased rival has no name', async () => {
  await using venue = await aVenueOfRegulars();
  const { box, ann, bob, cy, play, statisticsOf } = venue;
  await play([ann, cy]);
  await play([bob, cy]);
  await box.admin.post(`/players/${bob}/merge`, { into_id: ann });
  for (const id of [ann, bob])
    expect(await statisticsOf(id)).toMatchObject({ wins: 2, favourite_victim: { name: 'Cy Cole', knockouts: 2 } });
  expect((await statisticsOf(cy)).nemesis).toEqual({ player_id: ann, name: 'Ann Archer', knockouts: 2 });
  await box.admin.post(`/players/${ann}/erase`);
  expect((await statisticsOf(cy)).nemesis).toEqual({ player_id: ann, name: null, knockouts: 2 });
});

test("a season or a year has only its own nights, and New Year's Eve runs on past midnight", async () => {
  await using venue = await aVenueOfRegulars();
  const { box, ann, bob, play, statisticsOf } = venue;
  async function skipTo(time) {
    box.time.stall(Date.parse(time) - box.time.now().at_ms);
    box.admin = await box.client().signedInAs('Ada', PIN);
  }
  const { id: season_id } = await box.admin.post('/leagues', { name: 'Thursday', season: { name: 'Spring' } });
  await play([ann, bob], { season_id });
  await skipTo('2027-01-01T01:00Z');
  await play([ann, bob]);
  await skipTo('2027-01-01T19:00Z');
  await play([bob, ann], { season_id });

  expect(await statisticsOf(bob, '?year=2026')).toMatchObject({
    places: [2, 2],
    nemesis: { knockouts: 2 },
    all_nights: 3,
    years: [2027, 2026],
    seasons: [{ id: season_id, name: 'Spring', league_name: 'Thursday' }],
  });
  expect(await statisticsOf(bob, `?season_id=${season_id}`)).toMatchObject({ places: [2, 1], nemesis: null });
  expect(await statisticsOf(bob, '?year=1999')).toMatchObject({ nights: 0, money: [] });
  expect((await box.admin.send('GET', `/players/${bob}/statistics?year=last`)).status).toBe(400);
});

test("a personal link has its player's own figures, and names others in the room's style", async () => {
  await using venue = await aVenueOfRegulars();
  const { box, ann, bob, play, statisticsOf } = venue;
  await play([ann, bob]);
  await play([ann, bob]);
  await box.admin.sendOrThrow('PUT', '/venue/look', { names: 'initials' });
  const link = `/me/${(await box.admin.post(`/players/${bob}/link`)).key}/statistics`;
  const own = await box.client().get(link);
  expect(own).toEqual({ ...(await statisticsOf(bob)), nemesis: { name: 'A. A.', knockouts: 2 } });
  expect(JSON.stringify(own)).not.toContain(ann);
  await box.admin.post(`/players/${bob}/link`, { replace: true });
  expect((await box.client().send('GET', link)).body.code).toBe('link_not_found');
});

test("what a spreadsheet left out is no zero in the season's score or its export, and its nights have no receipts", async () => {
  await using venue = await aVenueOfRegulars();
  const { box, ann, bob, play, statisticsOf } = venue;
  const { admin } = box;
  const { id } = await admin.post('/leagues', {
    name: 'League',
    season: { name: 'Old', rules: { scoring: 'average' } },
  });
  const nights = ['2024-01-19,Ann Archer,1,10', '2024-01-19,Bob Baker,2,8', '2024-01-26,Ann Archer,1,'];
  await admin.post(`/imports/results?season_id=${id}`, csv('Date,Player,Place,Points', ...nights));
  const exported = new TextDecoder().decode(await admin.get(`/seasons/${id}/export?format=csv`));
  expect(exported).toMatch(/1,Ann Archer,10,10,0,2,2,,\s/);
  await play([ann, bob]);
  const { tournaments } = await admin.get(`/me/${(await admin.post(`/players/${ann}/link`)).key}`);
  expect(tournaments.map(({ is_past_night }) => is_past_night)).toEqual([false, true, true]);
  expect(await statisticsOf(bob)).toMatchObject({ standing: { name: 'Old', rank: 2 }, seasons: [{ nights: 1 }] });
});
