import { z } from 'zod';
import { Money, Name } from '../core/units.ts';

export const MAX_MEMBERSHIP_KINDS = 50;
export const MAX_TERM_MONTHS = 120;

export const Period = z.union([
  z.strictObject({ months: z.int().min(1).max(MAX_TERM_MONTHS).describe('A term lasts this long from its first day') }),
  z.strictObject({
    first_month: z.int().min(1).max(12).describe("A term ends with the club's year, which starts in this month"),
  }),
]);
export type Period = z.infer<typeof Period>;

export const KindDraft = z.strictObject({
  name: Name,
  price: Money.min(1).describe("The dues for one term, in the venue's currency"),
  period: Period,
  is_archived: z.boolean().default(false).describe('An archived kind is no longer sold. Its members stay members'),
});
export type KindDraft = z.infer<typeof KindDraft>;

export const MembershipKind = KindDraft.extend({ id: z.string() }).meta({ id: 'MembershipKind' });
export type MembershipKind = z.infer<typeof MembershipKind>;
