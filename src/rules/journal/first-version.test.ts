import { expect, test } from 'bun:test';
import { aFee } from '../../../tests/kit/config.ts';
import { english } from '../../../tests/kit/english.ts';
import { aTournament } from '../../../tests/kit/tournament-driver.ts';
import { describeItem, ITEM_CODES } from '../money/line-items.ts';
import { blockFromFirstVersion, fromFirstVersion } from './first-version.ts';

const PURCHASES = ['buy-in', 're-entry', 'rebuy', 'add-on'];
const HANDOVERS = ['debt paid', 'overpayment returned', 'prize', 'prize returned', 'bounties', 'bounties returned'];

/** The list has every label that format 1 could write. */
const LABELS = [
  ...['', 'refund of ', 'corrected ', 'void: '].flatMap((prefix) => PURCHASES.map((label) => prefix + label)),
  ...['', 'void: '].flatMap((prefix) => HANDOVERS.map((label) => prefix + label)),
];

function upgrade(...labels) {
  const lines = labels.map((item) => ({ item, amount: -50, method: 'card' }));
  const receipt = { number: 7, action_id: 'a', at_ms: 1, player_id: 'p', lines };
  return fromFirstVersion([{ type: 'receipts.issued', receipt }])[0].receipt;
}

test.each(LABELS)('the receipt line "%s" reads the same once it is a code', (label) => {
  const { lines, is_correction = false } = upgrade(label);
  expect(lines.map(describeItem).map(english)).toEqual([label]);
  expect(Object.keys(lines[0])).toEqual(['code', 'params', 'amount', 'method']);
  expect(is_correction).toBe(label.startsWith('void: '));
});

test('the stored codes and their parameters stay as they are', () => {
  const { lines } = upgrade('buy-in', 'refund of re-entry', 'corrected add-on', ...HANDOVERS, 'void: rebuy');
  expect(lines.map(({ code, params }) => [code, params])).toStrictEqual([
    ['sale', { purchase: 'buy_in' }],
    ['refund', { purchase: 're_entry' }],
    ['corrected_sale', { purchase: 'add_on' }],
    ['debt_paid', {}],
    ['overpayment_returned', {}],
    ['prize_paid', {}],
    ['prize_returned', {}],
    ['bounties_paid', {}],
    ['bounties_returned', {}],
    ['sale', { purchase: 'rebuy', is_void: true }],
  ]);
  expect(ITEM_CODES).toEqual(expect.arrayContaining(lines.map(({ code }) => code)));
});

test('an upgraded receipt is stored just as the same receipt would be today', () => {
  const tournament = aTournament({ players: 3, buy_in: aFee(100) });
  tournament.editFirstPayment('p1', { price: 80 });
  tournament.undo(tournament.buyInOf('p3'));
  for (const today of tournament.state.receipts.values()) {
    const { number, action_id, at_ms, player_id } = today;
    const lines = today.lines.map((line) => ({
      item: english(describeItem(line)),
      amount: line.amount,
      method: line.method,
    }));
    const [event] = fromFirstVersion([
      { type: 'receipts.issued', receipt: { number, action_id, at_ms, player_id, lines } },
    ]);
    expect(JSON.stringify({ ...event.receipt, prints: 0 })).toBe(JSON.stringify(today));
  }
});

test('a label that format 1 never wrote stops the upgrade', () => {
  expect(() => upgrade('tip')).toThrow('a code for the receipt line "tip"');
});

test('a tournament, its results and a block of format 1 have no deductions and no shared limit', () => {
  const [created, closed] = fromFirstVersion([
    { type: 'tournament.created', config: { guarantee: 5 } },
    { type: 'tournament.closed', results: { pool: { prize_pool: 5 } } },
  ]);
  expect(created.config).toMatchObject({ guarantee: 5, deductions: [], top_up_limit: null });
  expect(closed.results.pool).toEqual({ prize_pool: 5, deductions: 0, deduction_list: [] });
  expect(blockFromFirstVersion({ kind: 'payouts', content: {} }).content).toEqual({ deductions: [], extra_prizes: [] });
  expect(blockFromFirstVersion({ kind: 'buy_in', content: {} }).content).toMatchObject({ top_up_limit: null });
  expect(blockFromFirstVersion({ block_ids: {} })).toEqual({ block_ids: {} });
});
