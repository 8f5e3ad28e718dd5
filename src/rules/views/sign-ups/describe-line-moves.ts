import { message, type Message } from '../../core/message.ts';
import type { Action, EventOf } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';

/** The feed names up to this many people, and only counts a larger number. */
const MAX_NAMED = 6;

export function describeLineMoves(
  { in_ids, waiting_ids }: EventOf<'sign_ups.line_moved'>,
  { command }: Action,
  names: Names,
): Message[] {
  // Letting someone in says so itself.
  if (command === 'sign-up/let-in') return [];
  const describe = (ids: string[], code: 'feed.off_waiting_list' | 'feed.back_on_waiting_list'): Message[] => {
    const count = ids.length;
    if (count === 0) return [];
    return [
      message(code, { count, who: count > MAX_NAMED ? message('name.people', { count }) : ids.map(names.signUp) }),
    ];
  };
  return [...describe(in_ids, 'feed.off_waiting_list'), ...describe(waiting_ids, 'feed.back_on_waiting_list')];
}
