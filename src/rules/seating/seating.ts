import { assert, present } from '../assert.ts';
import { addTo } from '../sums.ts';

export interface Seat {
  table_id: string;
  /** Counts from 1. */
  seat: number;
}

export interface Table {
  id: string;
  name: string;
  seats: number;
  /** A broken table is kept, so that its name still reads in the activity feed and the break can be undone. */
  broken: boolean;
  /** Player ids by seat number. */
  occupants: Map<number, string>;
}

export interface Move {
  player_id: string;
  from: Seat;
  to: Seat;
}

export interface Waiting {
  player_id: string;
  /** Back by an undo or a rebuy, so they go to the front and their chips are in play. */
  returning: boolean;
}

export interface Seating {
  /** In order of opening. */
  tables: Map<string, Table>;
  seats: Map<string, Seat>;
  queue: Waiting[];
  /** How often each player has had to change tables. */
  moves: Map<string, number>;
}

export type SeatingEvent =
  | { type: 'seating.table_added'; table_id: string; name: string; seats: number }
  | { type: 'seating.table_broken'; table_id: string }
  | { type: 'seating.table_reopened'; table_id: string }
  | { type: 'seating.seated'; player_id: string; to: Seat }
  | { type: 'seating.called'; player_id: string; returning: boolean; to: Seat }
  | { type: 'seating.queued'; player_id: string; returning: boolean; position: number }
  | { type: 'seating.moved'; moves: Move[]; is_undo?: true }
  | { type: 'seating.left'; player_id: string };

export function emptySeating(): Seating {
  return { tables: new Map(), seats: new Map(), queue: [], moves: new Map() };
}

export function tableOf(seating: Seating, table_id: string): Table {
  return present(seating.tables.get(table_id), 'the table');
}

export function openTables(seating: Seating): Table[] {
  return [...seating.tables.values()].filter(({ broken }) => !broken);
}

export function freeSeats(table: Table): Seat[] {
  const seats = Array.from({ length: table.seats }, (_, index) => ({ table_id: table.id, seat: index + 1 }));
  return seats.filter(({ seat }) => !table.occupants.has(seat));
}

export function isFree(seating: Seating, { table_id, seat }: Seat): boolean {
  const table = tableOf(seating, table_id);
  return !table.broken && seat <= table.seats && !table.occupants.has(seat);
}

function sit(seating: Seating, player_id: string, to: Seat): void {
  assert(isFree(seating, to) && !seating.seats.has(player_id), 'there is one player to a seat');
  tableOf(seating, to.table_id).occupants.set(to.seat, player_id);
  seating.seats.set(player_id, to);
}

function leave(seating: Seating, player_id: string): void {
  const from = seating.seats.get(player_id);
  if (from) tableOf(seating, from.table_id).occupants.delete(from.seat);
  else seating.queue = seating.queue.filter((waiting) => waiting.player_id !== player_id);
  seating.seats.delete(player_id);
}

export function evolveSeating(seating: Seating, event: SeatingEvent): void {
  switch (event.type) {
    case 'seating.table_added': {
      const { table_id: id, name, seats } = event;
      seating.tables.set(id, { id, name, seats, broken: false, occupants: new Map() });
      return;
    }
    case 'seating.table_broken':
    case 'seating.table_reopened':
      tableOf(seating, event.table_id).broken = event.type === 'seating.table_broken';
      return;
    case 'seating.seated':
      return sit(seating, event.player_id, event.to);
    case 'seating.called':
      leave(seating, event.player_id);
      return sit(seating, event.player_id, event.to);
    case 'seating.queued': {
      const { player_id, returning, position } = event;
      seating.queue.splice(position, 0, { player_id, returning });
      return;
    }
    case 'seating.moved':
      for (const { player_id } of event.moves) leave(seating, player_id);
      for (const { player_id, from, to } of event.moves) {
        sit(seating, player_id, to);
        if (from.table_id !== to.table_id) addTo(seating.moves, player_id, event.is_undo ? -1 : 1);
      }
      return;
    case 'seating.left':
      return leave(seating, event.player_id);
  }
}
