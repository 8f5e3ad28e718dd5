import type { Money } from '../core/units.ts';
import type { CashCount, CashEvent } from '../money/cash-book.ts';
import { expectedCash } from './expected-cash.ts';
import type { Closing, Shift, TillEvent } from './shifts.ts';
import { totalsByCurrency, type TillLine } from './till-lines.ts';

/**
 * A count change is what one action adds to a till's over or short, which is the cash that was counted less the cash
 * that is expected. A till with no count is neither over nor short.
 */
export interface CountChange {
  /** A recount is any change to a count that stood, even its undo. */
  cause: 'count' | 'recount' | 'float' | 'move';
  currency: string;
  amount: Money;
  /** A count stands after the change. */
  is_counted: boolean;
}

type Cash = Pick<CountChange, 'currency' | 'amount'>;

function changesBetween(before: readonly Cash[], after: readonly Cash[]): Cash[] {
  const taken_back = before.map(({ currency, amount }) => ({ currency, amount: -amount }));
  return Array.from(totalsByCurrency([...taken_back, ...after]), ([currency, amount]) => ({ currency, amount }));
}

/** `own` is the tournament's own cash in less its cash out of the box, at the time of the event. */
export function boxCountChange(
  { from, to, held_for_others = 0 }: Extract<CashEvent, { type: 'cash.counted' }>,
  own: Cash,
): CountChange {
  const over = (count: CashCount | null): Money =>
    count ? count.counted - count.float - own.amount - held_for_others : 0;
  const amount = over(to) - over(from);
  return { cause: from ? 'recount' : 'count', currency: own.currency, amount, is_counted: to !== null };
}

/** `shift` is as the event left it, and `linesSoFar` gives the money that had gone through it by then. */
export function shiftCountChanges(event: TillEvent, shift: Shift, linesSoFar: () => TillLine[]): CountChange[] {
  const changesOf = (cause: CountChange['cause'], before: Cash[], after: Cash[]): CountChange[] =>
    changesBetween(before, after).map((change) => ({ ...change, cause, is_counted: shift.closing !== null }));

  if (event.type === 'tills.closing_set') {
    const expected = Array.from(expectedCash(shift, linesSoFar()), ([currency, amount]) => ({ currency, amount }));
    const over = (closing: Closing | null): Cash[] =>
      closing
        ? changesBetween(
            expected,
            closing.counts.map(({ currency, counted }) => ({ currency, amount: counted })),
          )
        : [];
    return changesOf(event.from ? 'recount' : 'count', over(event.from), over(event.to));
  }
  if (!shift.closing || event.type === 'tills.choice_set') return [];
  // The more cash that is expected, the shorter the till is, so these two go from `to` to `from`.
  if (event.type === 'tills.move_set')
    return changesOf('move', event.to ? [event.to] : [], event.from ? [event.from] : []);
  const { currency } = shift.opening;
  return changesOf(
    'float',
    [{ currency, amount: event.to?.float ?? 0 }],
    [{ currency, amount: event.from?.float ?? 0 }],
  );
}
