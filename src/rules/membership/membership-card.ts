import { z } from 'zod';
import type { Day } from '../calendar/days.ts';
import type { MembershipKind } from './kinds.ts';
import { Membership, membershipOn, type MemberFacts } from './membership.ts';
import { nextTerm } from './renewal.ts';

const Term = z.object({ kind_id: z.string(), first_day: z.string(), last_day: z.string() });

export const MembershipCard = Membership.extend({
  terms: z
    .array(
      Term.extend({
        first_day: z.string().nullable().describe('Null for a term that was entered, and not sold'),
        ended_on: z.string().nullable().describe('The first day with no membership, if the staff ended it'),
      }),
    )
    .describe('The latest first'),
  offers: z.array(Term.extend({ price: z.int() })).describe('What a sale of each kind would give today'),
});
export type MembershipCard = z.infer<typeof MembershipCard>;

export function membershipCardOf(facts: MemberFacts, kinds: readonly MembershipKind[], today: Day): MembershipCard {
  const membership = membershipOn(today, facts);
  return {
    ...membership,
    terms: facts.terms
      .map(({ kind_id, first_day, last_day, ended_on }) => ({ kind_id, first_day, last_day, ended_on }))
      .sort((a, b) => b.last_day.localeCompare(a.last_day)),
    offers: kinds
      .filter(({ is_archived }) => !is_archived)
      .map((kind) => ({ ...nextTerm(kind, membership.last_day, today), price: kind.price })),
  };
}
