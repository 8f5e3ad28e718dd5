import type { Desk } from '#lib/desk/desk.svelte.ts';
import type { SeatedTable } from '#lib/desk/floor-plan.ts';
import type { Sheets } from '#lib/ui/sheets.svelte.ts';
import DrawSheet from './DrawSheet.svelte';

/** An empty table has no list to read out, so it just goes. */
export async function breakTable(table: SeatedTable, desk: Desk, sheets: Sheets): Promise<void> {
  if (table.players.length > 0) sheets.open(DrawSheet, { job: table });
  else await desk.orderWithUndo('break-table', { table_id: table.id });
}
