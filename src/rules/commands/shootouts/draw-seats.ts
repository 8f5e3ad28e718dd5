import { present } from '../../core/assert.ts';
import { shuffled } from '../../core/random.ts';
import { SeatDraw } from '../../seating/draw.ts';
import { seatsAfter, type Seating, type Table } from '../../seating/seating.ts';
import type { SeatChange } from '../../shootouts/shootout.ts';
import { tableSizes } from '../../shootouts/stages.ts';
import type { Context } from '../../tournament/context.ts';
import type { Tournament } from '../../tournament/tournament.ts';

const MAX_DRAWS = 20;

/** Leaves a table with `size` seats free: those of its locked players, and then the first of the rest. */
function withSeatsFor(table: Table, size: number, { locked }: Seating): Table {
  const isLocked = (seat: number): boolean => locked.has(table.occupants.get(seat) ?? '');
  const seats = seatsAfter(table, table.seats).sort((a, b) => Number(isLocked(b)) - Number(isLocked(a)));
  return { ...table, occupants: new Map(), blocked: new Set(seats.slice(size)) };
}

function drawOnce({ seating }: Tournament, player_ids: string[], tables: Table[], context: Context): SeatChange[] {
  const sizes = tableSizes(player_ids.length, tables.length);
  const draw = new SeatDraw(
    tables.map((table, index) => withSeatsFor(table, sizes[index] ?? 0, seating)),
    context,
  );
  const locked = [...seating.seats].filter(([id]) => seating.locked.has(id));
  const kept = new Map(locked.map(([id, seat]) => [id, draw.take(id, seat)]));
  const seats = new Map(shuffled(player_ids, context.random).map((id) => [id, kept.get(id) ?? draw.next(id)]));
  return player_ids.map((player_id) => ({
    player_id,
    from: seating.seats.get(player_id) ?? null,
    to: present(seats.get(player_id), 'room for all'),
  }));
}

function joinsAPair(players: SeatChange[], { keptApartFrom }: Context): boolean {
  const tables = new Map(players.map(({ player_id, to }) => [player_id, to?.table_id]));
  return [...tables].some(([id, table_id]) => keptApartFrom(id).some((other) => tables.get(other) === table_id));
}

/**
 * Draws players evenly onto tables. A locked player keeps their seat if their table is one of these, and has room. It
 * tries again if the last seats join a pair who are kept apart.
 */
export function drawSeats(
  tournament: Tournament,
  player_ids: string[],
  tables: Table[],
  context: Context,
): SeatChange[] {
  let players = drawOnce(tournament, player_ids, tables, context);
  for (let draws = 1; draws < MAX_DRAWS && tables.length > 1 && joinsAPair(players, context); draws++)
    players = drawOnce(tournament, player_ids, tables, context);
  return players;
}
