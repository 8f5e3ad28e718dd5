import { MAX_TABLES } from '../../core/limits.ts';
import { nameKey } from '../../core/name-matching.ts';
import { SeatDraw } from '../../seating/draw.ts';
import { closedTables, emptyTable, freeSeats, openTables, tableOf, type Table } from '../../seating/seating.ts';
import { freeTableNames } from '../../seating/table-names.ts';
import type { Context } from '../context.ts';
import { eventsOf, type Action, type Event, type EventOf } from '../events.ts';
import { tablesForRedo } from '../shootouts/tables.ts';
import type { Tournament } from '../tournament.ts';
import { roomUnderSeatCap, seatDrawFor } from './seating-rules.ts';

// A tournament whose tables have `add_more` gets a further table whenever an entry finds every seat taken.

/** The draw takes in the tables that the events open, so the events must come before any seat that it gives. */
export interface DrawWithTables {
  opened: Event[];
  draw: SeatDraw;
}

/** Once the TD has closed a table, or has players waiting, it is for the TD to say when one opens. */
function tablesToAdd(tournament: Tournament, entrants: number): number {
  const { seating } = tournament;
  if (tournament.config.shootout) return 0;
  if (seating.add_more_seats === null || seating.queue.length > 0 || closedTables(seating).length > 0) return 0;
  const tables = openTables(seating);
  const unseated = Math.min(entrants, roomUnderSeatCap(tournament)) - tables.flatMap(freeSeats).length;
  return Math.min(Math.ceil(unseated / seating.add_more_seats), MAX_TABLES - tables.length);
}

/** Makes the draw for new entries. A batch gets all of its tables first, so that it fills them evenly. */
export function drawForEntrants(tournament: Tournament, entrants: number, context: Context): DrawWithTables {
  const { add_more_seats: seats } = tournament.seating;
  const count = tablesToAdd(tournament, entrants);
  if (seats === null || count <= 0) return { opened: [], draw: seatDrawFor(tournament, context) };
  const tables = openTables(tournament.seating);
  const taken = [...tables.map(({ name }) => name), ...context.tableNamesElsewhere(['open', 'reserve'])];
  const opened = freeTableNames(count, taken, context.translate).map((name): EventOf<'seating.table_added'> => ({
    type: 'seating.table_added',
    table_id: context.newId(),
    name,
    seats,
    is_automatic: true,
  }));
  return { opened, draw: seatDrawFor(tournament, context, [...tables, ...opened.map(emptyTable)]) };
}

export function takesBackAnEntry(events: readonly Event[]): boolean {
  return events.some(({ type }) => type === 'field.withdrawn' || type === 'field.revival_voided');
}

/** A table that was added for entries goes again when undoing them leaves it empty. */
export function removeUnneededTables({ seating }: Tournament, decided: readonly Event[]): Event[] {
  if (!takesBackAnEntry(decided)) return [];
  const tables = openTables(seating);
  const unneeded = tables.filter(({ is_automatic, occupants }) => is_automatic && occupants.size === 0);
  return unneeded
    .slice(unneeded.length === tables.length ? 1 : 0)
    .map(({ id }) => ({ type: 'seating.table_set', table_id: id, from: 'open', to: 'removed' }));
}

/** Makes the draw for entries that are put back, with the tables that their undo removed, if the names are free. */
export function drawForRedo(tournament: Tournament, undo: Action, context: Context): DrawWithTables {
  const { seating } = tournament;
  if (tournament.config.shootout)
    return { opened: [], draw: new SeatDraw(tablesForRedo(tournament, undo), context, roomUnderSeatCap(tournament)) };
  const tables = openTables(seating);
  const names = new Set([...tables, ...closedTables(seating)].map(({ name }) => nameKey(name)));
  const removed: Table[] = eventsOf(undo, 'seating.table_set')
    .map(({ table_id }) => tableOf(seating, table_id))
    .filter(({ name }) => !names.has(nameKey(name)))
    .slice(0, MAX_TABLES - names.size);
  return {
    opened: removed.map(({ id }) => ({ type: 'seating.table_set', table_id: id, from: 'removed', to: 'open' })),
    draw: seatDrawFor(tournament, context, [...tables, ...removed]),
  };
}
