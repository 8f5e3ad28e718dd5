import { z } from 'zod';
import { setClock } from '../../clock/clock.ts';
import { present } from '../../core/assert.ts';
import { isSame } from '../../core/equality.ts';
import { message, sentences } from '../../core/message.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { Id } from '../../core/units.ts';
import { bustsOnHand } from '../../entries/field.ts';
import { dealingTables, isHandOver, setHands, type Hand } from '../../hand-for-hand/hands.ts';
import { tableOf } from '../../seating/seating.ts';
import { isBeforeTheMoney, resumedReading } from '../../tournament/consequences/hand-for-hand.ts';
import { eventOf, eventsOf, findEvent, type Action, type Event } from '../../tournament/events.ts';
import { bindingBusts, isHandReported } from '../../tournament/table-reports/binding.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import { command, type Undo } from '../command.ts';
import { findOpenTable, requireNotCancelled, requireRunning } from '../guards.ts';
import { NO_INPUT, EMPTY_REPLY } from '../replies.ts';
import { describeHandEnd, hasPlayGoneOn, restoreTimeBefore } from './hand-end.ts';

const NOT_HAND_FOR_HAND = refuse('not_hand_for_hand');
const HAND_OVER = refuse('hand_over');

function markTable(tournament: Tournament, hand: Hand, table_id: string, finished: boolean): Event[] {
  const { hands, seating } = tournament;
  const others = hand.finished_table_ids.filter((id) => id !== table_id);
  const current = { ...hand, finished_table_ids: finished ? [...others, table_id] : others };
  const is_held = isHandOver(current, seating) && bindingBusts(tournament).length > 0;
  return [{ ...setHands(hands, { ...hands, current }), ...(is_held && { is_held }) }];
}

function requireMarkChanges({ seating }: Tournament, hand: Hand, table_id: string, finished: boolean): Refusal | null {
  if (hand.finished_table_ids.includes(table_id) !== finished) return null;
  const { name } = tableOf(seating, table_id);
  return refuse('nothing_changed.table_mark', { table: name, finished });
}

/** Finds the table that an action marked, and whether it was marked as finished. */
function markIn(action: Action): { table_id: string; finished: boolean; hand: Hand | null } {
  const { from, to } = eventOf(action, 'hands.set');
  const [before = [], after = []] = [from.current?.finished_table_ids, to.current?.finished_table_ids];
  const finished = after.length > before.length;
  const [table_id = ''] = finished
    ? after.filter((id) => !before.includes(id))
    : before.filter((id) => !after.includes(id));
  return { table_id, finished, hand: from.current };
}

/** A satellite ends when its last hand does, and undoing the end of that hand opens it again. */
function requireRunningBefore(tournament: Tournament, action: Action): Refusal | null {
  return findEvent(action, 'tournament.closed') ? requireNotCancelled(tournament) : requireRunning(tournament);
}

/** The mark that ended a hand took time off the clock, so undoing it puts that time back too. */
const undoMark: Undo = {
  label: (action, names) => message('undo_label.table_report', { table: names.table(markIn(action).table_id) }),
  decide(tournament, action, context) {
    const { hands } = tournament;
    const { table_id, finished, hand } = markIn(action);
    const [marking, ending] = eventsOf(action, 'hands.set');
    if (!marking || !ending) {
      if (!hands.current || hands.current.hand_id !== hand?.hand_id) return HAND_OVER;
      return (
        requireMarkChanges(tournament, hands.current, table_id, !finished) ??
        markTable(tournament, hands.current, table_id, !finished)
      );
    }
    if (hasPlayGoneOn(tournament, action, ending, context)) return HAND_OVER;
    return (
      requireRunningBefore(tournament, action) ?? [
        setHands(hands, marking.from),
        ...restoreTimeBefore(tournament, action, context),
      ]
    );
  },
  redo(tournament, undo, context, original) {
    const { hands, clock } = tournament;
    const { table_id, finished, hand } = markIn(original);
    if (!hands.current || hands.current.hand_id !== hand?.hand_id) return HAND_OVER;
    const marking =
      requireMarkChanges(tournament, hands.current, table_id, finished) ??
      markTable(tournament, hands.current, table_id, finished);
    const [taken_back, turned_back] = [eventOf(undo, 'hands.set'), findEvent(undo, 'clock.set')];
    if (marking instanceof Refusal || !turned_back || clock.seq !== undo.seq || !isSame(hands, taken_back.to))
      return marking;
    // Nothing has happened since, so the next hand and the clock carry on from where the undo found them.
    return [
      ...marking,
      setHands(eventOf({ events: marking }, 'hands.set').to, taken_back.from),
      ...restoreTimeBefore(tournament, undo, context),
    ];
  },
};

/** Undoes the start or the end of hand-for-hand play, while nothing has been reported since. */
function undoSwitch(what: 'start' | 'end'): Undo {
  return {
    label: () => message(what === 'start' ? 'undo_label.hand_for_hand_start' : 'undo_label.hand_for_hand_end'),
    decide(tournament, action, context) {
      const { hands, field } = tournament;
      const { from, to } = eventOf(action, 'hands.set');
      const hand_id = what === 'start' && to.current?.hand_id;
      const is_first_hand_played =
        hand_id && (bustsOnHand(field, hand_id).length > 0 || isHandReported(tournament, hand_id));
      if (!isSame(hands, to) || is_first_hand_played) return refuse('changed_since.hand_for_hand');
      const now = readingAt(tournament, context);
      const had_paused = findEvent(action, 'clock.set')?.from.state === 'running' && !from.current;
      return (
        requireRunningBefore(tournament, action) ?? [
          setHands(hands, from),
          ...(had_paused ? [setClock(now, resumedReading(now))] : []),
        ]
      );
    },
  };
}

export const handForHandCommands = {
  'hand-for-hand/start': command({
    summary: 'Go hand for hand. The clock pauses, and each completed hand takes time off it',
    role: 'floor',
    input: NO_INPUT,
    decide(tournament, _input, { newId }) {
      const { hands } = tournament;
      if (hands.current) return refuse('already_hand_for_hand');
      const current = {
        hand_id: newId(),
        number: 1,
        finished_table_ids: [],
        is_for_bubble: isBeforeTheMoney(tournament),
      };
      return requireRunning(tournament) ?? [setHands(hands, { current, last_hand_id: null })];
    },
    describe: () => message('feed.hand_for_hand_started'),
    undo: undoSwitch('start'),
    reply: EMPTY_REPLY,
  }),

  'hand-for-hand/table': command({
    summary: "A table has finished the hand, or hasn't after all. The last one ends the hand",
    role: 'floor',
    input: z.strictObject({
      table_id: Id,
      finished: z.boolean().default(true),
      hand_number: z.int().optional().describe('Refuses if another hand has begun since'),
    }),
    decide(tournament, { table_id, finished, hand_number }) {
      const { current } = tournament.hands;
      if (!current) return NOT_HAND_FOR_HAND;
      if (current.number !== (hand_number ?? current.number)) return HAND_OVER;
      const table = findOpenTable(tournament, table_id);
      if (table instanceof Refusal) return table;
      if (finished && !dealingTables(tournament.seating).includes(table))
        return refuse('no_game', { table: table.name });
      return (
        requireMarkChanges(tournament, current, table_id, finished) ??
        markTable(tournament, current, table_id, finished)
      );
    },
    describe(action, names) {
      const { table_id, finished, hand } = markIn(action);
      return sentences(
        message(finished ? 'feed.table_finished_hand' : 'feed.table_still_playing', {
          table: names.table(table_id),
          hand: present(hand, 'the hand').number,
        }),
        eventOf(action, 'hands.set').is_held && message('feed.hand_held'),
        describeHandEnd(action),
      );
    },
    undo: undoMark,
    reply: {
      schema: z.object({ is_hand_over: z.boolean() }),
      of: (action) => ({ is_hand_over: findEvent(action, 'clock.set') !== undefined }),
    },
  }),

  'hand-for-hand/stop': command({
    summary: 'Return to normal play, and resume the clock',
    role: 'floor',
    input: NO_INPUT,
    decide(tournament, _input, context) {
      const { hands } = tournament;
      if (!hands.current) return NOT_HAND_FOR_HAND;
      const reading = readingAt(tournament, context);
      return [
        setHands(hands, { current: null, last_hand_id: hands.current.hand_id }),
        setClock(reading, resumedReading(reading)),
      ];
    },
    describe: () => message('feed.hand_for_hand_ended'),
    undo: undoSwitch('end'),
    reply: EMPTY_REPLY,
  }),
};
