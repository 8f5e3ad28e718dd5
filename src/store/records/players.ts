import type { Database } from 'bun:sqlite';
import type { PlayerDetails } from '../../rules/players/details.ts';
import type { SearchKeys } from '../../rules/players/search-keys.ts';
import { listedIn } from '../encoding/json-lists.ts';
import type { RecordEvent } from '../journal/journal.ts';

export interface PlayerRecord extends PlayerDetails {
  id: string;
  /** A merged record stays, since the journal knows it, and points straight at the one that was kept. */
  state: 'unnamed' | 'named' | 'merged' | 'erased';
  merged_into: string | null;
}

const PLAYER = 'id, name, nickname, email, phone, member_number, notes, state, merged_into';

const [FIRST_IDS, SECOND_IDS] = ['?1', '?2'].map(listedIn);
const EITHER_WAY_ROUND = `(player_id IN ${FIRST_IDS} AND other_id IN ${SECOND_IDS})
  OR (player_id IN ${SECOND_IDS} AND other_id IN ${FIRST_IDS})`;

export class PlayerRecords {
  constructor(private readonly db: Database) {}

  save(row: PlayerRecord, keys: SearchKeys): void {
    this.db
      .query(
        `INSERT INTO players (${PLAYER}, words, likeness, email_key, phone_key)
         VALUES ($id, $name, $nickname, $email, $phone, $member_number, $notes, $state, $merged_into, $words, $likeness, $email_key, $phone_key)
         ON CONFLICT (id) DO UPDATE SET name = $name, nickname = $nickname, email = $email, phone = $phone,
           member_number = $member_number, notes = $notes, state = $state, merged_into = $merged_into, words = $words, likeness = $likeness,
           email_key = $email_key, phone_key = $phone_key`,
      )
      .run({ ...row, ...keys });
  }

  find(id: string): PlayerRecord | null {
    return this.db.query<PlayerRecord, [string]>(`SELECT ${PLAYER} FROM players WHERE id = ?`).get(id);
  }

  /** Players are numbered from 1 as they are added. Only a player who has a name of their own gets an answer. */
  numberOf(id: string): number | null {
    const query = this.db.query<{ number: number }, [string]>(
      `SELECT number FROM players WHERE id = ? AND state = 'named'`,
    );
    return query.get(id)?.number ?? null;
  }

  unnamedIds(): string[] {
    return this.db.query("SELECT id FROM players WHERE state = 'unnamed'").values().flat() as string[];
  }

  mergedInto(id: string): PlayerRecord[] {
    return this.db.query<PlayerRecord, [string]>(`SELECT ${PLAYER} FROM players WHERE merged_into = ?`).all(id);
  }

  /** Finds merged records too, so that a list with the old spelling doesn't bring the duplicate back. */
  withLikeness(likeness: string): PlayerRecord[] {
    return this.db
      .query<PlayerRecord, [string]>(`SELECT ${PLAYER} FROM players WHERE likeness = ? ORDER BY number`)
      .all(likeness);
  }

  /**
   * Finds up to ten players with a member number, which a family may share. If many more do, the number identifies
   * nobody.
   */
  withMemberNumber(member_number: string): PlayerRecord[] {
    return this.db
      .query<PlayerRecord, [string]>(
        `SELECT ${PLAYER} FROM players
         WHERE member_number NOT NULL AND ltrim(lower(member_number), '0') = ltrim(lower(?), '0') LIMIT 10`,
      )
      .all(member_number);
  }

  /** Gives the latest merge of each record that was ever merged away, by that record's id. */
  lastMerges(): Map<string, RecordEvent> {
    const rows = this.db
      .query<{ event: string }, []>(
        `SELECT events -> 0 AS event FROM journal WHERE tournament_id IS NULL AND command = 'player/merge' ORDER BY position`,
      )
      .all();
    const events = rows.map(({ event }) => JSON.parse(event) as RecordEvent);
    return new Map(events.map((event) => [event.player_ids?.[0] ?? '', event]));
  }

  /** Takes a guest's number. None is given twice, so that an old receipt can't be taken for another guest's. */
  takeGuestNumber(): number {
    return Number(this.db.query('INSERT INTO guest_numbers DEFAULT VALUES').run().lastInsertRowid);
  }

  /** Skips the numbers that were given out by the file that a restore replaces. */
  skipGuestNumbersTo(number: number): void {
    if (number > 0) this.db.query('INSERT OR IGNORE INTO guest_numbers VALUES (?)').run(number);
  }

  /** Says whether two players, each given by all of their ids, have been marked as two people. */
  areDistinct(ids: readonly string[], other_ids: readonly string[]): boolean {
    const pair = this.db.query(`SELECT 1 FROM distinct_players WHERE ${EITHER_WAY_ROUND}`);
    return pair.get(JSON.stringify(ids), JSON.stringify(other_ids)) !== null;
  }

  markDistinct(id: string, other_id: string): void {
    this.db.query('INSERT OR IGNORE INTO distinct_players VALUES (?, ?)').run(id, other_id);
  }

  unmarkDistinct(ids: readonly string[], other_ids: readonly string[]): void {
    this.db
      .query(`DELETE FROM distinct_players WHERE ${EITHER_WAY_ROUND}`)
      .run(JSON.stringify(ids), JSON.stringify(other_ids));
  }

  /** Gives the pairs of players who are kept apart, each pair both ways round. */
  keptApart(): { player_id: string; other_id: string }[] {
    return this.db.query<{ player_id: string; other_id: string }, []>('SELECT * FROM kept_apart').all();
  }

  keepApart(player_id: string, other_ids: readonly string[]): void {
    this.db.query('DELETE FROM kept_apart WHERE ? IN (player_id, other_id)').run(player_id);
    for (const id of other_ids) this.db.query('INSERT INTO kept_apart VALUES (?1, ?2), (?2, ?1)').run(player_id, id);
  }
}
