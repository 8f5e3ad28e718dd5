import type { AccountItem, SoldTerm } from '../accounts/postings.ts';
import { addDays, monthOf, type Day } from '../calendar/days.ts';
import { notFound, refuse, type Refusal } from '../core/refusal.ts';
import type { MembershipKind, Period } from './kinds.ts';
import { PAID_UNTIL_RANGE, type MembershipLookups } from './membership.ts';

/** A renewal runs on from a lapsed term for about a quarter of the period: a week for each month of it. */
const GRACE_DAYS_PER_MONTH = 7;

function lastDayOf(period: Period, first_day: Day, today: Day): Day {
  if ('months' in period) {
    const last_month = monthOf(first_day, period.months);
    const eve_of_date = addDays(last_month.from, Number(first_day.slice(8)) - 2);
    // A month from 31 January ends with February.
    return eve_of_date < last_month.to ? eve_of_date : last_month.to;
  }
  const day = first_day > today ? first_day : today;
  return monthOf(day, (period.first_month - Number(day.slice(5, 7)) + 11) % 12).to;
}

/** Gives the term that follows one that is paid up to `paid_until`, which is null for a player who is joining. */
export function nextTerm({ id, period }: MembershipKind, paid_until: Day | null, today: Day): SoldTerm {
  const grace_days = GRACE_DAYS_PER_MONTH * ('months' in period ? period.months : 12);
  const runs_on = paid_until !== null && addDays(paid_until, grace_days) >= today;
  const first_day = runs_on ? addDays(paid_until, 1) : today;
  return { kind_id: id, first_day, last_day: lastDayOf(period, first_day, today) };
}

interface DuesRequest {
  player_id: string;
  /** With none given, the player renews the kind that they have, or takes the only one on sale. */
  kind_id?: string;
  /** This is the currency of the posting that will hold the item. */
  currency: string;
}

/** Gives the kind that a player is offered if nobody chooses. */
export function usualKind(kinds: readonly MembershipKind[], held_id: string | null): MembershipKind | null {
  const on_sale = kinds.filter(({ is_archived }) => !is_archived);
  return on_sale.find(({ id }) => id === held_id || on_sale.length === 1) ?? null;
}

/** Gives the item of a posting that sells a player their next term, whether they are joining or renewing. */
export function duesItemFor(
  { player_id, kind_id, currency }: DuesRequest,
  lookups: MembershipLookups & { readonly isErased: (player_id: string) => boolean },
): (AccountItem & { term: SoldTerm }) | Refusal {
  if (lookups.isErased(player_id)) return refuse('player_erased.entry');
  const [held, offer] = [lookups.membershipOf(player_id), lookups.membershipKinds()];
  const kind =
    kind_id === undefined ? usualKind(offer.kinds, held.kind_id) : offer.kinds.find(({ id }) => id === kind_id);
  if (kind === undefined) return notFound('membership_kind');
  if (kind === null) return refuse('membership_kind_needed');
  if (kind.is_archived) return refuse('membership_kind_archived', { kind: kind.name });
  if (currency !== offer.currency) return refuse('dues_in_other_currency', { dues: offer.currency, currency });
  const term = nextTerm(kind, held.last_day, lookups.today());
  if (term.last_day > PAID_UNTIL_RANGE.to) return refuse('paid_too_far_ahead', { day: term.last_day });
  return { code: 'dues', player_id, amount: kind.price, term };
}
