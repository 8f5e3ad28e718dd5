// A hand ends with its last table's mark, or with the answer to a reported bust that held it up. Both share these steps.
import { setClock } from '../../clock/clock.ts';
import { isSame } from '../../core/equality.ts';
import { message, type Message } from '../../core/message.ts';
import { bustsOnHand } from '../../entries/field.ts';
import type { Context } from '../../tournament/context.ts';
import { setCutOffs } from '../../tournament/entries/cut-offs.ts';
import { eventsOf, findEvent, type Action, type Event, type EventOf } from '../../tournament/events.ts';
import { isHandReported } from '../../tournament/table-reports/binding.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';

/**
 * The clock runs once the bubble has burst, so reopening the hand after this long would wipe out time that was really
 * played.
 */
const BURST_UNDO_MS = 120_000;

/** Says whether anything rests on the end of a hand, which an action brought about with the event `ending`. */
export function hasPlayGoneOn(
  tournament: Tournament,
  action: Action,
  ending: EventOf<'hands.set'>,
  { at_ms }: Context,
): boolean {
  const { hands, field, clock } = tournament;
  const next = ending.to.current;
  if (!isSame(hands, ending.to) || clock.seq !== action.seq) return true;
  if (!next) return at_ms - action.at_ms > BURST_UNDO_MS;
  return bustsOnHand(field, next.hand_id).length > 0 || isHandReported(tournament, next.hand_id);
}

/** Sets the clock and the cut-offs as an action found them. That undoes the end of a hand, and also undoes that undo. */
export function restoreTimeBefore(tournament: Tournament, action: Action, context: Context): Event[] {
  const timed = findEvent(action, 'clock.set');
  const cut_offs = findEvent(action, 'tournament.cut_offs_set');
  return [
    ...(timed ? [setClock(readingAt(tournament, context), timed.from)] : []),
    ...(cut_offs ? setCutOffs(cut_offs.kinds, !cut_offs.are_passed) : []),
  ];
}

/** Says what follows a hand that an action has ended. */
export function describeHandEnd(action: Action): Message | null {
  const ending = eventsOf(action, 'hands.set').find(
    ({ from, to }) => from.current && from.current.hand_id === to.last_hand_id,
  );
  if (!ending || findEvent(action, 'tournament.closed') || findEvent(action, 'multi_day.share_reached')) return null;
  return message(ending.to.current ? 'feed.deal_next_hand' : 'feed.bubble_burst');
}
