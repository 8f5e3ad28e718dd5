import type { Money } from '../core/units.ts';
import type { Shift } from './shifts.ts';
import { totalsByCurrency, type TillLine } from './till-lines.ts';

/** Gives the cash that a till should hold in each currency. The float's currency comes first. */
export function expectedCash({ opening, moves }: Shift, lines: readonly TillLine[]): Map<string, Money> {
  const float = { currency: opening.currency, amount: opening.float };
  return totalsByCurrency([float, ...moves, ...lines.filter(({ method }) => method === 'cash')]);
}
