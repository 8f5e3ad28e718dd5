import { receiptLinesOf } from '../../accounts/posting-lines.ts';
import { postingEventsIn } from '../../accounts/postings.ts';
import { linesSince } from '../../money/money-lines.ts';
import { receiptsFor } from '../../receipts/issue.ts';
import type { Context } from '../context.ts';
import { findEvent, type Event } from '../events.ts';
import type { Tournament } from '../tournament.ts';

/**
 * Issues one receipt for each player whose money an action touched, with the lines that it added to the record and
 * those of any posting that was made with it. A part of a posting is on that posting's receipt already.
 */
export function issueReceipts({ money_lines, seq }: Tournament, context: Context, events: readonly Event[]): Event[] {
  if (findEvent({ events }, 'cash.part_of_posting')) return [];
  const posted = postingEventsIn({ events }).flatMap(receiptLinesOf);
  return receiptsFor([...linesSince(money_lines, seq), ...posted], context);
}
