import { z } from 'zod';
import { MAX_TABLES } from '../../core/limits.ts';
import { message } from '../../core/message.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { Id } from '../../core/units.ts';
import { drawEvenTables, evenTablesInPlay } from '../../seating/even-out.ts';
import { breakTableEvents, fewestTables, redraw } from '../../seating/redraw.ts';
import { freeSeats, openTables } from '../../seating/seating.ts';
import { SeatNumber } from '../../seating/table-plan.ts';
import { isMidHand } from '../../tournament/consequences/hand-for-hand.ts';
import { eventOf, type Action } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';
import { floorRulesOf, isFinalTableNext, isPlayingStud } from '../../tournament/seating/seating-rules.ts';
import { readingAt } from '../../tournament/tournament.ts';
import { command } from '../command.ts';
import { findOpenTable, requireNotOver, LAST_TABLE } from '../guards.ts';
import { redoMoves, undoMoves } from './move-undo.ts';
import { ReadOut, readOutOf } from './read-out.ts';

const reply = { schema: ReadOut, of: readOutOf };

const MID_HAND = refuse('mid_hand');

function brokenTable(action: Action, names: Names): string {
  return names.table(eventOf(action, 'seating.table_set').table_id);
}

export const drawCommands = {
  'break-table': command({
    summary: 'Close a table, and draw its players into the emptiest of the others. If one table is left, it is redrawn',
    role: 'floor',
    mixes_tables: true,
    input: z.strictObject({ table_id: Id }),
    decide(tournament, { table_id }, context) {
      const { seating } = tournament;
      const table = requireNotOver(tournament) ?? findOpenTable(tournament, table_id);
      if (table instanceof Refusal) return table;
      const others = openTables(seating).filter((other) => other !== table);
      if (others.length === 0) return LAST_TABLE;
      if (table.occupants.size > 0 && isMidHand(tournament)) return MID_HAND;
      const players = table.occupants.size;
      const room = others.flatMap(freeSeats).length;
      if (players > room) {
        return refuse('no_room.break_table', { table: table.name, players, seats: room });
      }
      const is_stud = isPlayingStud(tournament, readingAt(tournament, context));
      // Closing an empty table brings no players together, so it makes no final table.
      return isFinalTableNext(tournament) && players > 0
        ? [{ type: 'seating.drawn', kind: 'final_table', table_id }, ...redraw(seating, others, 'broken', context)]
        : [{ type: 'seating.drawn', kind: 'break', table_id }, ...breakTableEvents(seating, table, is_stud, context)];
    },
    describe(action, names) {
      const table = brokenTable(action, names);
      return eventOf(action, 'seating.drawn').kind === 'final_table'
        ? message('feed.final_table_drawn', { table })
        : message('feed.table_broken', { table, count: eventOf(action, 'seating.moved').moves.length });
    },
    undo: {
      label: (action, names) => message('undo_label.table_broken', { table: brokenTable(action, names) }),
      decide: undoMoves,
      redo: redoMoves,
    },
    reply,
  }),

  'even-tables': command({
    summary:
      'Move the fewest players who must for the tables to be even: by a draw before the start, then by the blinds',
    role: 'floor',
    mixes_tables: true,
    input: z.strictObject({
      buttons: z
        .array(z.strictObject({ table_id: Id, seat: SeatNumber }))
        .max(MAX_TABLES)
        .default([])
        .describe(
          'During play: the button in this hand, at each table in `planned_moves` that has two players or more',
        ),
    }),
    decide(tournament, { buttons }, context) {
      const { seating, started_at_ms } = tournament;
      const refusal = requireNotOver(tournament) ?? (isMidHand(tournament) ? MID_HAND : null);
      if (refusal) return refusal;
      const reading = readingAt(tournament, context);
      const rules = floorRulesOf(tournament, reading, context.keptApartFrom);
      const moves =
        started_at_ms === null
          ? drawEvenTables(seating, rules, context)
          : evenTablesInPlay(seating, rules, { buttons, is_stud: isPlayingStud(tournament, reading) }, context);
      if (!moves) return refuse('play_has_begun.balance');
      if (moves.length === 0) return refuse('nothing_changed.tables_even');
      return [
        { type: 'seating.drawn', kind: 'even', table_id: null },
        { type: 'seating.moved', moves },
      ];
    },
    describe: (action) => message('feed.tables_evened', { count: eventOf(action, 'seating.moved').moves.length }),
    undo: { label: () => message('undo_label.tables_evened'), decide: undoMoves, redo: redoMoves },
    reply,
  }),

  redraw: command({
    summary: 'Draw every seat and button afresh',
    role: 'floor',
    mixes_tables: true,
    input: z.strictObject({
      fewest_tables: z.boolean().default(false).describe('Onto as few as the field needs. The rest go into reserve'),
    }),
    decide(tournament, { fewest_tables }, context) {
      const { seating } = tournament;
      if (seating.seats.size === 0) return refuse('nobody_seated');
      if (isMidHand(tournament)) return MID_HAND;
      const onto = fewest_tables ? fewestTables(seating) : openTables(seating);
      return (
        requireNotOver(tournament) ?? [
          { type: 'seating.drawn', kind: 'redraw', table_id: null },
          ...redraw(seating, onto, 'reserve', context),
        ]
      );
    },
    describe(action) {
      const tables = new Set(eventOf(action, 'seating.moved').moves.map(({ to }) => to.table_id));
      return message('feed.redrawn', { count: tables.size });
    },
    undo: { label: () => message('undo_label.redraw'), decide: undoMoves, redo: redoMoves },
    reply,
  }),
};
