import { z } from 'zod';
import { addDays, Day, type DayRange } from '../calendar/days.ts';
import { MAX_BATCH } from '../core/limits.ts';
import { because } from '../core/schema-messages.ts';
import { DistinctIds, Id } from '../core/units.ts';
import type { MembershipKind } from './kinds.ts';

export const MARKS = ['guest', 'barred'] as const;
export type Mark = (typeof MARKS)[number];

export const MEMBERSHIP_STATUSES = ['member', 'dues_owed', 'guest', 'barred', 'none'] as const;
export type MembershipStatus = (typeof MEMBERSHIP_STATUSES)[number];

/** A held term is one that was sold and not voided, or that the staff entered. Its days are business days. */
export interface HeldTerm {
  id: string;
  /** This is the id that the player had when they got the term. */
  player_id: string;
  kind_id: string;
  /** It is null for a term that was entered, since Felt does not know when that began. */
  first_day: Day | null;
  last_day: Day;
  /** From this day on the term gives no membership, and no renewal is due for it. */
  ended_on: Day | null;
}

export interface MemberFacts {
  terms: HeldTerm[];
  marks: Mark[];
}

export const Membership = z
  .object({
    status: z.enum(MEMBERSHIP_STATUSES).describe('`barred` comes before all, and a membership before `guest`'),
    kind_id: z.string().nullable().describe('Of the term that `last_day` ends'),
    last_day: z
      .string()
      .nullable()
      .describe('They are, or were, paid up to this day. Null once the membership is ended'),
    is_paid_up: z.boolean().describe('A term covers today, even if they are barred'),
    is_guest: z.boolean(),
  })
  .meta({ id: 'Membership' });
export type Membership = z.infer<typeof Membership>;

export const NO_MEMBERSHIP: Membership = {
  status: 'none',
  kind_id: null,
  last_day: null,
  is_paid_up: false,
  is_guest: false,
};

/** A day outside these is a slip of the finger. The last is late enough for a life member. */
export const PAID_UNTIL_RANGE = { from: '2000-01-01', to: '2199-12-31' };

export const PaidUpMembers = z.strictObject({
  player_ids: DistinctIds.min(1).max(MAX_BATCH),
  kind_id: Id,
  last_day: Day.max(10)
    .refine(
      (day) => day >= PAID_UNTIL_RANGE.from && day <= PAID_UNTIL_RANGE.to,
      because('invalid.paid_until', PAID_UNTIL_RANGE),
    )
    .describe('They are paid up to this day, and on it'),
});
export type PaidUpMembers = z.infer<typeof PaidUpMembers>;

/** The rules ask about membership through these lookups. A player's membership counts all the ids that they have had. */
export interface MembershipLookups {
  readonly membershipOf: (player_id: string) => Membership;
  /** Gives all the kinds, with the archived ones, and the currency of their prices. */
  readonly membershipKinds: () => { kinds: MembershipKind[]; currency: string };
  /** Gives the present business day. */
  readonly today: () => Day;
}

/** Finds the term that a player is paid up to. A term that begins after a gap does not count before it begins. */
function paidUpTo(terms: readonly HeldTerm[], today: Day): HeldTerm | null {
  const running = terms.filter(({ ended_on }) => ended_on === null);
  let latest: HeldTerm | null = null;
  for (const term of running.toSorted((a, b) => (a.first_day ?? '').localeCompare(b.first_day ?? ''))) {
    const first_day = term.first_day ?? today;
    const is_reached = first_day <= today || (latest !== null && first_day <= addDays(latest.last_day, 1));
    if (is_reached && (latest === null || term.last_day >= latest.last_day)) latest = term;
  }
  return latest;
}

export function membershipOn(today: Day, { terms, marks }: MemberFacts): Membership {
  const { kind_id = null, last_day = null } = paidUpTo(terms, today) ?? {};
  const [is_paid_up, is_guest] = [last_day !== null && last_day >= today, marks.includes('guest')];
  const facts = { kind_id, last_day, is_paid_up, is_guest };
  if (marks.includes('barred')) return { status: 'barred', ...facts };
  if (last_day !== null) return { status: is_paid_up ? 'member' : 'dues_owed', ...facts };
  return { status: is_guest ? 'guest' : 'none', ...facts };
}

/** Says whether any term covers a day of the range. */
export function wasMemberIn({ from, to }: DayRange, terms: readonly HeldTerm[]): boolean {
  return terms.some(({ first_day, last_day, ended_on }) => {
    const day = first_day !== null && first_day > from ? first_day : from;
    return day <= to && day <= last_day && (ended_on === null || day < ended_on);
  });
}
