import { MAX_TABLES } from '../../core/limits.ts';
import { nameKey } from '../../core/name-matching.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import type { WeightedTable } from '../../seating/draw.ts';
import { closedTables, emptyTable, openTables, type Table } from '../../seating/seating.ts';
import { freeTableNames } from '../../seating/table-names.ts';
import { isPastRoundOne, isWon, matchAtTable, shootoutRulesOf } from '../../shootouts/matches.ts';
import type { Context } from '../context.ts';
import { eventsOf, type Action, type Event, type EventOf } from '../events.ts';
import type { Tournament } from '../tournament.ts';

/**
 * Finds the tables of round 1. The tournament's own come first, and more are added as needed. One of another size is
 * replaced by a table of the same name with the shootout's number of seats.
 */
export function tablesForRoundOne(
  tournament: Tournament,
  count: number,
  context: Context,
): { tables: Table[]; events: Event[] } | Refusal {
  if (count > MAX_TABLES) return refuse('too_many_tables', { most: MAX_TABLES });
  const { seats } = shootoutRulesOf(tournament);
  const [open, closed] = [openTables(tournament.seating), closedTables(tournament.seating)];
  const in_use = new Set(context.tableNamesElsewhere(['open']).map(nameKey));
  const own = [...open, ...closed.filter(({ name }) => !in_use.has(nameKey(name)))].slice(0, count);
  const taken = [...[...open, ...closed].map(({ name }) => name), ...context.tableNamesElsewhere(['open', 'reserve'])];

  const events: Event[] = [];
  const add = (name: string): Table => {
    const added: EventOf<'seating.table_added'> = {
      type: 'seating.table_added',
      table_id: context.newId(),
      name,
      seats,
    };
    events.push(added);
    return emptyTable(added);
  };
  const fitted = own.map((table) => {
    if (table.seats === seats && table.blocked.size === 0 && !table.is_automatic) return table;
    events.push({ type: 'seating.table_set', table_id: table.id, from: table.state, to: 'removed' });
    return add(table.name);
  });
  return { tables: [...fitted, ...freeTableNames(count - own.length, taken, context.translate).map(add)], events };
}

/**
 * Picks out the tables at which a new entry may sit: those of round 1 that have not been won. Each counts its losers
 * too, so that the entry joins the table with the fewest chips and not the one that is nearest to its end.
 */
export function tablesForEntries(tournament: Tournament, tables: readonly Table[]): WeightedTable[] {
  if (isPastRoundOne(tournament)) return [];
  return tables.flatMap((table) => {
    const match = matchAtTable(tournament, table.id);
    return !match || isWon(match) ? [] : [{ ...table, extra_players: match.losers.length }];
  });
}

/**
 * Adds the tables that an undo took its entries from. The undo alone may have left such a table with only those who go
 * through, so it still takes them back unless someone has gone out there since.
 */
export function tablesForRedo(tournament: Tournament, undo: Action): WeightedTable[] {
  const { seating } = tournament;
  const left_ids = eventsOf(undo, 'seating.left').flatMap(({ player_id }) => {
    const from = seating.left_from.get(player_id);
    return from && 'table_id' in from ? from.table_id : [];
  });
  const reopened = openTables(seating).filter(({ id }) => {
    const match = left_ids.includes(id) && matchAtTable(tournament, id);
    return match && isWon(match) && match.losers.every(({ bust }) => bust.order < undo.seq);
  });
  return [...tablesForEntries(tournament, openTables(seating)), ...reopened];
}
