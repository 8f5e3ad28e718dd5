import { MAX_TABLES } from '../../core/limits.ts';
import { shuffled } from '../../core/random.ts';
import { sum } from '../../core/sums.ts';
import { SeatDraw } from '../../seating/draw.ts';
import { capacityOf, closedTables, emptyTable, openTables, type Seat, type Table } from '../../seating/seating.ts';
import { freeTableNames } from '../../seating/table-names.ts';
import type { Context } from '../../tournament/context.ts';
import type { Event, EventOf } from '../../tournament/events.ts';
import type { Tournament } from '../../tournament/tournament.ts';

interface Arrivals {
  arriving_ids: readonly string[];
  leaving_ids: readonly string[];
  /** Everyone who is not locked is drawn again, onto as few tables as they need. Otherwise nobody moves. */
  is_new_draw: boolean;
}

/** Chooses tables for that many players: those in use, then the final day's others in order, then new ones. */
function tablesFor(
  { seating }: Tournament,
  in_use: readonly Table[],
  players: number,
  context: Context,
): { tables: Table[]; events: Event[] } {
  const own = [...openTables(seating), ...closedTables(seating)];
  const chosen = new Set(in_use);
  let unseated = players - sum(in_use.map(capacityOf));
  for (const table of own) {
    if (unseated <= 0 || chosen.has(table)) continue;
    chosen.add(table);
    unseated -= capacityOf(table);
  }
  const changed = own.flatMap((table): Event[] => {
    if (chosen.has(table) === (table.state === 'open')) return [];
    const to = chosen.has(table) ? 'open' : 'reserve';
    return [{ type: 'seating.table_set', table_id: table.id, from: table.state, to }];
  });
  if (unseated <= 0) return { tables: [...chosen], events: changed };

  const seats = seating.add_more_seats ?? Math.max(...own.map((table) => table.seats));
  const count = Math.min(Math.ceil(unseated / seats), MAX_TABLES - own.length);
  const taken = [...own.map(({ name }) => name), ...context.tableNamesElsewhere(['open', 'reserve'])];
  const added = freeTableNames(count, taken, context.translate).map((name): EventOf<'seating.table_added'> => ({
    type: 'seating.table_added',
    table_id: context.newId(),
    name,
    seats,
  }));
  return { tables: [...chosen, ...added.map(emptyTable)], events: [...changed, ...added] };
}

function formerSeatOf({ seating }: Tournament, player_id: string): Seat | null {
  const from = seating.left_from.get(player_id);
  return from && 'seat' in from ? from : null;
}

/**
 * Seats the players whose bags have reached the final day, and unseats those whose bags have gone. Someone who is back,
 * as after a bagging was undone and done again, has their old seat if it is free.
 */
export function seatBags(final: Tournament, arrivals: Arrivals, context: Context): Event[] {
  const { arriving_ids, leaving_ids, is_new_draw } = arrivals;
  const { seats, locked } = final.seating;
  const leaving = new Set(leaving_ids);
  const staying_ids = [...seats.keys()].filter((id) => !leaving.has(id));
  const redrawn_ids = is_new_draw ? staying_ids.filter((id) => !locked.has(id)) : [];
  const standing_up = new Set([...leaving_ids, ...redrawn_ids]);
  const left = Array.from(standing_up, (player_id): Event => ({ type: 'seating.left', player_id }));
  if (arriving_ids.length + redrawn_ids.length === 0) return left;

  const occupantsOf = ({ occupants }: Table): Table['occupants'] =>
    new Map([...occupants].filter(([, id]) => !standing_up.has(id)));
  const in_use = openTables(final.seating).filter((table) => !is_new_draw || occupantsOf(table).size > 0);
  const { tables, events } = tablesFor(final, in_use, staying_ids.length + arriving_ids.length, context);
  const draw = new SeatDraw(
    tables.map((table) => ({ ...table, occupants: occupantsOf(table) })),
    context,
  );
  // Those who are kept apart have the fewest choices, so they are drawn first.
  const order = shuffled([...redrawn_ids, ...arriving_ids], context.random).sort(
    (a, b) => context.keptApartFrom(b).length - context.keptApartFrom(a).length,
  );
  // Old seats are claimed first, so that one player's draw can't take another's.
  const old_seats = order.map((id) => {
    const seat = is_new_draw ? null : formerSeatOf(final, id);
    return seat && draw.take(id, seat);
  });
  const seated = order.map((player_id, index): Event => {
    const to = old_seats[index] ?? draw.next(player_id);
    return to
      ? { type: 'seating.seated', player_id, to }
      : { type: 'seating.queued', player_id, returning: true, position: 0 };
  });
  return [...left, ...events, ...seated];
}
