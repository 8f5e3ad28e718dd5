import type { Slice } from '../core/slice.ts';

/** A link's key is worked out from its id and the venue's secret, so the id alone opens nothing. */
export interface TableLink {
  readonly id: string;
  /** What a trusted link reports counts at once, unless it is about money. */
  readonly is_trusted: boolean;
}

export interface TableLinks {
  /** The map has each table's link by the table's id. A link that was replaced or ended is gone from it. */
  readonly by_table: Map<string, TableLink>;
  /** The map has the id of the last link that each table was given. No earlier one can be brought back. */
  readonly newest_ids: Map<string, string>;
  /** The map says when each link stopped working because its table was closed or the tournament was over. */
  readonly ended_at_ms: Map<string, number>;
}

export interface LinkChange {
  table_id: string;
  from: TableLink | null;
  to: TableLink | null;
}

export type TableLinksEvent = { type: 'table_links.set'; changes: LinkChange[] };

export const LINK_ID_LENGTH = 8;

/** Gives the id of the table whose link this is, unless the link has been replaced or ended. */
export function tableIdOfLink({ by_table }: TableLinks, link_id: string): string | undefined {
  return [...by_table].find(([, link]) => link.id === link_id)?.[0];
}

export function changeLink({ by_table }: TableLinks, table_id: string, to: TableLink | null): LinkChange {
  return { table_id, from: by_table.get(table_id) ?? null, to };
}

export const TABLE_LINKS_SLICE: Slice<{ readonly table_links: TableLinks }, TableLinksEvent> = {
  initial: () => ({ table_links: { by_table: new Map(), newest_ids: new Map(), ended_at_ms: new Map() } }),
  events: { 'table_links.set': 'screens' },
  evolve({ table_links: { by_table, newest_ids } }, { changes }) {
    for (const { table_id, to } of changes) {
      if (to) {
        by_table.set(table_id, to);
        newest_ids.set(table_id, to.id);
      } else by_table.delete(table_id);
    }
  },
};
