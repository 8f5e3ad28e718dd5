import { z } from 'zod';
import type { Moment } from '../../clock/clock.ts';
import { present } from '../../core/assert.ts';
import { MOVE_SHOWN_MS } from '../../screens/active-notices.ts';
import { tablesToHalt } from '../../seating/balance.ts';
import type { Move } from '../../seating/seating.ts';
import { namesFor, type Lookups, type Names } from '../../tournament/lookups.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import { dueMove, type DueMove } from './due-move.ts';

const NamedSeat = z.object({ table: z.string(), seat: z.int() });

export const TableMove = z
  .object({
    player_id: z.string(),
    name: z.string(),
    from: NamedSeat,
    to: NamedSeat,
    is_leaving: z.boolean().describe('The player goes from this table to another'),
    waits_a_hand: z.boolean(),
  })
  .meta({ id: 'TableMove' });
export type TableMove = z.infer<typeof TableMove>;

export const TableMoves = z.object({
  due: z
    .object({
      is_leaving: z.boolean().describe('This table gives up a player. Otherwise it gets one'),
      other_table: z.string(),
      asks_button: z.boolean(),
      move: TableMove.nullable().describe('Null until the buttons are known'),
    })
    .nullable(),
  made: z.array(TableMove.extend({ until_ms: z.int() })).describe('Newest first. Each is shown until that time'),
  is_halted: z.boolean().describe('The table is so short that play there should stop'),
});
export type TableMoves = z.infer<typeof TableMoves>;

function seenFrom(table_id: string, { player_id, from, to, waits_a_hand }: Move, names: Names): TableMove {
  return {
    player_id,
    name: names.player(player_id),
    from: { table: names.table(from.table_id), seat: from.seat },
    to: { table: names.table(to.table_id), seat: to.seat },
    is_leaving: to.table_id !== table_id,
    waits_a_hand: waits_a_hand ?? false,
  };
}

function moveOf({ seating }: Tournament, { mover, to_table_id }: DueMove): Move | null {
  if (!mover) return null;
  const { player_id, seat, waits_a_hand } = mover;
  const from = present(seating.seats.get(player_id), "the mover's seat");
  return { player_id, from, to: { table_id: to_table_id, seat }, ...(waits_a_hand && { waits_a_hand }) };
}

function dueAt(tournament: Tournament, table_id: string, due: DueMove, names: Names): TableMoves['due'] {
  const is_leaving = due.from_table_id === table_id;
  if (!is_leaving && due.to_table_id !== table_id) return null;
  const move = moveOf(tournament, due);
  return {
    is_leaving,
    other_table: names.table(is_leaving ? due.to_table_id : due.from_table_id),
    asks_button: due.asked_table_ids.includes(table_id),
    move: move && seenFrom(table_id, move, names),
  };
}

/** Gives what a table's page says of the moves to and from that table: the one that is due, and those just made. */
export function tableMoves(tournament: Tournament, table_id: string, now: Moment, lookups: Lookups): TableMoves {
  const names = namesFor(tournament, lookups);
  const due = dueMove(tournament, readingAt(tournament, now), lookups.keptApartFrom);
  const made = [...tournament.seating_times.last_moves.values()]
    .filter(
      ({ from, to, at_ms }) => now.at_ms < at_ms + MOVE_SHOWN_MS && [from.table_id, to.table_id].includes(table_id),
    )
    .reverse();
  return {
    due: due && dueAt(tournament, table_id, due, names),
    made: made.map((move) => ({ ...seenFrom(table_id, move, names), until_ms: move.at_ms + MOVE_SHOWN_MS })),
    is_halted: due !== null && tablesToHalt(tournament.seating).some(({ id }) => id === table_id),
  };
}
