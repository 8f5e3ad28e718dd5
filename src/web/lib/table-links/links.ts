import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { boxAddress } from '#lib/box-address.ts';
import { WAITING } from '#lib/outbox/outbox.svelte.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import type { TableRow } from '#rules/views/seating/floor-view.ts';
import type { StaffView } from '#rules/views/tournament/staff-view.ts';

/** A table's link works only in the room, so it never has the address for use at home. */
export async function tableAddress(key: string): Promise<string> {
  return (await boxAddress()) + resolve('/table/[key]', { key });
}

export function tablesWithoutLink({ tables, table_links }: StaffView): TableRow[] {
  const linked = new Set(table_links.map(({ table_id }) => table_id));
  return tables.filter(({ id }) => !linked.has(id));
}

/** Gives links to those of the tables that have none, and says whether they all have one now. */
export async function makeLinks(tournament: TournamentClient, tables: readonly TableRow[]): Promise<boolean> {
  const table_ids = tablesWithoutLink(tournament.view).flatMap(({ id }) =>
    tables.some((one) => one.id === id) ? id : [],
  );
  if (table_ids.length === 0) return true;
  const done = await tournament.send('table-links/make', { table_ids });
  return done !== null && done !== WAITING;
}

/** Leads to the cards of these tables, ready to print. */
export async function printCards(tournament: TournamentClient, tables: readonly TableRow[]): Promise<void> {
  if (!(await makeLinks(tournament, tables))) return;
  const chosen = tables.length < tournament.view.tables.length ? tables.map(({ id }) => ['table', id]) : [];
  await goto(resolve(`/(staff)/paper/[id]/table-cards?${new URLSearchParams(chosen)}`, { id: tournament.id }));
}
