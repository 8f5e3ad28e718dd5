import { addTo } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import { linesSince, type MoneyLine } from '../../money/money-lines.ts';
import { isPaymentMethod } from '../../money/purchases.ts';
import type { Context } from '../context.ts';
import { findEvent, type Event } from '../events.ts';
import type { Tournament } from '../tournament.ts';

/** A refund has a source of its own, which is named after its sale's. */
function saleOf({ source_id }: MoneyLine): string {
  return source_id.replace(/:refund$/, '');
}

/** Gives the till of the latest earlier line of each source that these lines void, correct, restore or refund. */
function earlierTills({ money_lines, seq }: Tournament, lines: MoneyLine[]): Map<string, string | null> {
  const following = lines.filter(({ code, is_void }) => is_void || code !== 'sale');
  const source_ids = new Set(following.flatMap((line) => [line.source_id, saleOf(line)]));
  if (source_ids.size === 0) return new Map();
  const earlier = money_lines.filter((line) => line.seq < seq && source_ids.has(line.source_id));
  return new Map(earlier.map((line) => [line.source_id, line.till_id]));
}

/** Gives the till that took each player's latest payment of a debt, if these lines hand such payments back. */
function debtTills({ money_lines }: Tournament, lines: MoneyLine[]): Map<string | null, string | null> {
  if (!lines.some(({ code }) => code === 'overpayment_returned')) return new Map();
  const paid = money_lines.filter(({ code, is_void }) => code === 'debt_paid' && !is_void);
  return new Map(paid.map((line) => [line.player_id, line.till_id]));
}

/** Gives what crosses the desk for each source. */
function moneyBySource(lines: readonly MoneyLine[]): Map<string, Money> {
  const money = new Map<string, Money>();
  for (const { source_id, method, amount } of lines) if (isPaymentMethod(method)) addTo(money, source_id, amount);
  return money;
}

/**
 * Records which of an action's money went through a till other than the tournament's own box. A sale is noted however
 * it is paid for, so that a correction to cash knows where that cash went.
 */
export function noteTills(tournament: Tournament, context: Context, events: readonly Event[]): Event[] {
  const lines = linesSince(tournament.money_lines, tournament.seq).filter(
    ({ method, code }) => isPaymentMethod(method) || code === 'sale' || code === 'corrected_sale',
  );
  if (lines.length === 0) return [];
  const posting = findEvent({ events }, 'cash.part_of_posting');
  const [earlier, money] = [earlierTills(tournament, lines), moneyBySource(lines)];
  const debt_tills = debtTills(tournament, lines);
  const chosen = new Map<string, string | null>();

  function tillOf(line: MoneyLine): string | null {
    const { source_id, code, is_void } = line;
    const is_refund = code === 'refund' && !is_void;
    // A line that voids, corrects or restores an earlier one moves no money now, so it stays in that one's till. A refund
    // always hands money over, even for a sale that has been refunded and put back before.
    if (!is_refund && earlier.has(source_id)) return earlier.get(source_id) ?? null;
    if (posting) return posting.till_id;
    const debt_till_id = code === 'overpayment_returned' ? debt_tills.get(line.player_id) : null;
    const request = {
      currency: tournament.currency,
      is_sale: code === 'sale',
      moves_no_money: !money.get(source_id),
      taken_by: is_refund ? earlier.get(saleOf(line)) : debt_till_id,
    };
    // One action can sell to thousands, or refund them, and the same question has the same answer for all.
    const question = JSON.stringify(request);
    if (!chosen.has(question)) chosen.set(question, context.tillInUse(request));
    return chosen.get(question) ?? null;
  }

  const uses = [...new Map(lines.map((line) => [line.source_id, line])).values()]
    .map((line) => ({ source_id: line.source_id, till_id: tillOf(line) }))
    .filter(({ till_id }) => till_id !== tournament.id);
  return uses.length > 0 ? [{ type: 'cash.tills_used', uses }] : [];
}
