import { z } from 'zod';
import { sum } from '../sums.ts';
import { preferring, type KeptFrom } from './draw.ts';
import { capacityOf, openTables, type Seating, type Table } from './seating.ts';

export const TableToTable = z.object({ from_table_id: z.string(), to_table_id: z.string() });
export type TableToTable = z.infer<typeof TableToTable>;

export const Balance = z
  .discriminatedUnion('kind', [
    TableToTable.extend({ kind: z.literal('move') }),
    z.object({ kind: z.literal('break'), table_id: z.string() }),
  ])
  .meta({ id: 'Balance' });
export type Balance = z.infer<typeof Balance>;

const SPARE_SEATS_WHILE_ENTRY_IS_OPEN = 2;
const SHORT_ENOUGH_TO_HALT = 3;

export interface FloorRules {
  /** Tables are out of balance when they differ by more than this. */
  threshold: number;
  entry_is_open: boolean;
  keptFrom: KeptFrom;
}

/** From the last table to the first, except that a locked player's table goes last. */
export function breakingOrder({ locked, seats }: Seating, tables: Table[]): Table[] {
  const held = new Set([...locked].map((id) => seats.get(id)?.table_id));
  return tables.toReversed().sort((a, b) => Number(held.has(a.id)) - Number(held.has(b.id)));
}

/** The next in the breaking order without which there would still be enough seats. */
function tableToBreak(seating: Seating, seats_needed: number): Table | undefined {
  const tables = openTables(seating);
  const capacity = sum(tables.map(capacityOf));
  return breakingOrder(seating, tables).find((table) => capacity - capacityOf(table) >= seats_needed);
}

/** Those whom Felt may pick to go to that table: nobody locked, and nobody kept apart from one there if it can be helped. */
export function moversTo({ locked }: Seating, player_ids: string[], to: Table, keptFrom: KeptFrom): string[] {
  return preferring(
    player_ids.filter((id) => !locked.has(id)),
    (id) => isWelcome(id, to, keptFrom),
  );
}

function isWelcome(player_id: string, { occupants }: Table, keptFrom: KeptFrom): boolean {
  const apart = keptFrom(player_id);
  return apart.length === 0 || ![...occupants.values()].some((id) => apart.includes(id));
}

/** From a longest table to a shortest, which never needs a move more than the imbalance does. A full table is never short. */
function nextMove(
  seating: Seating,
  sizes: Map<Table, number>,
  { threshold, keptFrom }: FloorRules,
): [Table, Table] | null {
  const size = (table: Table): number => sizes.get(table) ?? 0;
  const movable = (table: Table): string[] => [...table.occupants.values()].filter((id) => !seating.locked.has(id));
  const with_room = [...sizes.keys()].filter((table) => size(table) < capacityOf(table));
  const with_movers = [...sizes.keys()].filter((table) => size(table) > table.occupants.size - movable(table).length);
  const [fewest, most] = [Math.min(...with_room.map(size)), Math.max(...with_movers.map(size))];
  if (!(most - fewest > threshold)) return null;

  // Among equal tables, the one whose players have moved most is spared.
  const moved = (table: Table): number => sum([...table.occupants.values()].map((id) => seating.moves.get(id) ?? 0));
  const longest = with_movers
    .filter((table) => size(table) === most)
    .reverse()
    .sort((a, b) => moved(a) - moved(b));
  const shortest = with_room.filter((table) => size(table) === fewest);
  for (const from of longest) {
    const to = shortest.find((table) => movable(from).some((id) => isWelcome(id, table, keptFrom)));
    if (to) return [from, to];
  }
  return longest[0] && shortest[0] ? [longest[0], shortest[0]] : null;
}

/** The moves that would even the tables, up to `most` of them. It changes nothing. */
export function planMoves(seating: Seating, rules: FloorRules, most: number): TableToTable[] {
  const sizes = new Map(openTables(seating).map((table) => [table, table.occupants.size]));
  const plan: TableToTable[] = [];
  while (plan.length < most) {
    const [from, to] = nextMove(seating, sizes, rules) ?? [];
    if (!from || !to) break;
    sizes.set(from, (sizes.get(from) ?? 0) - 1).set(to, (sizes.get(to) ?? 0) + 1);
    plan.push({ from_table_id: from.id, to_table_id: to.id });
  }
  return plan;
}

/** The next step towards even tables. A break comes ahead of any move, which it would make pointless. */
export function suggestBalance(seating: Seating, rules: FloorRules): Balance | null {
  if (seating.seats.size === 0) return null;
  const spare = rules.entry_is_open ? SPARE_SEATS_WHILE_ENTRY_IS_OPEN : 0;
  const table = tableToBreak(seating, seating.seats.size + spare);
  if (table) return { kind: 'break', table_id: table.id };
  const [move] = planMoves(seating, rules, 1);
  return move ? { kind: 'move', ...move } : null;
}

/** Play stops at a table that is three or more players short. */
export function tablesToHalt(seating: Seating): Table[] {
  const tables = openTables(seating);
  const most = Math.max(...tables.map(({ occupants }) => occupants.size));
  return tables.filter((table) => {
    const { size } = table.occupants;
    return size > 0 && size < capacityOf(table) && most - size >= SHORT_ENOUGH_TO_HALT;
  });
}
