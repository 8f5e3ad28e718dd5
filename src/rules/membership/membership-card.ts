import { z } from 'zod';
import type { Day } from '../calendar/days.ts';
import type { MembershipKind } from './kinds.ts';
import { Membership, membershipOn, type HeldTerm, type MemberFacts } from './membership.ts';
import { nextTerm } from './renewal.ts';

const Term = z.object({ kind_id: z.string(), first_day: z.string(), last_day: z.string() });

const TermSale = z.object({
  receipt_number: z.int().nullable(),
  action_id: z.string().nullable().describe('`POST /venue/undo` takes it. Null if it was entered, or sold at the door'),
});
export type TermSale = z.infer<typeof TermSale>;

export const MembershipCard = Membership.extend({
  terms: z
    .array(
      Term.extend({
        first_day: z.string().nullable().describe('Null for a term that was entered, and not sold'),
        ended_on: z.string().nullable().describe('The first day with no membership, if the staff ended it'),
        ...TermSale.shape,
      }),
    )
    .describe('The latest first'),
  offers: z.array(Term.extend({ price: z.int() })).describe('What a sale of each kind would give today'),
});
export type MembershipCard = z.infer<typeof MembershipCard>;

export function membershipCardOf(
  facts: MemberFacts,
  kinds: readonly MembershipKind[],
  today: Day,
  saleOf: (term: HeldTerm) => TermSale,
): MembershipCard {
  const membership = membershipOn(today, facts);
  return {
    ...membership,
    terms: facts.terms
      .map((term) => {
        const { kind_id, first_day, last_day, ended_on } = term;
        return { kind_id, first_day, last_day, ended_on, ...saleOf(term) };
      })
      .sort((a, b) => b.last_day.localeCompare(a.last_day)),
    offers: kinds
      .filter(({ is_archived }) => !is_archived)
      .map((kind) => ({ ...nextTerm(kind, membership.last_day, today), price: kind.price })),
  };
}
