import { pick, type Random } from '../random.ts';
import { freeSeats, type Seat, type Table } from './seating.ts';

/** Hands out the free seats of some tables, never one twice. It leaves the tables themselves as they are. */
export class SeatDraw {
  readonly #tables: { size: number; free: Seat[] }[];
  readonly #random: Random;

  constructor(tables: readonly Table[], random: Random) {
    this.#tables = tables.map((table) => ({ size: table.seats, free: freeSeats(table) }));
    this.#random = random;
  }

  /** A random free seat at a table with the fewest players, or null when all are full. */
  next(): Seat | null {
    const with_room = this.#tables.filter(({ free }) => free.length > 0);
    if (with_room.length === 0) return null;
    const fewest = Math.min(...with_room.map(({ size, free }) => size - free.length));
    const seats = with_room.flatMap(({ size, free }) => (size - free.length === fewest ? free : []));
    return this.take(pick(seats, this.#random));
  }

  /** That very seat, or null if it is not to be had. */
  take(wanted: Seat): Seat | null {
    for (const { free } of this.#tables) {
      const index = free.findIndex(({ table_id, seat }) => table_id === wanted.table_id && seat === wanted.seat);
      if (index >= 0) return free.splice(index, 1)[0] ?? null;
    }
    return null;
  }
}
