import type { Database } from 'bun:sqlite';
import { searchWords } from '../../rules/core/name-matching.ts';
import { GIVEN_IDS } from '../encoding/json-lists.ts';

const PRESENT_NAMES = `SELECT name, nickname, first_name, last_name FROM players WHERE id IN ${GIVEN_IDS}`;
const FORMER_NAMES = `SELECT value FROM former_names, json_each(names) WHERE player_id IN ${GIVEN_IDS}`;

/** These are the records that the given ones were ever merged into, directly or through another. */
const BORROWERS = `WITH RECURSIVE
  merges AS MATERIALIZED (SELECT events ->> '$[0].player_ids[0]' AS from_id, events ->> '$[0].id' AS into_id
    FROM journal WHERE tournament_id IS NULL AND command = 'player/merge'),
  reached (id) AS (SELECT value FROM json_each(?1) UNION SELECT into_id FROM merges JOIN reached ON id = from_id)
  SELECT id FROM reached WHERE id NOT IN ${GIVEN_IDS}`;

/**
 * A merge lends the kept record the nickname and the parts of a name that it lacks, and undoing the merge leaves them
 * among its former names. This drops each of those with a word that is the erased players' and not that record's own.
 * It reads their records, so it must run before those are blanked.
 */
export function eraseLentNames(db: Database, erased_ids: readonly string[]): void {
  const textsOf = (sql: string, ids: readonly string[]): string[] =>
    (db.query(sql).values(JSON.stringify(ids)).flat() as (string | null)[]).filter((text) => text !== null);
  const erased = [PRESENT_NAMES, FORMER_NAMES].flatMap((sql) => textsOf(sql, erased_ids)).flatMap(searchWords);
  for (const id of textsOf(BORROWERS, erased_ids)) {
    const lent = new Set(erased).difference(new Set(textsOf(PRESENT_NAMES, [id]).flatMap(searchWords)));
    const kept = textsOf(FORMER_NAMES, [id]).filter((name) => !searchWords(name).some((word) => lent.has(word)));
    db.run('UPDATE former_names SET names = ? WHERE player_id = ?', [JSON.stringify(kept), id]);
  }
}
