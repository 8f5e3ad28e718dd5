import { z } from 'zod';
import { MAX_TABLES } from '../../limits.ts';
import { nameKey } from '../../names.ts';
import { notFound, Refusal } from '../../refusal.ts';
import { closedTables, openTables } from '../../seating/seating.ts';
import { freeTableNames } from '../../seating/table-names.ts';
import { TablePlan } from '../../seating/table-plan.ts';
import { Id } from '../../units.ts';
import { command, type Context, type Decision, type Undo } from '../command.ts';
import { eventOf, eventsOf, findEvent, type Action, type Event } from '../events.ts';
import type { Tournament } from '../tournament.ts';
import type { Words } from '../words.ts';
import { findOpenTable, ifOver, LAST_TABLE } from './guards.ts';

function tableIdOf(action: Action): string {
  return (findEvent(action, 'seating.table_added') ?? eventOf(action, 'seating.table_set')).table_id;
}

/** A table left unnamed gets a name that no tournament in the room is using. */
function add(tournament: Tournament, plan: Partial<TablePlan>, { newId, tableNamesElsewhere }: Context): Decision {
  const open = openTables(tournament.seating);
  const tables = [...open, ...closedTables(tournament.seating)];
  if (tables.length >= MAX_TABLES) return new Refusal('too_many_tables', `The limit is ${MAX_TABLES} tables.`);
  const name = plan.name ?? freeTableNames(1, [...tables.map((table) => table.name), ...tableNamesElsewhere()]).join();
  const namesake = tables.find((table) => nameKey(table.name) === nameKey(name));
  if (namesake) {
    return new Refusal(
      'table_name_taken',
      `There is a ${namesake.name} already${namesake.state === 'open' ? '' : '. Open it instead'}.`,
    );
  }
  const seats = plan.seats ?? Math.max(...open.map((table) => table.seats));
  return ifOver(tournament) ?? [{ type: 'seating.table_added', table_id: newId(), name, seats }];
}

const undo: Undo = {
  label: (action, words) => `opening of ${words.table(tableIdOf(action))}`,
  decide(tournament, action) {
    const table = ifOver(tournament) ?? findOpenTable(tournament, tableIdOf(action));
    if (table instanceof Refusal) return table;
    const called = eventsOf(action, 'seating.called').filter(
      ({ player_id, to }) => table.occupants.get(to.seat) === player_id,
    );
    if (table.occupants.size > called.length)
      return new Refusal('table_in_use', `${table.name} has players. Break it instead.`);
    if (openTables(tournament.seating).length === 1) return LAST_TABLE;
    // Those whom the table took from the queue keep their turn.
    const requeued = called.flatMap(({ player_id, returning }, position): Event[] => [
      { type: 'seating.left', player_id },
      { type: 'seating.queued', player_id, returning, position },
    ]);
    const to = findEvent(action, 'seating.table_set')?.from ?? 'removed';
    return [...requeued, { type: 'seating.table_set', table_id: table.id, from: 'open', to }];
  },
};

const shared = {
  role: 'floor',
  tell: (action: Action, words: Words): string => `${words.table(tableIdOf(action))} was opened.`,
  undo,
  reply: { schema: z.object({ table_id: z.string() }), of: (action: Action) => ({ table_id: tableIdOf(action) }) },
} as const;

export const tableCommands = {
  'add-table': command({
    ...shared,
    summary: 'Add an open table. Anyone waiting is seated at it; nobody else moves',
    input: TablePlan.omit({ reserve: true }).partial(),
    decide: add,
  }),

  'open-table': command({
    ...shared,
    summary: 'Open a table that is in reserve or broken. With none named, the next of those, or else a new one',
    input: z.strictObject({ table_id: Id.optional() }),
    decide(tournament, { table_id }, context) {
      const elsewhere = context.tableNamesElsewhere().map(nameKey);
      const table = closedTables(tournament.seating).find(({ id, name }) =>
        table_id ? id === table_id : !elsewhere.includes(nameKey(name)),
      );
      if (table)
        return ifOver(tournament) ?? [{ type: 'seating.table_set', table_id: table.id, from: table.state, to: 'open' }];
      if (table_id === undefined) return add(tournament, {}, context);
      const named = tournament.seating.tables.get(table_id);
      return named?.state === 'open' ? new Refusal('table_open', `${named.name} is open already.`) : notFound('table');
    },
  }),
};
