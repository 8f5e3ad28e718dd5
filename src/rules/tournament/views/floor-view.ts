import { z } from 'zod';
import type { Reading } from '../../clock/reading.ts';
import { dealingTables } from '../../hands/hands.ts';
import { Balance, planMoves, suggestBalance, tablesToHalt, TableToTable } from '../../seating/balance.ts';
import type { KeptFrom } from '../../seating/draw.ts';
import { Mover, nameMover } from '../../seating/mover.ts';
import { fewestTables } from '../../seating/redraw.ts';
import { closedTables, openTables, type Seating, type Table } from '../../seating/seating.ts';
import { floorRules, isPlayingStud } from '../floor.ts';
import { isOver, statusOf, type Tournament } from '../tournament.ts';

const MOST_MOVES_PLANNED = 20;

const TableRow = z
  .object({
    id: z.string(),
    name: z.string(),
    seats: z.int(),
    button: z.int().nullable(),
    blocked_seats: z.array(z.int()),
  })
  .meta({ id: 'TableRow' });
export type TableRow = z.infer<typeof TableRow>;

export const FloorView = z.object({
  tables: z.array(TableRow).describe('Those that are open. They break from the last to the first'),
  closed_tables: z.array(TableRow).describe('Those in reserve, then those that were broken'),
  queue: z.array(z.string()).describe('Those who wait for a seat, first in line first'),
  balance: Balance.nullable(),
  planned_moves: z.array(TableToTable).describe('When a move is suggested: it, and those that will follow'),
  mover: Mover.nullable().describe('Who makes the suggested move, going by the buttons as last set'),
  halted_table_ids: z.array(z.string()).describe('Tables so short that play there should stop'),
  tables_needed: z.int().nullable().describe('Before the start: the fewest that the field fits on'),
  seated_together: z.array(z.array(z.string())).describe('Pairs who are kept apart, yet share a table'),
  hand: z
    .object({ number: z.int(), tables: z.array(z.object({ table_id: z.string(), finished: z.boolean() })) })
    .nullable()
    .describe('While play is hand for hand'),
  has_last_hand: z.boolean().describe('A bust can still be put on the hand that just ended'),
});
export type FloorView = z.infer<typeof FloorView>;

function rowOf({ id, name, seats, button, blocked }: Table): TableRow {
  return { id, name, seats, button, blocked_seats: [...blocked].sort((a, b) => a - b) };
}

/** With one table there is no other choice, and nothing to point out. */
function seatedTogether(seating: Seating, keptFrom: KeptFrom): string[][] {
  if (openTables(seating).length === 1) return [];
  return [...seating.seats].flatMap(([id, { table_id }]) =>
    keptFrom(id).flatMap((other) =>
      id < other && seating.seats.get(other)?.table_id === table_id ? [[id, other]] : [],
    ),
  );
}

export function floorView(tournament: Tournament, reading: Reading, keptFrom: KeptFrom): FloorView {
  const {
    seating,
    hands: { current, last_hand_id },
    cancelled,
  } = tournament;
  const rules = floorRules(tournament, reading, keptFrom);
  const balance = isOver(tournament) ? null : suggestBalance(seating, rules);
  const status = statusOf(tournament);
  return {
    tables: openTables(seating).map(rowOf),
    closed_tables: closedTables(seating).map(rowOf),
    queue: cancelled ? [] : seating.queue.map(({ player_id }) => player_id),
    balance,
    planned_moves: balance?.kind === 'move' ? planMoves(seating, rules, MOST_MOVES_PLANNED) : [],
    mover: balance?.kind === 'move' ? nameMover(seating, balance, isPlayingStud(tournament, reading), keptFrom) : null,
    halted_table_ids: balance && status === 'running' ? tablesToHalt(seating).map(({ id }) => id) : [],
    tables_needed: status === 'registering' ? fewestTables(seating).length : null,
    seated_together: isOver(tournament) ? [] : seatedTogether(seating, keptFrom),
    hand: current && {
      number: current.number,
      tables: dealingTables(seating).map(({ id }) => ({
        table_id: id,
        finished: current.finished_table_ids.includes(id),
      })),
    },
    has_last_hand: last_hand_id !== null,
  };
}
