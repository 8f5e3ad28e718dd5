import { receiptLinesOf } from '../../accounts/posting-lines.ts';
import type { Posting } from '../../accounts/postings.ts';
import { message, sentences, type Amount, type Message } from '../../core/message.ts';
import { sum } from '../../core/sums.ts';
import type { ItemCode } from '../../money/line-items.ts';

/** Says what a posting did. A write-off's reason is left out, since not all of the staff may read it. */
export function describePosting(posting: Posting, player: string): Message {
  const { method, currency } = posting;
  const lines = receiptLinesOf({ type: 'accounts.posted', posting });
  const money = (amount: number): Amount => ({ amount: Math.abs(amount), currency });
  const totalFor = (code: ItemCode): number => sum(lines.map((line) => (line.code === code ? line.amount : 0)));
  const net = sum(lines.map(({ amount }) => amount));
  const amount = money(net);
  if (posting.refund_of) return message('posting.refunded', { player, amount });
  if (totalFor('ticket_cashed') !== 0) return message('posting.ticket_cashed', { player, amount, method });
  if (method === 'settled') return message('posting.settled', { player });
  if (method === 'written_off') return message('posting.written_off', { player, amount });
  if (method === 'later') return message('posting.dues_owed', { player, amount });
  if (net === 0) return message('posting.set_off', { player });
  if (method === 'account') return message(net > 0 ? 'posting.from_credit' : 'posting.to_credit', { player, amount });
  if (net === totalFor('deposit')) return message('posting.deposited', { player, amount, method });
  if (net === totalFor('withdrawal')) return message('posting.withdrew', { player, amount, method });
  if (net === totalFor('dues')) return message('posting.paid_dues', { player, amount, method });
  return sentences(
    message(net > 0 ? 'feed.paid' : 'feed.was_paid', { player, amount, method }),
    totalFor('deposit') > 0 && message('posting.rest_is_credit', { amount: money(totalFor('deposit')) }),
  );
}
