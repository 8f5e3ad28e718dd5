import type { Database } from 'bun:sqlite';
import { GIVEN_IDS } from '../encoding/json-lists.ts';

/** Keeps who the names in spreadsheets of results are, and takes back the players whom such a spreadsheet added. */
export class ListedPlayers {
  constructor(private readonly db: Database) {}

  idFor(spelling: string): string | undefined {
    const sql = 'SELECT player_id FROM listed_names WHERE spelling = ?';
    return this.db.query<{ player_id: string }, [string]>(sql).get(spelling)?.player_id;
  }

  remember(id: string, spelling: string, player_id: string): void {
    this.db.query('DELETE FROM listed_names WHERE spelling = ?').run(spelling);
    this.db.query('INSERT INTO listed_names VALUES (?, ?, ?)').run(id, spelling, player_id);
  }

  /**
   * Deletes those of the players whom nothing has named since the action that added them: no later row of the journal,
   * no season's rules, and no record that refers to a player. It gives the ids of those who were deleted.
   */
  deleteUnused(player_ids: readonly string[], added_by_action_id: string): string[] {
    const { db } = this;
    const unused = new Set(player_ids);
    const mentions = db.query(
      `SELECT DISTINCT atom FROM (
         SELECT events AS document FROM journal WHERE position > (SELECT position FROM journal WHERE action_id = ?2)
         UNION ALL SELECT rules FROM seasons
       ), json_tree(document) WHERE atom IN ${GIVEN_IDS}`,
    );
    for (const [id] of mentions.values(JSON.stringify(player_ids), added_by_action_id)) unused.delete(String(id));
    // The names come from this file's own schema, so they are safe to put in SQL.
    const references = db.query<{ name: string; from: string }, []>(
      `SELECT name, "from" FROM sqlite_schema, pragma_foreign_key_list(name) WHERE type = 'table' AND "table" = 'players'`,
    );
    for (const { name, from } of references.all()) {
      const referring = db.query(`SELECT "${from}" FROM "${name}" WHERE "${from}" IN ${GIVEN_IDS}`);
      for (const [id] of referring.values(JSON.stringify(player_ids))) unused.delete(String(id));
    }
    const ids = JSON.stringify([...unused]);
    db.run(`DELETE FROM listed_names WHERE player_id IN ${GIVEN_IDS}`, [ids]);
    db.run(`DELETE FROM players WHERE id IN ${GIVEN_IDS}`, [ids]);
    return [...unused];
  }
}
