import { z } from 'zod';
import { sum } from '../sums.ts';
import { openTables, type Seating, type Table } from './seating.ts';

export const Balance = z
  .discriminatedUnion('kind', [
    z.object({ kind: z.literal('move'), from_table_id: z.string(), to_table_id: z.string() }),
    z.object({ kind: z.literal('break'), table_id: z.string() }),
  ])
  .meta({ id: 'Balance' });
export type Balance = z.infer<typeof Balance>;

const THRESHOLD = 1;
const SPARE_SEATS_WHILE_ENTRY_IS_OPEN = 2;

/** Tables break in the reverse of the order in which they opened. */
function tableToBreak(tables: Table[], seats_needed: number): Balance | null {
  const capacity = sum(tables.map(({ seats }) => seats));
  const table = tables.findLast(({ seats }) => capacity - seats >= seats_needed);
  return table && tables.length > 1 ? { kind: 'break', table_id: table.id } : null;
}

/** A full table is never short. */
function moveToMake(tables: Table[]): Balance | null {
  const rising = tables.toSorted((a, b) => a.occupants.size - b.occupants.size);
  const short = rising.find(({ occupants, seats }) => occupants.size < seats);
  const long = rising.at(-1);
  if (!short || !long || long.occupants.size - short.occupants.size <= THRESHOLD) return null;
  return { kind: 'move', from_table_id: long.id, to_table_id: short.id };
}

/** The next step towards even tables. A break comes ahead of any move, which it would make pointless. */
export function suggestBalance(seating: Seating, entry_is_open: boolean): Balance | null {
  if (seating.seats.size === 0) return null;
  const tables = openTables(seating);
  const spare = entry_is_open ? SPARE_SEATS_WHILE_ENTRY_IS_OPEN : 0;
  return tableToBreak(tables, seating.seats.size + spare) ?? moveToMake(tables);
}
