import { pick, type Random } from '../random.ts';
import { freeSeats, openTables, type Seat, type Seating, type SeatingEvent, type Table } from './seating.ts';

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

/** Each player gets their old seat, else a draw, else the front of the queue. Nobody else moves. */
export function seatAgain(
  seating: Seating,
  players: { player_id: string; seat: Seat }[],
  random: Random,
): SeatingEvent[] {
  const draw = new SeatDraw(openTables(seating), random);
  // Old seats are claimed first, so that one player's draw can't take another's.
  const old_seats = players.map(({ seat }) => draw.take(seat));
  let position = 0;
  return players.map(({ player_id }, index) => {
    const to = old_seats[index] ?? draw.next();
    return to
      ? { type: 'seating.seated', player_id, to }
      : { type: 'seating.queued', player_id, returning: true, position: position++ };
  });
}
