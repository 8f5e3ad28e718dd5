import { message, type Message } from '../core/message.ts';
import { msAfterMidnight } from './time-of-day.ts';

/** Says the time back in the venue's way of writing it, so that a slip of morning for evening is seen. */
export function describeFinishTime(time: string | null): Message {
  if (time === null) return message('feed.finish_time_removed');
  return message('feed.finish_time_set', { time: msAfterMidnight(time) });
}
