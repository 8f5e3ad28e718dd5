import type { Database } from 'bun:sqlite';
import type { LinkChange, TableLink } from '../../rules/table-links/table-links.ts';

/** This is how a table's link was left by the last action that changed it. */
export interface LastLinkChange {
  tournament_id: string;
  action_id: string;
  at_ms: number;
  link: TableLink | null;
}

/** Reads from the journal how each table's link stands, by the table's id, with no replay. */
export function lastLinkChangesIn(db: Database): Map<string, LastLinkChange> {
  const rows = db
    .query<Omit<LastLinkChange, 'link'> & { changes: string }, []>(
      `SELECT tournament_id, action_id, at_ms, event.value ->> 'changes' AS changes
       FROM journal, json_each(journal.events) AS event
       WHERE (command LIKE 'table-links%' OR command = 'undo') AND event.value ->> 'type' = 'table_links.set'
       ORDER BY position`,
    )
    .all();
  return new Map(
    rows.flatMap(({ changes, ...action }) =>
      (JSON.parse(changes) as LinkChange[]).map(({ table_id, to }) => [table_id, { ...action, link: to }] as const),
    ),
  );
}
