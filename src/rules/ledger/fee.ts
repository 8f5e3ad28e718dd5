import { z } from 'zod';
import { sum } from '../sums.ts';
import { Chips, Money, Name } from '../units.ts';

const Rake = z.strictObject({ category: Name, amount: Money });
export type Rake = z.infer<typeof Rake>;

/** What a player pays and gets. `price` is all of it: the rake comes out of the price. */
export const Fee = z
  .strictObject({
    price: Money,
    chips: Chips.min(1),
    rake: z.array(Rake).max(10).default([]),
    bounty: z.literal(0, 'Felt does not run bounties').optional(),
  })
  .refine((fee) => totalRake(fee.rake) <= fee.price, {
    path: ['rake'],
    message: 'The rake comes out of the price, so it cannot be more than the price',
  })
  .meta({ id: 'Fee' });
export type Fee = z.infer<typeof Fee>;

export function totalRake(rake: readonly Rake[]): Money {
  return sum(rake.map(({ amount }) => amount));
}
