import { z } from 'zod';
import type { Money } from '../core/units.ts';

/** These are the two sides of a player's balance. A player can have both, since credit pays a debt only when asked to. */
export const CreditAndDebt = z.object({
  credit: z.int().describe('What they can spend'),
  owed: z.int().describe('All of their debts, from any tournament and from dues'),
});
export type CreditAndDebt = z.infer<typeof CreditAndDebt>;

export const NO_CREDIT_OR_DEBT: CreditAndDebt = { credit: 0, owed: 0 };

/** Reads the balances of a player's two accounts in the ledger. Credit that is overdrawn, by the undo of a merge or by a cancellation, is owed. */
export function creditAndDebtOf({ credit, debt }: { credit: Money; debt: Money }): CreditAndDebt {
  return { credit: Math.max(0, credit), owed: Math.max(0, -credit) - debt };
}
