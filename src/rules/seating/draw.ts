import { pick, type Random } from '../core/random.ts';
import { freeSeats, type Seat, type SeatingEvent, type Table } from './seating.ts';

/** Gives the players whom a player should not share a table with. */
export type KeptApartFrom = (player_id: string) => readonly string[];

export interface DrawContext {
  readonly random: Random;
  readonly keptApartFrom: KeptApartFrom;
}

export interface WeightedTable extends Table {
  /** The draw takes the table to have this many more players than it has. They take no seat. */
  extra_players?: number;
}

interface TableInDraw {
  player_ids: Set<string>;
  extra_players: number;
  free: Seat[];
}

/** Gives the choices that pass the test, or all of them if none does. */
export function preferMatching<Choice>(choices: Choice[], test: (choice: Choice) => boolean): Choice[] {
  const better = choices.filter(test);
  return better.length > 0 ? better : choices;
}

function emptiestOf(tables: readonly TableInDraw[]): TableInDraw[] {
  const sizeOf = ({ player_ids, extra_players }: TableInDraw): number => player_ids.size + extra_players;
  const fewest = Math.min(...tables.map(sizeOf));
  return tables.filter((table) => sizeOf(table) === fewest);
}

/** Picks any free seat of these tables. They are not put in one list, which for each of thousands of players is slow. */
function pickFreeSeat(tables: readonly TableInDraw[], random: Random): Seat {
  let index = random(tables.reduce((count, { free }) => count + free.length, 0));
  for (const { free } of tables) {
    const seat = free[index];
    if (seat) return seat;
    index -= free.length;
  }
  throw new Error('There is no free seat to pick');
}

/** Hands out the free seats of some tables, never one twice. It leaves the tables themselves as they are. */
export class SeatDraw {
  readonly #by_id: Map<string, TableInDraw>;
  /** These tables have room and the fewest players. They are looked for again only once each has taken one more. */
  #emptiest: TableInDraw[] = [];

  /** `room` is how many more players may sit, if a cap allows fewer than there are seats for. */
  constructor(
    tables: readonly WeightedTable[],
    private readonly context: DrawContext,
    private room = Infinity,
  ) {
    this.#by_id = new Map(
      tables.map((table) => [
        table.id,
        {
          player_ids: new Set(table.occupants.values()),
          extra_players: table.extra_players ?? 0,
          free: freeSeats(table),
        },
      ]),
    );
  }

  /**
   * Draws a free seat at a table with the fewest players, or gives null when there is no room. A table with someone
   * whom the player is kept apart from is passed over while another table has a seat.
   */
  next(player_id: string, seat_number?: number): Seat | null {
    const apart = this.context.keptApartFrom(player_id);
    if (this.#emptiest.length === 0) this.#emptiest = emptiestOf(this.#withRoom());
    if (this.#emptiest.length === 0) return null;
    const isClear = ({ player_ids }: TableInDraw): boolean => !apart.some((id) => player_ids.has(id));
    const emptiest = apart.length === 0 ? this.#emptiest : emptiestOf(preferMatching(this.#withRoom(), isClear));
    const same_number =
      seat_number === undefined ? [] : emptiest.flatMap(({ free }) => free).filter(({ seat }) => seat === seat_number);
    const { random } = this.context;
    return this.take(player_id, same_number.length > 0 ? pick(same_number, random) : pickFreeSeat(emptiest, random));
  }

  /** Takes one particular seat, or gives null if it is not available. */
  take(player_id: string, wanted: Seat): Seat | null {
    const table = this.#by_id.get(wanted.table_id);
    const index = table?.free.findIndex(({ seat }) => seat === wanted.seat) ?? -1;
    if (this.room <= 0 || !table || index < 0) return null;
    this.room -= 1;
    table.player_ids.add(player_id);
    const position = this.#emptiest.indexOf(table);
    if (position >= 0) this.#emptiest.splice(position, 1);
    return table.free.splice(index, 1)[0] ?? null;
  }

  #withRoom(): TableInDraw[] {
    return [...this.#by_id.values()].filter(({ free }) => free.length > 0);
  }
}

/**
 * Gives each player their old seat, or failing that a drawn seat, or failing that the front of the queue. Nobody else
 * moves.
 */
export function reseatPlayers(draw: SeatDraw, players: { player_id: string; seat: Seat }[]): SeatingEvent[] {
  // Old seats are claimed first, so that one player's draw can't take another's.
  const old_seats = players.map(({ player_id, seat }) => draw.take(player_id, seat));
  let position = 0;
  return players.map(({ player_id }, index) => {
    const to = old_seats[index] ?? draw.next(player_id);
    return to
      ? { type: 'seating.seated', player_id, to }
      : { type: 'seating.queued', player_id, returning: true, position: position++ };
  });
}
