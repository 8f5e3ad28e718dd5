import { clearing, coveredBy } from '../../accounts/player-account.ts';
import { receiptLinesOf } from '../../accounts/posting-lines.ts';
import { postingEventsIn, type PostingEvent } from '../../accounts/postings.ts';
import { message, type Message } from '../../core/message.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { sum, totalOf } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import { netOf, type Handover } from '../../money/cash-book.ts';
import type { Context } from '../../tournament/context.ts';
import { eventsOf, type Action } from '../../tournament/events.ts';
import { namesFor, type Names } from '../../tournament/lookups.ts';
import { describeHandover } from '../../tournament/money/describe-handover.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { post } from '../accounts/payments.ts';
import { undoPostings } from '../accounts/undo-postings.ts';

// A set-off takes what a winner owes from other nights, and for dues, off their payment. They get one receipt for both.

export function setOff(
  tournament: Tournament,
  handover: Handover,
  amount: Money,
  context: Context,
): PostingEvent | Refusal {
  const { id, currency } = tournament;
  const { player_id, method } = handover;
  const names = namesFor(tournament, context);
  const player = names.player(player_id);
  const paid = Math.max(0, netOf(handover.amounts));
  if (amount > paid) return refuse('more_than_owed.payout', { player, paid: names.money(paid) });
  const debts = context.accountOf(player_id, currency).debts.filter(({ tournament_id }) => tournament_id !== id);
  const owed = totalOf(debts);
  if (amount > owed)
    return refuse('more_than_owed.from_before', { player, is_clear: owed === 0, owed: names.money(owed) });
  return post({ player_id, currency, method, ...clearing(coveredBy(amount, debts)), is_set_off: true }, context);
}

/** Voids the set-offs that an action made with these handovers, or puts back those that it voided. */
export function undoSetOffs(
  action: Action,
  handovers: readonly Handover[],
  context: Context,
): PostingEvent[] | Refusal {
  const player_ids = new Set(handovers.map(({ player_id }) => player_id));
  const events = postingEventsIn(action).filter(({ posting }) => player_ids.has(posting.player_id));
  return undoPostings({ events }, context);
}

export function describeSettlements(action: Action, names: Names): Message[] {
  const lines = postingEventsIn(action).flatMap(receiptLinesOf);
  return eventsOf(action, 'cash.handed_over').flatMap(({ handover }) => {
    const taken_off = sum(lines.map(({ player_id, amount }) => (player_id === handover.player_id ? amount : 0)));
    return [
      describeHandover(handover, names, taken_off),
      ...(taken_off > 0 ? [message('feed.old_debts_taken_off', { amount: names.money(taken_off) })] : []),
    ];
  });
}
