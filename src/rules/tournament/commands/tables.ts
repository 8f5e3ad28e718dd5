import { z } from 'zod';
import { MAX_TABLES } from '../../limits.ts';
import { nameKey } from '../../names.ts';
import { shuffled } from '../../random.ts';
import { Refusal } from '../../refusal.ts';
import { SeatDraw } from '../../seating/draw.ts';
import { openTables, tableOf, type Move, type Table } from '../../seating/seating.ts';
import { TablePlan } from '../../seating/table-plan.ts';
import { Id } from '../../units.ts';
import { counted } from '../../wording.ts';
import { command, type Undo } from '../command.ts';
import { isSame } from '../../same.ts';
import { eventOf, eventsOf, type Event } from '../events.ts';
import { findOpenTable, ifOver } from './guards.ts';

const SeatReply = z.object({ table_id: z.string(), seat: z.int() });

function ifNameTaken(tables: Table[], name: string): Refusal | null {
  const taken = tables.some((table) => nameKey(table.name) === nameKey(name));
  return taken ? new Refusal('table_name_taken', `Another open table is called ${name}.`) : null;
}

function firstFreeName(tables: Table[]): string {
  const taken = new Set(tables.map(({ name }) => nameKey(name)));
  let number = 1;
  while (taken.has(nameKey(`Table ${number}`))) number += 1;
  return `Table ${number}`;
}

const LAST_TABLE = new Refusal('last_table', 'This is the only table left.');

const undoAdding: Undo = {
  label: (action) => `opening of ${eventOf(action, 'seating.table_added').name}`,
  decide(tournament, action) {
    const table = ifOver(tournament) ?? findOpenTable(tournament, eventOf(action, 'seating.table_added').table_id);
    if (table instanceof Refusal) return table;
    const called = eventsOf(action, 'seating.called').filter(
      ({ player_id, to }) => table.occupants.get(to.seat) === player_id,
    );
    if (table.occupants.size > called.length)
      return new Refusal('table_in_use', `${table.name} has players. Break it instead.`);
    if (openTables(tournament.seating).length === 1) return LAST_TABLE;
    // Those whom the new table took from the queue keep their turn.
    const requeued = called.flatMap(({ player_id, returning }, position): Event[] => [
      { type: 'seating.left', player_id },
      { type: 'seating.queued', player_id, returning, position },
    ]);
    return [...requeued, { type: 'seating.table_broken', table_id: table.id }];
  },
};

/** Those who still sit where the break put them go back. Any later seat is a fact of its own. */
const undoBreaking: Undo = {
  label: (action, words) => `break of ${words.table(eventOf(action, 'seating.table_broken').table_id)}`,
  decide(tournament, action) {
    const { seating } = tournament;
    const { table_id } = eventOf(action, 'seating.table_broken');
    const moves = eventOf(action, 'seating.moved').moves.flatMap(({ player_id, from, to }): Move[] =>
      isSame(seating.seats.get(player_id), to) ? [{ player_id, from: to, to: from }] : [],
    );
    return (
      ifOver(tournament) ??
      ifNameTaken(openTables(seating), tableOf(seating, table_id).name) ?? [
        { type: 'seating.table_reopened', table_id },
        { type: 'seating.moved', moves, is_undo: true },
      ]
    );
  },
};

export const tableCommands = {
  'add-table': command({
    summary: 'Open another table. Anyone waiting is seated at it; nobody else moves',
    role: 'floor',
    input: TablePlan.partial(),
    decide(tournament, input, { newId }) {
      const tables = openTables(tournament.seating);
      if (tables.length >= MAX_TABLES) return new Refusal('too_many_tables', `The limit is ${MAX_TABLES} tables.`);
      const { name = firstFreeName(tables), seats = Math.max(...tables.map((table) => table.seats)) } = input;
      return (
        ifOver(tournament) ??
        ifNameTaken(tables, name) ?? [{ type: 'seating.table_added', table_id: newId(), name, seats }]
      );
    },
    tell(action) {
      const { name, seats } = eventOf(action, 'seating.table_added');
      return `${name} was opened, with ${seats} seats.`;
    },
    undo: undoAdding,
    reply: {
      schema: z.object({ table_id: z.string() }),
      of: (action) => ({ table_id: eventOf(action, 'seating.table_added').table_id }),
    },
  }),

  'break-table': command({
    summary: 'Close a table, and draw its players into the emptiest of the others',
    role: 'floor',
    input: z.strictObject({ table_id: Id }),
    decide(tournament, { table_id }, { random }) {
      const table = ifOver(tournament) ?? findOpenTable(tournament, table_id);
      if (table instanceof Refusal) return table;
      const others = openTables(tournament.seating).filter((other) => other !== table);
      if (others.length === 0) return LAST_TABLE;
      const draw = new SeatDraw(others, random);
      const moves: Move[] = [];
      for (const [seat, player_id] of shuffled([...table.occupants], random)) {
        const to = draw.next();
        if (!to) {
          const room = counted(moves.length, 'free seat');
          return new Refusal(
            'no_room',
            `${table.name} has ${table.occupants.size} to seat, and the others have ${room}.`,
          );
        }
        moves.push({ player_id, from: { table_id, seat }, to });
      }
      // The list is read out around the table.
      moves.sort((a, b) => a.from.seat - b.from.seat);
      return [
        { type: 'seating.moved', moves },
        { type: 'seating.table_broken', table_id },
      ];
    },
    tell: (action, words) =>
      [
        `${words.table(eventOf(action, 'seating.table_broken').table_id)} was broken.`,
        ...eventOf(action, 'seating.moved').moves.map(
          ({ player_id, to }) => `${words.player(player_id)} went to ${words.seat(to)}.`,
        ),
      ].join(' '),
    undo: undoBreaking,
    reply: {
      schema: z.object({ moves: z.array(z.object({ player_id: z.string(), from: SeatReply, to: SeatReply })) }),
      of: (action) => ({ moves: eventOf(action, 'seating.moved').moves }),
    },
  }),
};
