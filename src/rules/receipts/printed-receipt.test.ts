import { expect, test } from 'bun:test';
import { english } from '../../../tests/kit/english.ts';
import { printedReceiptOf } from './printed-receipt.ts';

function printed(receipt) {
  const facts = { venue_name: 'The Nuts', tournament_name: 'Friday', when: '19:00', is_copy: false };
  return printedReceiptOf(
    { ...facts, receipt: { number: 1, player_name: 'Ann', ...receipt } },
    (amount) => `$${amount}`,
    english,
  );
}

function totalOf(...amounts) {
  return printed({
    lines: amounts.map(([amount, method]) => ({ code: 'sale', params: { purchase: 'rebuy' }, amount, method })),
  }).total;
}

test("a printed receipt's total leaves out what went on or off the slate", () => {
  expect(totalOf([50, 'cash'], [20, 'later'], [5, 'cash'])).toEqual(['Total', '$55']);
  expect(totalOf([-50, 'cash'], [50, 'later'])).toEqual(['Paid to the player', '$50']);
});

test('a printed receipt that is all slate says how the debt changed', () => {
  expect(totalOf([50, 'later'])).toEqual(['To pay later', '$50']);
  expect(totalOf([-50, 'later'])).toEqual(['Taken off the debt', '$50']);
});

test.each([
  [[[50, 'account']], ['Paid from the account', '$50']],
  [[[-120, 'account']], ['Put to the account', '$120']],
  [
    [
      [50, 'account'],
      [30, 'cash'],
    ],
    ['Total', '$30'],
  ],
  [
    [
      [50, 'account'],
      [30, 'later'],
    ],
    ['Paid from the account', '$50'],
  ],
  [
    [
      [-50, 'later'],
      [-50, 'account'],
    ],
    ['Put to the account', '$50'],
  ],
  [[[30, 'written_off']], ['Written off', '$30']],
  [
    [
      [-30, 'later'],
      [-30, 'written_off'],
    ],
    ['Taken off the debt', '$30'],
  ],
])('a receipt with %j ends with %j', (lines, total) => {
  expect(totalOf(...lines)).toEqual(total);
});

test('a debt that was written off does not read as paid, and names its night', () => {
  const line = { code: 'debt_paid', params: {}, amount: 30, method: 'written_off', note: 'Opener, 3 May' };
  expect(printed({ lines: [line] }).rows).toEqual([['Debt (written off)', '$30', 'Opener, 3 May']]);
});

test("a correction's printed receipt shows the change in price, whatever the ways of paying", () => {
  const lines = [
    { code: 'sale', params: { purchase: 'rebuy', is_void: true }, amount: -50, method: 'cash' },
    { code: 'corrected_sale', params: { purchase: 'rebuy' }, amount: 45, method: 'card' },
    { code: 'reversal', params: {}, amount: -20, method: 'written_off' },
  ];
  expect(printed({ lines, is_correction: true }).total).toEqual(['Record corrected by', '$-5']);
});

test('the rows of a receipt add up to its total when credit paid a part, and when that is refunded', () => {
  const rowsOf = (sign, sale, deposit) => {
    const { rows, total } = printed({
      lines: [
        { code: sale, params: { purchase: 'buy_in' }, amount: sign * 50, method: 'account' },
        { code: deposit, params: {}, amount: sign * 30, method: 'card' },
      ],
    });
    return [...rows, total].map((row) => row.join(' '));
  };
  expect(rowsOf(1, 'sale', 'deposit')).toEqual([
    'Buy-in (account and card) $50',
    'Paid from the account $-20',
    'Total $30',
  ]);
  expect(rowsOf(-1, 'refund', 'deposit_refunded')).toEqual([
    expect.stringContaining('(account and card) $-50'),
    'Put to the account $20',
    'Paid to the player $30',
  ]);
});
