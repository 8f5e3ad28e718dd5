import { POSTINGS_SLICE } from '../accounts/postings.ts';
import { BOUNTIES_SLICE } from '../bounties/awards.ts';
import { BAGS_SLICE } from '../chips/bags.ts';
import { STACKS_SLICE } from '../chips/stacks.ts';
import { CLOCK_SLICE } from '../clock/clock.ts';
import type { AuditKind } from '../core/slice.ts';
import { DEALS_SLICE } from '../deals/deals.ts';
import { DEDUCTIONS_SLICE } from '../deductions/payouts.ts';
import { FIELD_SLICE } from '../entries/field.ts';
import { FINAL_SLICE } from '../finals/final.ts';
import { HANDS_SLICE } from '../hand-for-hand/hands.ts';
import { IMPORT_HISTORY_SLICE } from '../imports/import-history.ts';
import { POINTS_SLICE } from '../leagues/points.ts';
import { POINTS_BOUNTY_SLICE } from '../leagues/points-bounty.ts';
import { CASH_SLICE } from '../money/cash-book.ts';
import { LEDGER_SLICE } from '../money/ledger.ts';
import { DAY_SLICE } from '../multi-day/day-slice.ts';
import { MYSTERY_SLICE } from '../mystery/envelopes.ts';
import { PAST_NIGHT_SLICE } from '../past-results/past-night.ts';
import { PENALTIES_SLICE } from '../penalties/penalties.ts';
import { PRIZES_SLICE } from '../prizes/prizes.ts';
import { RECEIPTS_SLICE } from '../receipts/receipts.ts';
import { NOTICES_SLICE } from '../screens/notice-slice.ts';
import { SEATING_SLICE } from '../seating/seating.ts';
import { SHOOTOUT_SLICE } from '../shootouts/shootout.ts';
import { SIDE_POTS_SLICE } from '../side-pots/side-pots.ts';
import { SIGN_UPS_SLICE } from '../sign-ups/sign-ups.ts';
import { TABLE_LINKS_SLICE } from '../table-links/table-links.ts';
import { TABLE_REPORTS_SLICE } from '../table-reports/reports.ts';
import { LIFECYCLE_SLICE } from './lifecycle.ts';

/** A tournament is made of these slices. Each comes after those that it reads. */
export const SLICES = [
  CLOCK_SLICE,
  FIELD_SLICE,
  LEDGER_SLICE,
  CASH_SLICE,
  RECEIPTS_SLICE,
  POSTINGS_SLICE,
  BOUNTIES_SLICE,
  MYSTERY_SLICE,
  PRIZES_SLICE,
  DEDUCTIONS_SLICE,
  DEALS_SLICE,
  SIDE_POTS_SLICE,
  POINTS_SLICE,
  POINTS_BOUNTY_SLICE,
  FINAL_SLICE,
  STACKS_SLICE,
  BAGS_SLICE,
  DAY_SLICE,
  SEATING_SLICE,
  SHOOTOUT_SLICE,
  HANDS_SLICE,
  PENALTIES_SLICE,
  TABLE_REPORTS_SLICE,
  NOTICES_SLICE,
  TABLE_LINKS_SLICE,
  SIGN_UPS_SLICE,
  IMPORT_HISTORY_SLICE,
  PAST_NIGHT_SLICE,
  LIFECYCLE_SLICE,
] as const;

const DECLARED_EVENTS = SLICES.flatMap(({ events }) => Object.entries<AuditKind | null>(events));

/** A journal that has an event of any other type is refused. */
export const EVENT_TYPES: string[] = DECLARED_EVENTS.map(([type]) => type).sort();

/** Lists the event types of an audit filter. The filter finds any action that has one of them. */
export function eventTypesOf(kind: AuditKind): string[] {
  return DECLARED_EVENTS.filter(([, own_kind]) => own_kind === kind).map(([type]) => type);
}
