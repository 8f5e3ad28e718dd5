import type { Database } from 'bun:sqlite';

export interface PlayerRow {
  id: string;
  name: string;
  email: string | null;
  phone: string | null;
}

const PLAYER = 'id, name, email, phone';

export class PlayerRecords {
  constructor(private readonly db: Database) {}

  save(row: PlayerRow, words: string[]): void {
    this.db
      .query(
        `INSERT INTO players (${PLAYER}, words) VALUES ($id, $name, $email, $phone, $words)
         ON CONFLICT (id) DO UPDATE SET name = $name, email = $email, phone = $phone, words = $words`,
      )
      .run({ ...row, words: words.join(' ') });
  }

  find(id: string): PlayerRow | null {
    return this.db.query<PlayerRow, [string]>(`SELECT ${PLAYER} FROM players WHERE id = ?`).get(id);
  }

  /** Each pair both ways round. */
  keptApart(): { player_id: string; other_id: string }[] {
    return this.db.query<{ player_id: string; other_id: string }, []>('SELECT * FROM kept_apart').all();
  }

  keepApart(player_id: string, other_ids: readonly string[]): void {
    this.db.query('DELETE FROM kept_apart WHERE ? IN (player_id, other_id)').run(player_id);
    for (const id of other_ids) this.db.query('INSERT INTO kept_apart VALUES (?1, ?2), (?2, ?1)').run(player_id, id);
  }

  page(limit: number, offset: number): PlayerRow[] {
    return this.db
      .query<PlayerRow, [number, number]>(`SELECT ${PLAYER} FROM players ORDER BY words, number LIMIT ? OFFSET ?`)
      .all(limit, offset);
  }

  /** Players who have a word that begins with each of `starts`. */
  search(starts: string[], limit: number, offset: number): PlayerRow[] {
    // Quoted, so that a name such as "Or" is never read as an operator.
    const match = starts.map((start) => `"${start.replaceAll('"', '""')}"*`).join(' ');
    return this.db
      .query<PlayerRow, [string, number, number]>(
        `SELECT ${PLAYER} FROM players WHERE number IN (SELECT rowid FROM player_search WHERE player_search MATCH ?)
         ORDER BY words, number LIMIT ? OFFSET ?`,
      )
      .all(match, limit, offset);
  }
}
