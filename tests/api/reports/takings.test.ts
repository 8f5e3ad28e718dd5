import { expect, test } from 'bun:test';
import { sectionsOf } from '../../../src/rules/reports/sections.ts';
import { SETTINGS } from '../../kit/box.ts';
import { aClub } from '../../kit/club.ts';
import { aFee, payoutsOf, rakeOf } from '../../kit/config.ts';
import { HOUR } from '../../kit/fake-time.ts';
import { importSaveFile } from '../../kit/import-save-file.ts';
import { amountsIn, itemsBehind, partsOf, takingsOf } from '../../kit/reports.ts';
import { nameTills, openTill } from '../../kit/tills.ts';

// The test's clock starts at 19:00 on the first of these days.
const [FRIDAY, NEXT_FRIDAY] = ['2026-03-06', '2026-03-13'];
const WINNER_TAKES_ALL = payoutsOf([10_000], 100);

const flows = (cash = [0, 0], card = [0, 0], transfer = [0, 0]) =>
  Object.entries({ cash, card, transfer }).map(([method, [taken, out]]) => ({ method, in: taken, out }));

async function paymentOf(night, player_id) {
  return (await night.client.get(`${night.path}/players/${player_id}`)).payments[0].payment_id;
}

test('days with no money still have cash, card and transfer', async () => {
  await using club = await aClub([]);
  const takings = await takingsOf(club.admin, '0000-01-01', '9999-12-31');
  expect(takings).toMatchObject({ currency: 'EUR', other_currencies: [], methods: flows(), tills: [], days: [] });
  expect(amountsIn(takings)).toEqual({});
});

test('a night past midnight is one day, until the venue ends its day at midnight', async () => {
  await using club = await aClub();
  const night = await club.aNight({ entries: [[club.ids.ann]] });
  club.box.time.stall(7 * HOUR);
  await night.do('buy-in', { player_id: club.ids.bob, method: 'card' });
  expect((await takingsOf(club.admin, FRIDAY)).methods).toEqual(flows([5000, 0], [5000, 0]));

  await club.admin.sendOrThrow('PUT', '/venue/business-day', { ends_at_hour: 0 });
  await club.admin.sendOrThrow('PUT', '/venue', SETTINGS);
  expect(await club.admin.get('/venue/business-day')).toEqual({ ends_at_hour: 0, today: '2026-03-07' });
  expect((await takingsOf(club.admin, FRIDAY, NEXT_FRIDAY)).days).toEqual([
    { day: FRIDAY, in: 5000, out: 0 },
    { day: '2026-03-07', in: 5000, out: 0 },
  ]);
});

test('a debt set against a prize counts only the difference, as it does in the cash-up', async () => {
  await using club = await aClub();
  const { ann, bob, cy } = club.ids;
  const night = await club.aNight({
    config: { payouts: WINNER_TAKES_ALL },
    entries: [[ann, 'later'], [bob], [cy, 'card']],
  });
  await night.finish(cy, bob);
  await night.do('settle', { players: [{ player_id: ann }] });
  const takings = await takingsOf(club.admin, FRIDAY);
  expect(takings.methods).toEqual(flows([5000, 10_000], [5000, 0]));
  expect(takings.methods).toEqual((await night.cashUp()).methods);
  expect(partsOf(takings, 'paid_for')).toEqual({ 'Buy-in': 10_000, 'Debt paid': 5000, Prize: -15_000 });
  expect(await itemsBehind(club.admin, takings, { figure: 'out' })).toMatchObject([
    { amount: 10_000, text: 'Debt paid, prize', receipt_number: 4, player: { name: 'Ann' }, operator_name: 'Ada' },
  ]);
});

test("a later refund or correction shows on its own day, and a past day's figures stand", async () => {
  await using club = await aClub();
  const { ann, bob } = club.ids;
  const night = await club.aNight({ entries: [[ann]] });
  const bobs_entry = await night.do('buy-in', { player_id: bob });
  const before = await takingsOf(club.admin, FRIDAY);
  await club.nextWeek();
  await night.do('edit-payment', { payment_id: await paymentOf(night, ann), method: 'card' });
  await night.do('undo', { action_id: bobs_entry.action_id, method: 'transfer' });

  expect(await takingsOf(club.admin, FRIDAY)).toEqual(before);
  const later = await takingsOf(club.admin, NEXT_FRIDAY);
  expect(later.methods).toEqual(flows([-5000, 0], [5000, 0], [0, 5000]));
  const items = await itemsBehind(club.admin, later, { figure: 'net' });
  expect(items.map(({ text, amount, is_correction }) => [text, amount, is_correction])).toEqual([
    ['Void: buy-in', -5000, true],
    ['Corrected buy-in', 5000, true],
    ['Refund of buy-in', -5000, false],
  ]);
  expect((await takingsOf(club.admin, FRIDAY, NEXT_FRIDAY)).methods).toEqual((await night.cashUp()).methods);
});

test('a correction from cash to card shows under each method, and its operator gets no row of zeros', async () => {
  await using club = await aClub();
  const night = await club.aNight({ entries: [[club.ids.ann]] });
  await club.nextWeek();
  await night.do('edit-payment', { payment_id: await paymentOf(night, club.ids.ann), method: 'card' });
  const sections = sectionsOf(await takingsOf(club.admin, NEXT_FRIDAY));
  expect(sections[0].rows.map(({ role, cells }) => [role, cells[0].amount])).toEqual([
    ['plain', -5000],
    ['note', -5000],
    ['plain', 5000],
    ['note', 5000],
    ['total', 0],
  ]);
  expect(sections.filter(({ name }) => name === 'tills' || name === 'operators')).toEqual([]);
});

test('a night with rake, a bounty, deductions, a side pot and an overlay gives the figures worked out by hand', async () => {
  await using club = await aClub();
  const { ann, bob, cy, di } = club.ids;
  const config = {
    buy_in: { price: 5000, chips: 1000, bounty: 1000, rake: rakeOf({ house: 500, season_reserve: 200 }) },
    bounty: { mode: 'fixed' },
    guarantee: 20_000,
    guarantee_covers: 'prizes',
    added_money: 1000,
    payouts: WINNER_TAKES_ALL,
    deductions: [{ name: 'Dealers', basis_points: 1000, category: 'staff' }],
    side_pots: [{ name: 'Last longer', kind: 'last_longer', price: 500 }],
  };
  const night = await club.aNight({ config, entries: [[ann], [bob, 'card'], [cy], [di, 'later']] });
  await night.do('side-pot/join', { name: 'Last longer', player_ids: [bob, cy] });
  await night.finish(di, cy, bob);
  await night.do('settle', { players: [{ player_id: ann }] });

  // The prizes have 4 × 33 = 132, less 13 for the dealers, so the house makes up 81 and adds 10.
  const takings = await takingsOf(club.admin, FRIDAY);
  expect(partsOf(takings, 'paid_for')).toMatchObject({ 'Last-longer stakes': 1000 });
  expect(amountsIn(takings)).toEqual({
    ...{ in: 16_000, out: 25_000, net: -9000, paid_for: -9000 },
    ...{ sales: 20_000, side_pot_stakes: 1000, overlays: 8100, added_money: 1000 },
    ...{ prizes: 21_000, bounties: 4000, side_pots: 1000, deductions: 1300, to_reserve: 800 },
    ...{ rake: 2800, rake_to_house: 2000, house_result: -7100 },
    ...{ owed_change: 5000, owed_at_end: 5000, winnings_change: 1000, winnings_at_end: 1000 },
    ...{ reserve_change: 800, reserve_at_end: 800, deductions_due_change: 1300, deductions_due_at_end: 1300 },
    ...{ held_change: -1900, held_at_end: -1900 },
  });
  expect(partsOf(takings, 'rake')).toEqual({ 'House rake': 2000, 'Season reserve': 800 });
  expect(await itemsBehind(club.admin, takings, { figure: 'overlays' })).toMatchObject([
    { amount: 8100, receipt_number: null, is_correction: false, tournament: { id: night.id } },
  ]);

  await club.nextWeek();
  await club.payIn(di, 8000, 'transfer');
  await night.do('pay-deduction', { category: 'staff' });
  const next = await takingsOf(club.admin, NEXT_FRIDAY);
  expect(next.methods).toEqual(flows([0, 1300], [0, 0], [8000, 0]));
  expect(amountsIn(next)).toMatchObject({ owed_at_start: 5000, credit_at_end: 3000, held_at_end: 4800 });
  expect(await itemsBehind(club.admin, next, { figure: 'owed_at_start' })).toMatchObject([
    { amount: 5000, player: { id: di, name: 'Di' } },
  ]);
});

test('what the house keeps from the pool is rake of its own category, and a change after the close is a correction', async () => {
  await using club = await aClub();
  const { ann, bob } = club.ids;
  const config = { buy_in: aFee(5000, { rake: rakeOf({ house: 300 }) }), kept_by_house: 1000 };
  const night = await club.aNight({ config, entries: [[ann], [bob]] });
  await night.finish(bob);
  expect(partsOf(await takingsOf(club.admin, FRIDAY), 'rake')).toEqual({
    'Kept from the pool': 1000,
    'House rake': 600,
  });
  await club.nextWeek();
  await night.do('rework', { added_money: 2000 });
  const later = await takingsOf(club.admin, NEXT_FRIDAY);
  expect(await itemsBehind(club.admin, later, { figure: 'prizes' })).toMatchObject([
    { amount: 2000, is_correction: true },
  ]);
});

test('money is divided by till and by operator, and a later correction makes good what a count found', async () => {
  await using club = await aClub();
  const { ann, bob, cy } = club.ids;
  const night = await club.aNight({ entries: [[ann]] });
  await night.do('count-cash', { counted: 9000, float: 2000 });
  await night.do('count-cash', { counted: 7100, float: 2000 });
  const cashier = await club.box.signInNewOperator('Cass', 'cashier');
  const shift = await openTill(cashier, (await nameTills(club.admin, 'Door'))[0], 10_000);
  for (const player_id of [bob, cy]) await cashier.post(`${night.path}/buy-in`, { player_id });
  await shift.do('close', { counted: 15_000 });

  const takings = await takingsOf(club.admin, FRIDAY);
  expect(takings.tills).toMatchObject([
    { id: night.id, kind: 'box', in: 5000 },
    { id: shift.till_id, kind: 'till', name: 'Door', in: 10_000 },
  ]);
  expect(takings.operators).toMatchObject([
    { name: 'Ada', in: 5000 },
    { name: 'Cass', in: 10_000 },
  ]);
  expect(partsOf(takings, 'over_and_short')).toEqual({ "Tournaments' boxes": 100, Door: -5000 });

  await club.nextWeek();
  await night.do('edit-payment', { payment_id: await paymentOf(night, cy), method: 'card' });
  expect(partsOf(await takingsOf(club.admin, NEXT_FRIDAY), 'over_and_short')).toEqual({ Door: 5000 });
});

test('write-offs, dues and what an admin settles are in the reconciliation, and only the dues are money in', async () => {
  await using club = await aClub();
  const { admin, ids } = club;
  const entries = [[ids.ann], [ids.bob, 'later'], [ids.cy, 'later']];
  const night = await club.aNight({ config: { payouts: WINNER_TAKES_ALL }, entries });
  await night.finish(ids.cy, ids.bob);
  await club.nextWeek();
  await admin.post('/membership-kinds', { name: 'Yearly', price: 2000, period: { months: 12 } });
  await admin.post(`/players/${ids.di}/membership/dues`);
  await admin.post(`/players/${ids.bob}/account/write-offs`, { amount: 1500, reason: 'Goodwill' });
  await admin.post('/accounts/settle-old', { before: NEXT_FRIDAY });

  const takings = await takingsOf(admin, NEXT_FRIDAY);
  expect(takings.methods).toEqual(flows([2000, 0]));
  expect(amountsIn(takings)).toEqual({
    ...{ in: 2000, net: 2000, paid_for: 2000, dues: 2000, write_offs: 1500, house_result: 500 },
    ...{ settled_debts: 8500, settled_winnings: 15_000, held_at_start: 5000, held_change: -5000 },
    ...{ owed_at_start: 10_000, owed_change: -10_000, winnings_at_start: 15_000, winnings_change: -15_000 },
  });
  expect(await itemsBehind(admin, takings, { figure: 'write_offs' })).toMatchObject([
    { amount: 1500, method: 'written_off', player: { name: 'Bob' } },
  ]);
});

test('currencies are never added together', async () => {
  await using club = await aClub();
  await club.aNight({ entries: [[club.ids.ann]] });
  await club.admin.sendOrThrow('PUT', '/venue', { ...SETTINGS, currency: 'GBP' });
  await club.aNight({ price: 2000, entries: [[club.ids.ann]] });
  expect(await takingsOf(club.admin, FRIDAY)).toMatchObject({
    currency: 'GBP',
    other_currencies: ['EUR'],
    methods: flows([2000, 0]),
  });
  const in_euro = await takingsOf(club.admin, FRIDAY, FRIDAY, { currency: 'EUR' });
  expect(in_euro).toMatchObject({ other_currencies: ['GBP'], methods: flows([5000, 0]) });
  expect(amountsIn(in_euro).pools_at_end).toBe(5000);
});

test('an imported night is not in a report', async () => {
  await using club = await aClub([]);
  expect((await importSaveFile(club.box, {})).view.money.collected).toBeGreaterThan(0);
  const takings = await takingsOf(club.admin, '1990-01-01', '2090-01-01');
  expect([takings.methods, takings.other_currencies, amountsIn(takings)]).toEqual([flows(), [], {}]);
});

test('merged players owe one sum, and an erased one has no name', async () => {
  await using club = await aClub();
  const { ann, bob } = club.ids;
  for (const player_id of [ann, bob]) await club.aNight({ entries: [[player_id, 'later']] });
  await club.admin.post(`/players/${bob}/merge`, { into_id: ann });
  await club.admin.post(`/players/${ann}/erase`);
  const takings = await takingsOf(club.admin, FRIDAY);
  expect(await itemsBehind(club.admin, takings, { figure: 'owed_at_end' })).toMatchObject([{ amount: 10_000 }]);
  expect(JSON.stringify(await itemsBehind(club.admin, takings, { figure: 'sales' }))).not.toMatch(/Ann|Bob/);
});

test("a season's days run from its first tournament to the end of its last", async () => {
  await using club = await aClub();
  const { ann, bob } = club.ids;
  const { id } = await club.admin.post('/leagues', { name: 'League', season: { name: 'Spring' } });
  for (let week = 0; week < 2; week++) {
    await (await club.aNight({ config: { season_id: id }, entries: [[ann], [bob]] })).finish(bob);
    await club.nextWeek();
  }
  expect((await club.admin.get('/reports/seasons')).items).toEqual([
    { id, name: 'Spring', league_name: 'League', from: FRIDAY, to: NEXT_FRIDAY },
  ]);
});

test('a bad range is refused with its cause', async () => {
  await using club = await aClub([]);
  for (const [query, cause] of [
    ['from=2026-03-07&to=2026-03-06', 'The last day cannot be before the first'],
    ['from=2026-02-30&to=2026-03-06', 'Use a real date'],
    ['from=06/03/2026&to=2026-03-06', 'Use a real date'],
    ['from=2026-03-06', 'Use a real date'],
    ['from=2026-03-06&to=2026-03-06&currency=euro', 'currency'],
  ]) {
    const { status, body } = await club.admin.send('GET', `/reports/takings?${query}`);
    expect([status, body.detail]).toEqual([400, expect.stringContaining(cause)]);
  }
});
