import type { Database } from 'bun:sqlite';
import type { ReportNames } from '../../rules/reports/report-rows.ts';
import { HOLDER_ID } from '../tickets/stored-tickets.ts';
import { TillNames } from '../tills/till-names.ts';

/** A year's lines ask for the same few names thousands of times. */
function remembering<Key, Found>(find: (key: Key) => Found | null): (key: Key) => Found | null {
  const known = new Map<Key, Found | null>();
  return (key) => {
    if (!known.has(key)) known.set(key, find(key));
    return known.get(key) ?? null;
  };
}

export function reportNamesIn(db: Database): ReportNames {
  const nameBy = (sql: string): ((id: string) => string | null) =>
    remembering((id) => db.query<{ name: string }, [string]>(sql).get(id)?.name ?? null);
  const tills = new TillNames(db);
  return {
    player: nameBy('SELECT name FROM players WHERE id = (SELECT coalesce(merged_into, id) FROM players WHERE id = ?)'),
    ticketHolder: nameBy(`SELECT ${HOLDER_ID} AS name FROM tickets WHERE ticket_id = ?`),
    operator: nameBy('SELECT name FROM operators WHERE id = ?'),
    season: nameBy('SELECT name FROM seasons WHERE id = ?'),
    tournament: remembering((id: string) =>
      db
        .query<{ name: string; ended_at_ms: number | null }, [string]>(
          'SELECT name, ended_at_ms FROM listings WHERE id = ?',
        )
        .get(id),
    ),
    event: remembering((tournament_id: string) =>
      db
        .query<NonNullable<ReturnType<ReportNames['event']>>, [string]>(
          `SELECT event_id AS id, final.tournament_id AS final_id, listings.rowid AS position
           FROM event_days AS day JOIN event_days AS final USING (event_id) JOIN listings ON listings.id = day.tournament_id
           WHERE day.tournament_id = ? AND final.is_final`,
        )
        .get(tournament_id),
    ),
    till: remembering((till_id: string | null) => tills.of(till_id)),
  };
}
