import { z } from 'zod';
import { Seq } from '../../core/late-taps.ts';
import { MAX_CALLED_CLOCKS } from '../../core/limits.ts';
import { message } from '../../core/message.ts';
import { notFound, refuse } from '../../core/refusal.ts';
import { Id } from '../../core/units.ts';
import { CALLED_CLOCK_MS, isShowing } from '../../screens/active-notices.ts';
import { openTables, type Seating } from '../../seating/seating.ts';
import { eventOf } from '../../tournament/events.ts';
import { command } from '../command.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { requireReversible } from './notice-undo.ts';

/** Where only one table has players, a call that names no table can only be meant for that one. */
function onlyTableId(seating: Seating): string | null {
  const [first, second] = openTables(seating).filter(({ occupants }) => occupants.size > 0);
  return first && !second ? first.id : null;
}

export const callClockCommand = command({
  summary: `Give a player 30 seconds to act, counted down on the screens. Up to ${MAX_CALLED_CLOCKS} tables can have one at once`,
  role: 'floor',
  input: z.strictObject({
    table_id: Id.optional(),
    stop: z.boolean().default(false).describe('The player has acted. With no table or number, every clock stops'),
    number: Seq.optional().describe('With `stop`: only this called clock'),
  }),
  decide({ notices, seating, seq }, { table_id: named_id, stop, number }, { at_ms }) {
    const table = named_id === undefined ? null : seating.tables.get(named_id)?.name;
    if (table === undefined) return notFound('table');
    const table_id = named_id ?? onlyTableId(seating);
    const running = notices.called_clocks.filter((called) => isShowing(called, at_ms));
    const own = running.filter((called) => called.table_id === table_id);
    if (stop && number !== undefined) {
      const from = running.filter((called) => called.number === number);
      return from.length > 0 ? [{ type: 'notices.clock_called', from, to: [] }] : refuse('called_clock_gone');
    }
    if (stop) {
      // A clock that was called with no table named may be at any table.
      const from = running.filter((called) => !named_id || (called.table_id ?? named_id) === named_id);
      return [{ type: 'notices.clock_called', from, to: [] }];
    }
    if (running.length - own.length >= MAX_CALLED_CLOCKS)
      return refuse('too_many_notices', { limit: MAX_CALLED_CLOCKS });
    const called = { number: seq + 1, ends_at_ms: at_ms + CALLED_CLOCK_MS, table_id, table };
    return [{ type: 'notices.clock_called', from: own, to: [called] }];
  },
  describe(action) {
    const { from, to } = eventOf(action, 'notices.clock_called');
    const [called] = to;
    if (called)
      return called.table ? message('feed.clock_called_at', { table: called.table }) : message('feed.clock_called');
    const tables = from.flatMap(({ table }) => table ?? []);
    return tables.length > 0
      ? message('feed.called_clock_stopped_at', { tables })
      : message('feed.called_clock_stopped');
  },
  undo: {
    label: (action) =>
      message(
        eventOf(action, 'notices.clock_called').to.length > 0
          ? 'undo_label.clock_called'
          : 'undo_label.called_clock_stopped',
      ),
    decide({ notices }, action, { at_ms }) {
      const event = eventOf(action, 'notices.clock_called');
      return (
        requireReversible(notices.called_clocks, event, { limit: MAX_CALLED_CLOCKS, unique_by: 'table_id' }, at_ms) ?? [
          { ...event, from: event.to, to: event.from },
        ]
      );
    },
  },
  reply: EMPTY_REPLY,
});
