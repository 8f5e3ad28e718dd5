import { expect, test } from 'bun:test';
import { playerAccount, reserveAccount, tournamentAccount } from './account.ts';
import { checkLedger, requireFundsFor } from './ledger-invariant.ts';
import { ledgerEntriesOf, transfersBetween } from './transfers.ts';

const [friday, spring, autumn] = [tournamentAccount('friday'), reserveAccount('spring'), reserveAccount('autumn')];
const held = (account, amount, currency = 'EUR') => ({ account, currency, amount, purpose: 'held_back' });
const moved = (from, to, amount) => ({ from, to, amount, currency: 'EUR', purpose: 'held_back' });
const check = (pending) =>
  checkLedger({
    entries: [],
    reconciliations: [],
    changed_totals: [],
    balanceOf: () => 0,
    venueTotalIn: () => ({ taken: 0, held: 0 }),
    ...pending,
  });

test('a change in what a tournament holds back moves the difference, and no change moves nothing', () => {
  expect(transfersBetween(friday, [held(spring, 300)], [held(spring, 500)])).toEqual([moved(friday, spring, 200)]);
  expect(transfersBetween(friday, [held(spring, 300)], [])).toEqual([moved(spring, friday, 300)]);
  expect(transfersBetween(friday, [held(spring, 300)], [held(spring, 300)])).toEqual([]);
});

test('a change of season takes it all back from one reserve and gives it to the other', () => {
  expect(transfersBetween(friday, [held(spring, 300)], [held(autumn, 300)])).toEqual([
    moved(spring, friday, 300),
    moved(friday, autumn, 300),
  ]);
});

test.each([
  ['one side only', [held(spring, 5)]],
  ['sides in two currencies', [held(spring, 5), held(friday, -5, 'USD')]],
  ['a fraction', [held(spring, 0.5), held(friday, -0.5)]],
])('entries with %s are never committed', (_, entries) => {
  expect(() => check({ entries })).toThrow();
});

test("the ledger must hold exactly what a tournament's books say, on both sides", () => {
  const reconcile = (in_ledger) => () =>
    check({ reconciliations: [{ pool: -300, in_books: [held(spring, 300)], in_ledger }] });
  expect(reconcile([held(spring, 300), held(friday, -300), held(autumn, 0)])()).toBeNull();
  for (const in_ledger of [[], [held(spring, 300)], [held(autumn, 300), held(friday, -300)]])
    expect(reconcile(in_ledger)).toThrow('agrees');
});

test('money moves only while all that came in, less all that went out, is what the venue holds', () => {
  const entries = ledgerEntriesOf(moved(friday, spring, 300));
  expect(check({ entries, venueTotalIn: () => ({ taken: 900, held: 900 }) })).toBeNull();
  expect(() => check({ entries, venueTotalIn: () => ({ taken: 900, held: 899 }) })).toThrow('what the venue holds');
});

test("a season's reserve may be emptied but not overdrawn, and the refusal says by how much", () => {
  expect(requireFundsFor([moved(spring, friday, 300)], () => 300)).toBeNull();
  expect(requireFundsFor([moved(spring, friday, 300)], () => 260)).toMatchObject({
    code: 'reserve_short',
    message: { params: { short: { amount: 40, currency: 'EUR' } } },
  });
});

test('only the net of a transaction counts, and a reserve that is below zero may still rise', () => {
  const entries = [moved(spring, friday, 300), { ...moved(friday, spring, 300), purpose: 'paid_into_pool' }];
  expect(check({ entries: entries.flatMap(ledgerEntriesOf), balanceOf: () => -50 })).toBeNull();
  expect(requireFundsFor([moved(friday, spring, 10)], () => -50)).toBeNull();
  expect(requireFundsFor([moved(spring, friday, 1)], () => -50).code).toBe('reserve_short');
});

test('no debt is ever above zero, and no winnings are below it', () => {
  const leaving = (kind, amount) => () => check({ changed_totals: [held(playerAccount(kind, 'ann'), amount)] });
  expect([leaving('debt', -1)(), leaving('winnings', 1)()]).toEqual([null, null]);
  expect(leaving('debt', 1)).toThrow('than was owed');
  expect(leaving('winnings', -1)).toThrow('than was won');
});
