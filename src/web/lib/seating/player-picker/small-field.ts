import type { FloorPlan, SeatedTable } from '#lib/tournament/floor-plan.ts';

const NAMES_ACROSS = 2;
/** A table's heading is about half as tall as a row of names. */
const HEADING_ROWS = 0.5;
/** This is what a phone's sheet holds. It is the same on every device, so that the staff all see one list. */
const ROWS_ON_TWO_SCREENS = 19;

/** Gives the tables where a hand can be played. Those who are through to a shootout's next round only wait. */
export function tablesInPlay({ tables, finished_tables }: FloorPlan): SeatedTable[] {
  return tables.filter((table) => table.players.length > 0 && !finished_tables.includes(table));
}

/** Says whether everyone at these tables can be listed by name, with no table to pick first. */
export function fitsTwoScreens(tables: readonly { players: readonly unknown[] }[]): boolean {
  const rows = tables.reduce(
    (total, { players }) => total + HEADING_ROWS + Math.ceil(players.length / NAMES_ACROSS),
    0,
  );
  return rows <= ROWS_ON_TWO_SCREENS;
}
