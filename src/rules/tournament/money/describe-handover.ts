import { message, type Message } from '../../core/message.ts';
import type { Money } from '../../core/units.ts';
import { netOf, type Handover } from '../../money/cash-book.ts';
import type { Names } from '../lookups.ts';

/** Says what changed hands, which is less by any old debts that were `taken_off` a payment to the player. */
export function describeHandover(
  { player_id, amounts, method }: Handover,
  names: Names,
  taken_off: Money = 0,
): Message {
  const player = names.player(player_id);
  const net = netOf(amounts) - taken_off;
  const amount = names.money(Math.abs(net));
  if (method === 'settled') return message('posting.settled', { player });
  if (method === 'written_off') return message('posting.written_off', { player, amount });
  if (net === 0) return message('feed.winnings_set_off', { player });
  if (net > 0 && method === 'account') return message('feed.put_to_account', { player, amount });
  return message(net > 0 ? 'feed.was_paid' : 'feed.paid', { player, amount, method });
}
