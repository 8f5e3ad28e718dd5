// Replay one with: SEED=7 npm test -- unit ./tests/api/reports/figures.test.ts
// Search further with SEEDS=50.
import { expect, test } from 'bun:test';
import { addDays } from '../../../src/rules/calendar/days.ts';
import { pick } from '../../../src/rules/core/random.ts';
import { sum } from '../../../src/rules/core/sums.ts';
import { figureListOf } from '../../../src/rules/reports/figure-list.ts';
import { FIGURE_NAMES } from '../../../src/rules/reports/figures.ts';
import { sectionsOf } from '../../../src/rules/reports/sections.ts';
import { takingsOf as totalsOf } from '../../../src/rules/reports/takings.ts';
import { ReportReader } from '../../../src/store/reports/report-reader.ts';
import { aClub } from '../../kit/club.ts';
import { rakeOf } from '../../kit/config.ts';
import { english } from '../../kit/english.ts';
import { importSaveFile } from '../../kit/import-save-file.ts';
import { itemsBehind, takingsOf } from '../../kit/reports.ts';
import { seededRandom } from '../../kit/seeded-random.ts';
import { nameTills, openTill } from '../../kit/tills.ts';
import { SEEDS } from '../junk/junk-values.ts';

const WEEKS = 4;
const METHODS = ['cash', 'cash', 'card', 'transfer', 'account'];

function aConfig(season_id, random) {
  const fee = { price: 5000, chips: 1000, bounty: 1000, rake: rakeOf({ house: 300, season_reserve: 200 }) };
  const category = pick(['charity', 'house', 'season_reserve'], random);
  return {
    ...{ season_id, buy_in: fee, rebuy: fee, bounty: { mode: 'fixed' } },
    ...{
      guarantee: pick([0, 40_000], random),
      added_money: pick([0, 1500], random),
      kept_by_house: pick([0, 500], random),
    },
    deductions: [
      { name: 'Dealers', basis_points: 500, category: 'staff' },
      { name: 'Other', amount: 500, category },
    ],
    side_pots: [
      { name: 'Last longer', kind: 'last_longer', price: 500 },
      { name: 'High hand', kind: 'high_hand', price: 500, rolls_over: true },
    ],
  };
}

/** Tries one thing at the desk, for tonight or an earlier night. Many are refused, which changes nothing. */
async function trySomething({ admin, ids }, nights, undoable, random) {
  const { path } = pick([nights.at(-1), pick(nights, random)], random);
  const [player_id, method, amount] = [pick(Object.values(ids), random), pick(METHODS, random), 500 * (1 + random(15))];
  const payment_id = (await admin.get(`${path}/players/${player_id}`)).payments[0]?.payment_id ?? 'none';
  const rollover_id = (await admin.get(`${path}/rollovers`)).items[0]?.rollover_id ?? 'none';
  const account = `/players/${player_id}/account`;
  const [route, body] = pick(
    [
      [`${path}/rebuy`, { player_id, method: pick([method, 'later'], random) }],
      [`${path}/side-pot/join`, { name: pick(['Last longer', 'High hand'], random), player_id, method }],
      [`${path}/side-pot/take-rollover`, { name: 'High hand', rollover_id }],
      [`${path}/side-pot/release-rollover`, { name: 'High hand' }],
      [`${path}/settle`, { players: [{ player_id }], method }],
      [`${path}/settle`, { players: [{ player_id }], method }],
      [`${path}/edit-payment`, { payment_id, method, price: 5000 + amount }],
      [`${path}/rework`, { added_money: amount }],
      [`${path}/pay-deduction`, { category: pick(['staff', 'charity'], random) }],
      [`${path}/pay-reserve`, { amount: 500 }],
      [`${path}/count-cash`, { counted: amount }],
      [`${account}/payments`, { amount, method }],
      [`${account}/withdrawals`, { amount }],
      [`${account}/write-offs`, { amount: 500, reason: 'Goodwill' }],
      [`/players/${player_id}/membership/dues`, { method: pick([method, 'later'], random) }],
      ['/accounts/settle-old', { before: (await admin.get('/venue/business-day')).today }],
      pick(undoable, random),
      undoable.at(-1),
    ],
    random,
  );
  const { status, body: reply } = await admin.send('POST', route, body);
  expect(reply.code ?? '', `${route}: ${reply.detail}`).not.toMatch(/route_not_found|invalid_input/);
  expect(status).toBeLessThan(500);
  const undo_route = route
    .replace(/^(\/tournaments\/[^/]+).*/, '$1/undo')
    .replace(/^\/(players|accounts).*/, '/venue/undo');
  if (status === 200) undoable.push([undo_route, { action_id: reply.action_id }]);
}

/** Plays some weeks, and returns the report of each night as it was read on that night. */
async function playWeeks(club, random) {
  const { admin, box } = club;
  const players = Object.values(club.ids);
  const { id: season_id } = await admin.post('/leagues', { name: 'League', season: { name: 'Spring' } });
  await admin.post('/membership-kinds', { name: 'Yearly', price: 2000, period: { months: 12 } });
  await importSaveFile(box, {});
  const [nights, undoable, reports] = [[], [], []];
  for (let week = 0; week < WEEKS; week++) {
    const shift = week === WEEKS - 1 ? await openTill(admin, (await nameTills(admin, 'Door'))[0]) : null;
    const night = await club.aNight({ config: aConfig(season_id, random) });
    nights.push(night);
    for (const player_id of players) {
      const { action_id } = await night.do('buy-in', { player_id, method: pick(['cash', 'card', 'later'], random) });
      undoable.push([`${night.path}/undo`, { action_id }]);
    }
    await night.do('side-pot/join', { name: 'High hand', player_ids: players.slice(0, 2) });
    await night.do('clock/start');
    for (let step = 0; step < 40; step++) {
      box.time.stall(1000);
      if (step === 20 && random(4) > 0)
        for (const player_id of players.slice(1))
          await admin.send('POST', `${night.path}/bust`, { players: [{ player_id }] });
      await trySomething(club, nights, undoable, random);
    }
    await shift?.do('close', { counted: 12_300 });
    reports.push(await takingsOf(admin, addDays('2026-03-06', 7 * week)));
    await club.nextWeek();
  }
  return reports;
}

function expectToAddUp({ name, rows }) {
  const total = rows.find(({ role }) => role === 'total');
  const terms = rows.filter(({ role }) => role !== 'total' && role !== 'note');
  for (const [column, { amount }] of total?.cells.entries() ?? [])
    expect([name, sum(terms.map(({ role, cells }) => (role === 'minus' ? -1 : 1) * cells[column].amount))]).toEqual([
      name,
      amount,
    ]);
}

/** Reads every figure and its second page in one batch, and again with each day as a batch of its own. */
function expectSameInBatches({ store, venue }) {
  const rule = venue.settings.business_day;
  const scope = { start_ms: Date.parse('1990-01-01'), end_ms: Date.parse('2100-01-01'), currency: 'EUR' };
  const [whole, daily] = [1e9, 0].map((batch_rows) => {
    const reader = new ReportReader(store.file.db, batch_rows);
    const batches = [...reader.batches(scope, rule, 'by_account')];
    const lists = FIGURE_NAMES.map((figure) =>
      figureListOf(batches, { figure, limit: 20, offset: 5 }, reader.names, english),
    );
    return { batches, read: [totalsOf(reader.batches(scope, rule, 'by_kind'), rule, english), lists] };
  });
  expect([whole.batches.length, daily.batches.length > WEEKS]).toEqual([1, true]);
  expect(daily.read).toEqual(whole.read);
}

test.each(SEEDS)(
  'SEED=%d: each figure is the sum of its items, each section adds up, and past days stand',
  async (seed) => {
    await using club = await aClub(['Ann', 'Bob', 'Cy', 'Di', 'Ed']);
    const nightly = await playWeeks(club, seededRandom(seed));

    for (const then of nightly) expect(await takingsOf(club.admin, then.from)).toEqual(then);
    expectSameInBatches(club.box);

    const whole = await takingsOf(club.admin, '1990-01-01', nightly.at(-1).to);
    expect(whole.days).toEqual(nightly.flatMap(({ days }) => days));
    for (const takings of [whole, await takingsOf(club.admin, nightly[1].from, nightly[2].to)]) {
      for (const rows of [takings.methods, takings.tills, takings.operators, takings.days])
        for (const side of ['in', 'out']) expect(sum(rows.map((row) => row[side]))).toBe(takings.figures[side].amount);
      expect(takings.figures.paid_for.amount).toBe(takings.figures.net.amount);
      for (const section of sectionsOf(takings)) {
        expectToAddUp(section);
        for (const { amount, opens } of section.rows.flatMap(({ cells }) => cells)) {
          const items = await itemsBehind(club.admin, takings, opens, 25);
          expect([opens, sum(items.map((item) => item.amount))]).toEqual([opens, amount]);
        }
      }
    }
  },
);
