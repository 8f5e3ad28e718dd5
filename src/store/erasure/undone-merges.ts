import type { Database } from 'bun:sqlite';
import { recordsAfterUndoingMerge } from '../../rules/journal/undo-merge.ts';
import { GIVEN_IDS } from '../encoding/json-lists.ts';
import { PlayerRecords, type PlayerRecord } from '../records/players.ts';

/**
 * Undoes the merges that would make an erasure reach too far, or not far enough. An erasure names every record of one
 * person. If this file has one of them merged with a record that is not named, the two were separated after the file
 * was written. Separating them here too leaves none of the erased details with the other person, and erases none of
 * theirs. The file may be of any format.
 */
export function separateFromOthers(db: Database, erased_ids: readonly string[]): void {
  const pairs = db
    .query<{ id: string; kept_id: string }, [string]>(
      `SELECT id, merged_into AS kept_id FROM players
       WHERE state = 'merged' AND (id IN ${GIVEN_IDS}) != (merged_into IN ${GIVEN_IDS})`,
    )
    .all(JSON.stringify(erased_ids));
  if (pairs.length === 0) return;
  const merges = new PlayerRecords(db).lastMerges();
  const find = (id: string): PlayerRecord => db.query('SELECT * FROM players WHERE id = ?').get(id) as PlayerRecord;
  for (const { id, kept_id } of pairs) {
    const kept = find(kept_id);
    // A file of an older format has fewer columns than a record has keys.
    const columns = Object.keys(kept).map((name) => `${name} = $${name}`);
    for (const row of recordsAfterUndoingMerge(kept, find(id), merges.get(id)?.merge)) {
      db.query(`UPDATE players SET ${columns.join()} WHERE id = $id`).run({ ...row });
    }
  }
}
