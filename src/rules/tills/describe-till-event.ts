import { message, sentences, type Message } from '../core/message.ts';
import type { ShiftCount, TillEvent, TillEventOf } from './shifts.ts';

function describeOpening({ from, to }: TillEventOf<'tills.opening_set'>, till: string): Message {
  if (!to) return message('feed.till_opening_undone', { till });
  const float = { amount: to.float, currency: to.currency };
  if (!from) return message('feed.till_opened', { till, float });
  return message('feed.till_float_corrected', { till, float, was: { ...float, amount: from.float } });
}

function describeMove({ from, to }: TillEventOf<'tills.move_set'>, till: string): Message {
  const { amount = 0, currency = '' } = to ?? from ?? {};
  const params = { till, is_drop: amount < 0, amount: { amount: Math.abs(amount), currency } };
  return message(to ? 'feed.till_cash_moved' : 'feed.till_move_undone', params);
}

function describeCount({ currency, counted, expected }: ShiftCount): Message {
  const cash = { amount: counted, currency };
  if (counted === expected) return message('feed.till_count_right', { cash });
  const difference = { amount: Math.abs(counted - expected), currency };
  return message('feed.till_count_wrong', { cash, difference, is_over: counted > expected });
}

function describeClosing({ from, to }: TillEventOf<'tills.closing_set'>, till: string): Message {
  if (!to) return message('feed.till_reopened', { till });
  const what = message(from ? 'feed.till_count_corrected' : 'feed.till_closed', { till });
  return sentences(what, ...to.counts.map(describeCount));
}

export function describeTillEvent(
  event: TillEvent,
  names: Record<'till' | 'operator', (id: string) => string>,
): Message {
  const till = names.till(event.till_id);
  switch (event.type) {
    case 'tills.opening_set':
      return describeOpening(event, till);
    case 'tills.move_set':
      return describeMove(event, till);
    case 'tills.closing_set':
      return describeClosing(event, till);
    case 'tills.choice_set':
      return message(event.to === event.shift_id ? 'feed.till_joined' : 'feed.till_left', {
        till,
        operator: names.operator(event.operator_id),
      });
  }
}
