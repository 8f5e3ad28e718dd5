import { assert, present } from '../core/assert.ts';
import type { Slice } from '../core/slice.ts';
import { addTo } from '../core/sums.ts';
import type { TablePlan } from './table-plan.ts';

export interface Seat {
  table_id: string;
  /** Seat numbers count from 1. */
  seat: number;
}

/** A table that is not open is kept, so that it can be opened again and the activity feed can still name it. */
export type TableState = 'open' | 'reserve' | 'broken' | 'removed';

export interface Table {
  id: string;
  name: string;
  seats: number;
  state: TableState;
  /** The map has the players' ids by seat number. */
  occupants: Map<number, string>;
  blocked: Set<number>;
  /** The button is only a hint, since the real one moves every hand. */
  button: number | null;
  /** Felt added the table by itself, for entries that found every seat taken. */
  is_automatic: boolean;
}

export interface Move {
  player_id: string;
  from: Seat;
  to: Seat;
  /** The player's new seat is between the button and the small blind. */
  waits_a_hand?: true;
}

interface WaitingPlayer {
  player_id: string;
  /** The player is back by an undo or a rebuy, so they go to the front of the queue and their chips are in play. */
  returning: boolean;
}

export interface Seating {
  /** The tables break from the last to the first, so the first is the final table. */
  tables: Map<string, Table>;
  /** Felt adds tables with this many seats as entries need them. It is null where only the TD opens tables. */
  add_more_seats: number | null;
  seats: Map<string, Seat>;
  queue: WaitingPlayer[];
  /** The map counts how often each player has had to change tables. */
  moves: Map<string, number>;
  /** Felt never picks a locked player to move. The TD may lock one who uses a wheelchair, for example. */
  locked: Set<string>;
  /** The list has the `seq` of each action that redrew every seat and has not been undone. */
  redraws: number[];
  /** The map says where each player sat or waited when they last left, so that an undo can be taken back. */
  left_from: Map<string, Seat | (WaitingPlayer & { position: number })>;
}

export const DRAW_KINDS = ['break', 'final_table', 'redraw', 'even'] as const;

type TableAdded = TablePlan & { type: 'seating.table_added'; table_id: string; is_automatic?: true };

export type SeatingEvent =
  | TableAdded
  | { type: 'seating.table_set'; table_id: string; from: TableState; to: TableState }
  | { type: 'seating.button_set'; table_id: string; from: number | null; to: number | null }
  | { type: 'seating.seat_blocked'; seat: Seat; blocked: boolean }
  | { type: 'seating.player_locked'; player_id: string; locked: boolean }
  | { type: 'seating.seated'; player_id: string; to: Seat }
  | { type: 'seating.called'; player_id: string; returning: boolean; to: Seat }
  | { type: 'seating.queued'; player_id: string; returning: boolean; position: number }
  | { type: 'seating.moved'; moves: Move[]; is_undo?: true }
  /** The event marks the moves of its action as a list to be read out. */
  | { type: 'seating.drawn'; kind: (typeof DRAW_KINDS)[number]; table_id: string | null }
  | { type: 'seating.redraw_voided' }
  | {
      type: 'seating.exceptions_announced';
      locked_moves: { player_id: string; to: Seat }[];
      pairs: { player_ids: string[]; table_id: string }[];
    }
  | { type: 'seating.left'; player_id: string };

export function emptyTable({ table_id: id, name, seats, reserve, is_automatic }: TableAdded): Table {
  const state = reserve ? 'reserve' : 'open';
  return {
    id,
    name,
    seats,
    state,
    occupants: new Map(),
    blocked: new Set(),
    button: null,
    is_automatic: is_automatic ?? false,
  };
}

export function tableOf(seating: Seating, table_id: string): Table {
  return present(seating.tables.get(table_id), 'the table');
}

export function openTables(seating: Seating): Table[] {
  return [...seating.tables.values()].filter(({ state }) => state === 'open');
}

/** Gives the tables that can be opened: first those in reserve, then those that were broken. */
export function closedTables(seating: Seating): Table[] {
  return ['reserve', 'broken'].flatMap((wanted) =>
    [...seating.tables.values()].filter(({ state }) => state === wanted),
  );
}

export function capacityOf({ seats, blocked }: Table): number {
  return seats - blocked.size;
}

export function freeSeats(table: Table): Seat[] {
  const free: Seat[] = [];
  for (let seat = 1; seat <= table.seats; seat++) {
    if (!table.occupants.has(seat) && !table.blocked.has(seat)) free.push({ table_id: table.id, seat });
  }
  return free;
}

/** Gives every seat number, clockwise, starting with the one to the left of `seat` and ending with `seat` itself. */
export function seatsAfter({ seats }: Table, seat: number): number[] {
  return Array.from({ length: seats }, (_, step) => ((seat + step) % seats) + 1);
}

function sit(seating: Seating, player_id: string, to: Seat): void {
  const table = tableOf(seating, to.table_id);
  const is_free = table.state === 'open' && freeSeats(table).some(({ seat }) => seat === to.seat);
  assert(is_free && !seating.seats.has(player_id), 'there is one player to a seat');
  table.occupants.set(to.seat, player_id);
  seating.seats.set(player_id, to);
}

function leave(seating: Seating, player_id: string): Seat | undefined {
  const from = seating.seats.get(player_id);
  if (from) tableOf(seating, from.table_id).occupants.delete(from.seat);
  else seating.queue = seating.queue.filter((waiting) => waiting.player_id !== player_id);
  seating.seats.delete(player_id);
  return from;
}

/** The button moves on past a seat that has been emptied. */
function passButton(seating: Seating, emptied: Seat | undefined): void {
  const table = emptied && tableOf(seating, emptied.table_id);
  if (table?.button !== emptied?.seat || !table?.button || table.occupants.has(table.button)) return;
  table.button = seatsAfter(table, table.button).find((seat) => table.occupants.has(seat)) ?? null;
}

function noteLeaving({ seats, queue, left_from }: Seating, player_id: string): void {
  const position = queue.findIndex((waiting) => waiting.player_id === player_id);
  const waiting = queue[position];
  const from = waiting ? { ...waiting, position } : seats.get(player_id);
  if (from) left_from.set(player_id, from);
}

function toggle<Item>(set: Set<Item>, item: Item, is_in: boolean): void {
  if (is_in) set.add(item);
  else set.delete(item);
}

export const SEATING_SLICE: Slice<{ readonly seating: Seating }, SeatingEvent> = {
  initial: () => ({
    seating: {
      tables: new Map(),
      add_more_seats: null,
      seats: new Map(),
      queue: [],
      moves: new Map(),
      locked: new Set(),
      redraws: [],
      left_from: new Map(),
    },
  }),
  events: {
    'seating.table_added': 'seats',
    'seating.table_set': 'seats',
    'seating.button_set': 'seats',
    'seating.seat_blocked': 'seats',
    'seating.player_locked': 'seats',
    'seating.called': 'seats',
    'seating.moved': 'seats',
    'seating.seated': null,
    'seating.queued': null,
    'seating.drawn': null,
    'seating.redraw_voided': null,
    'seating.exceptions_announced': null,
    'seating.left': null,
  },
  evolve({ seating }, event, { seq }) {
    switch (event.type) {
      case 'seating.table_added':
        if (event.add_more) seating.add_more_seats = event.seats;
        return void seating.tables.set(event.table_id, emptyTable(event));
      case 'seating.table_set':
        tableOf(seating, event.table_id).state = event.to;
        // A series replaces all of a night's tables at once, and the new ones say afresh whether more are to be added.
        if ([...seating.tables.values()].every(({ state }) => state === 'removed')) seating.add_more_seats = null;
        return;
      case 'seating.button_set':
        tableOf(seating, event.table_id).button = event.to;
        return;
      case 'seating.seat_blocked':
        return toggle(tableOf(seating, event.seat.table_id).blocked, event.seat.seat, event.blocked);
      case 'seating.player_locked':
        return toggle(seating.locked, event.player_id, event.locked);
      case 'seating.seated':
        return sit(seating, event.player_id, event.to);
      case 'seating.called':
        leave(seating, event.player_id);
        return sit(seating, event.player_id, event.to);
      case 'seating.queued': {
        const { player_id, returning, position } = event;
        return void seating.queue.splice(position, 0, { player_id, returning });
      }
      case 'seating.moved':
        for (const { player_id } of event.moves) leave(seating, player_id);
        for (const { player_id, to } of event.moves) sit(seating, player_id, to);
        for (const { player_id, from, to } of event.moves) {
          passButton(seating, from);
          if (from.table_id !== to.table_id) addTo(seating.moves, player_id, event.is_undo ? -1 : 1);
        }
        return;
      case 'seating.drawn':
        if (event.kind === 'final_table' || event.kind === 'redraw') seating.redraws.push(seq);
        return;
      case 'seating.exceptions_announced':
        return;
      case 'seating.redraw_voided':
        return void seating.redraws.pop();
      case 'seating.left':
        noteLeaving(seating, event.player_id);
        return passButton(seating, leave(seating, event.player_id));
    }
  },
};
