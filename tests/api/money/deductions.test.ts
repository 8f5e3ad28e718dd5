import { expect, test } from 'bun:test';
import { SETTINGS } from '../../kit/box.ts';
import { aClub } from '../../kit/club.ts';
import { payoutsOf } from '../../kit/config.ts';

const DEALERS = { name: 'Dealers', basis_points: 1000, category: 'staff' };
const DEDUCTIONS = [
  DEALERS,
  { name: 'Hospice', amount: 500, category: 'charity' },
  { name: 'Room', amount: 700, category: 'house' },
  { name: 'Final', basis_points: 2000, category: 'season_reserve' },
];

/** Ann, Bob and Cy pay 50 each. */
async function aNight(club, config = {}) {
  const { ann, bob, cy } = club.ids;
  const entries = [[ann], [bob], [cy]];
  return club.aNight({ config: { payouts: payoutsOf([10_000], 100), deductions: DEDUCTIONS, ...config }, entries });
}

const aSeason = ({ admin }) => admin.post('/leagues', { name: 'League', season: { name: 'Spring' } });

function balancesIn({ box }) {
  const rows = box.sql("SELECT account_kind, amount FROM ledger_balances WHERE account_kind != 'outside'");
  return Object.fromEntries(rows.map(({ account_kind, amount }) => [account_kind, amount]));
}

test("the reserve gets its share with each sale, and the others' shares are posted at the close", async () => {
  await using club = await aClub();
  const night = await aNight(club, { season_id: (await aSeason(club)).id });
  const { money, public_key } = await night.view();
  expect(money).toMatchObject({ collected: 15_000, rake: 0, deductions: 5700, prize_pool: 9300 });
  expect(balancesIn(club)).toEqual({ tournament: 12_000, season_reserve: 3000 });
  const shown = await club.box.client().get(`/public/${public_key}`);
  expect(shown.prize_pool).toBe(9300);
  expect(JSON.stringify(shown)).not.toContain('Dealers');

  await night.finish(club.ids.cy, club.ids.bob);
  expect(balancesIn(club)).toEqual({ season_reserve: 3000, staff: 1500, charity: 500, house: 700, winnings: 9300 });
  const { receipt_numbers } = await night.do('pay-deduction', { category: 'staff' });
  expect(balancesIn(club).staff).toBeUndefined();
  expect(await club.admin.get(`/receipts/${receipt_numbers[0]}`)).toMatchObject({ player_name: 'Staff', total: -1500 });
  expect(club.box.sql('SELECT subject, amount, receipt_number FROM money_lines WHERE player_id IS NULL')).toEqual([
    { subject: 'staff', amount: -1500, receipt_number: receipt_numbers[0] },
  ]);
});

test('a cancellation after a payout leaves only what the staff must give back', async () => {
  await using club = await aClub();
  const night = await aNight(club);
  await night.do('pay-deduction', { category: 'staff' });
  expect(balancesIn(club)).toEqual({ tournament: 10_500, unassigned_reserve: 3000 });
  await night.do('cancel');
  expect(balancesIn(club)).toEqual({ staff: -1500 });
  await night.do('pay-deduction', { category: 'staff' });
  expect(balancesIn(club)).toEqual({});
});

test('a deduction that has gone from the reserve into a final cannot be taken away', async () => {
  await using club = await aClub();
  const { id: season_id } = await aSeason(club);
  const night = await aNight(club, { season_id });
  const final = await club.aNight({ name: 'Final', config: { season_id } });
  await final.do('pay-reserve');
  expect((await final.view()).money.added_money).toBe(3000);
  for (const change of [{ deductions: [DEALERS] }, { season_id: null }])
    expect((await club.admin.send('POST', `${night.path}/configure`, change)).status).toBe(409);
});

test('two devices that pay the same part of a deduction at once succeed once', async () => {
  await using club = await aClub();
  const night = await aNight(club);
  const pay = () =>
    club.admin.send('POST', `${night.path}/pay-deduction`, { category: 'staff', amount: 500, seen: { paid: 0 } });
  expect((await Promise.all([pay(), pay()])).map(({ status }) => status).sort()).toEqual([200, 409]);
});

test("erasing a player takes their name out of a deduction's, and leaves its category and what was paid", async () => {
  await using club = await aClub(['Ann', 'Bob', 'Cy', 'Charity']);
  const night = await aNight(club, { deductions: [{ name: 'Charity', amount: 500, category: 'charity' }] });
  await night.finish(club.ids.cy, club.ids.bob);
  await night.do('pay-deduction', { category: 'charity' });
  await club.admin.post(`/players/${club.ids.charity}/erase`);
  const { money, payees } = await night.view();
  expect(money.deduction_list).toEqual([{ name: '…', category: 'charity', amount: 500 }]);
  expect(payees).toEqual([{ category: 'charity', paid: 500, due: 0 }]);
});

test('a template keeps its deductions, its shared limit and its brackets by pool, in another currency too', async () => {
  await using club = await aClub();
  const pool_brackets = [0, 20, 50_000].map((min_pool) => ({ min_pool, basis_points: [10_000] }));
  const night = await aNight(club, { top_up_limit: 2, payouts: { pool_brackets } });
  const template = await night.do('save-as-template', { name: 'Club night' });
  await club.admin.sendOrThrow('PUT', '/venue', { ...SETTINGS, currency: 'JPY', rounding_unit: 1 });
  const { id } = await club.admin.post('/tournaments', { name: 'Next', template_id: template.id });
  const { config } = await club.admin.get(`/tournaments/${id}`);
  expect(config.deductions.map(({ amount, basis_points }) => amount ?? basis_points)).toEqual([1000, 5, 7, 2000]);
  expect(config.payouts.pool_brackets.map(({ min_pool }) => min_pool)).toEqual([0, 1, 500]);
  expect(config.top_up_limit).toBe(2);
});
