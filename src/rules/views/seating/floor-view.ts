import { z } from 'zod';
import type { Reading } from '../../clock/reading.ts';
import { bustsOnHand } from '../../entries/field.ts';
import { loserOf, type Loser } from '../../entries/places.ts';
import { dealingTables } from '../../hand-for-hand/hands.ts';
import {
  areTablesEven,
  BalanceSuggestion,
  MAX_MOVES_PLANNED,
  planMoves,
  suggestBalance,
  tablesToHalt,
  PlannedMove,
  type BalanceRules,
} from '../../seating/balance.ts';
import { Mover, chooseMover } from '../../seating/choose-mover.ts';
import type { KeptApartFrom } from '../../seating/draw.ts';
import { fewestTables } from '../../seating/redraw.ts';
import { closedTables, openTables, type Seating, type Table } from '../../seating/seating.ts';
import { isMidHand } from '../../tournament/consequences/hand-for-hand.ts';
import {
  floorRulesOf,
  isFinalTableNext,
  isPlayingStud,
  roomUnderSeatCap,
} from '../../tournament/seating/seating-rules.ts';
import { isOver, statusOf, type Tournament } from '../../tournament/tournament.ts';

const TableRow = z
  .object({
    id: z.string(),
    name: z.string(),
    seats: z.int(),
    button: z.int().nullable(),
    blocked_seats: z.array(z.int()),
    position: z.int().describe('Among all the tables, open or not, from 0'),
    reserve: z.boolean(),
  })
  .meta({ id: 'TableRow' });
export type TableRow = z.infer<typeof TableRow>;

const Losers = z.array(z.object({ player_id: z.string(), table_id: z.string(), stack: z.int().nullable() }));

export const FloorView = z.object({
  tables: z.array(TableRow).describe('Those that are open. They break from the last to the first'),
  closed_tables: z.array(TableRow).describe('Those in reserve, then those that were broken'),
  queue: z.array(z.string()).describe('Those who wait for a seat, first in line first'),
  is_at_cap: z.boolean().describe('As many are seated as may be, so another table would seat nobody'),
  balance: BalanceSuggestion.nullable().describe('None in the middle of a hand of hand-for-hand play'),
  is_balanced: z.boolean().describe('The tables are even. During a hand they may not be, though `balance` is null'),
  is_final_table_next: z.boolean().describe('A break now makes the final table'),
  planned_moves: z.array(PlannedMove).describe('When a move is suggested: it, and those that will follow'),
  mover: Mover.nullable().describe('Who makes the suggested move, going by the buttons as last set'),
  halted_table_ids: z.array(z.string()).describe('Tables so short that play there should stop'),
  tables_needed: z.int().nullable().describe('Before the start: the fewest that the field fits on'),
  seated_together: z.array(z.array(z.string())).describe('Pairs who are kept apart, yet share a table'),
  hand: z
    .object({ number: z.int(), tables: z.array(z.object({ table_id: z.string(), finished: z.boolean() })) })
    .nullable()
    .describe('While play is hand for hand'),
  has_last_hand: z.boolean().describe('A bust can still be put on the hand that just ended'),
  out_on_hand: z
    .object({ current: Losers, last: Losers })
    .describe('Whom a further bust on either hand is ranked with'),
});
export type FloorView = z.infer<typeof FloorView>;

function rowOf({ id, name, seats, button, blocked, state }: Table, position: number): TableRow {
  const blocked_seats = [...blocked].sort((a, b) => a - b);
  return { id, name, seats, button, blocked_seats, position, reserve: state === 'reserve' };
}

function outOn({ field }: Tournament, hand_id: string | null | undefined): Loser[] {
  return bustsOnHand(field, hand_id)
    .filter(({ exit }) => exit !== 'ticket')
    .flatMap((bust) => bust.players.filter(({ player_id }) => field.out.get(player_id) === bust).map(loserOf));
}

/**
 * Lists the pairs who are kept apart but share a table. With one table left they have no choice, so none are listed.
 */
function seatedTogether(seating: Seating, keptApartFrom: KeptApartFrom): string[][] {
  if (openTables(seating).length === 1) return [];
  const pairs: string[][] = [];
  seating.seats.forEach(({ table_id }, id) => {
    for (const other of keptApartFrom(id))
      if (id < other && seating.seats.get(other)?.table_id === table_id) pairs.push([id, other]);
  });
  return pairs;
}

export function balanceToSuggest(tournament: Tournament, rules: BalanceRules): BalanceSuggestion | null {
  const is_withheld = tournament.config.shootout !== null || isOver(tournament) || isMidHand(tournament);
  return is_withheld ? null : suggestBalance(tournament.seating, rules);
}

export function floorView(tournament: Tournament, reading: Reading, keptApartFrom: KeptApartFrom): FloorView {
  const { seating, cancelled } = tournament;
  const { current, last_hand_id } = tournament.hands;
  const rules = floorRulesOf(tournament, reading, keptApartFrom);
  const is_shootout = tournament.config.shootout !== null;
  const balance = balanceToSuggest(tournament, rules);
  const status = statusOf(tournament);
  const positions = new Map([...seating.tables.values()].map((table, position) => [table, position]));
  const rowsOf = (tables: Table[]): TableRow[] => tables.map((table) => rowOf(table, positions.get(table) ?? 0));
  return {
    tables: rowsOf(openTables(seating)),
    closed_tables: rowsOf(closedTables(seating)),
    queue: cancelled ? [] : seating.queue.map(({ player_id }) => player_id),
    is_at_cap: roomUnderSeatCap(tournament) <= 0,
    balance,
    is_balanced: is_shootout || areTablesEven(seating, rules.threshold),
    is_final_table_next: !is_shootout && isFinalTableNext(tournament),
    planned_moves: balance?.kind === 'move' ? planMoves(seating, rules, MAX_MOVES_PLANNED) : [],
    mover:
      balance?.kind === 'move'
        ? chooseMover(seating, balance, isPlayingStud(tournament, reading), keptApartFrom)
        : null,
    halted_table_ids: balance && status === 'running' ? tablesToHalt(seating).map(({ id }) => id) : [],
    tables_needed: status === 'registering' && !is_shootout ? fewestTables(seating).length : null,
    seated_together: isOver(tournament) ? [] : seatedTogether(seating, keptApartFrom),
    hand: current && {
      number: current.number,
      tables: dealingTables(seating).map(({ id }) => ({
        table_id: id,
        finished: current.finished_table_ids.includes(id),
      })),
    },
    has_last_hand: last_hand_id !== null,
    out_on_hand: { current: outOn(tournament, current?.hand_id), last: outOn(tournament, last_hand_id) },
  };
}
