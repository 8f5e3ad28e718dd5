import { z } from 'zod';
import { message, type Message } from '../core/message.ts';
import { Money, Name } from '../core/units.ts';
import { RAKE_CATEGORIES } from './purchases.ts';

export const Rake = z.strictObject({
  category: Name.describe('house, staff, league, season_reserve, or a name of your own'),
  amount: Money,
});
export type Rake = z.infer<typeof Rake>;

/** This is the category of what the house takes off the pool as a whole, which is in no one sale. */
export const KEPT_FROM_THE_POOL = 'kept_from_the_pool';

/** Names a category of rake. One that the venue made up through the API is shown in the venue's own words. */
export function describeRake(category: string): Message {
  if (RAKE_CATEGORIES.includes(category)) return message('money.rake_name', { category });
  if (category.includes('_')) return message('money.own_rake_in_words', { words: category.replaceAll('_', ' ') });
  return message('money.own_rake', { category });
}

export function totalRake(rake: readonly Rake[]): Money {
  return rake.reduce((total, { amount }) => total + amount, 0);
}

export function isCoveredByPrice({
  price,
  rake,
  bounty,
}: {
  price: Money;
  rake: readonly Rake[];
  bounty: Money;
}): boolean {
  return totalRake(rake) + bounty <= price;
}
