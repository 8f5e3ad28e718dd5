import { linesSince, type MoneyLine } from '../../money/money-lines.ts';
import { isPaymentMethod } from '../../money/purchases.ts';
import type { Context } from '../context.ts';
import { findEvent, type Event } from '../events.ts';
import type { Tournament } from '../tournament.ts';

/**
 * A line that voids, corrects or restores an earlier one moves no money now, so it belongs to the earlier line's till,
 * whoever makes it. A refund always hands money over, even for a sale that has been refunded and put back before.
 */
function tillsOfEarlierLines({ money_lines, seq }: Tournament, lines: MoneyLine[]): Map<string, string | null> {
  const following = lines.filter(({ code, is_void }) => is_void || (code !== 'sale' && code !== 'refund'));
  const source_ids = new Set(following.map(({ source_id }) => source_id));
  if (source_ids.size === 0) return new Map();
  const earlier = money_lines.filter((line) => line.seq < seq && source_ids.has(line.source_id));
  return new Map(earlier.filter(({ method }) => isPaymentMethod(method)).map((line) => [line.source_id, line.till_id]));
}

/** Records which of an action's money went through a till other than the tournament's own box. */
export function noteTills(tournament: Tournament, context: Context, events: readonly Event[]): Event[] {
  const lines = linesSince(tournament.money_lines, tournament.seq).filter(({ method }) => isPaymentMethod(method));
  if (lines.length === 0) return [];
  const posting = findEvent({ events }, 'cash.part_of_posting');
  const in_use = posting ? posting.till_id : context.tillInUse();
  const earlier = tillsOfEarlierLines(tournament, lines);
  const uses = [...new Set(lines.map(({ source_id }) => source_id))]
    .map((source_id) => ({ source_id, till_id: earlier.has(source_id) ? (earlier.get(source_id) ?? null) : in_use }))
    .filter(({ till_id }) => till_id !== tournament.id);
  return uses.length > 0 ? [{ type: 'cash.tills_used', uses }] : [];
}
