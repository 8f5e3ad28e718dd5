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

type PlayerRow = Omit<PlayerRecord, 'declines_rankings'> & { declines_rankings: number };

const CHANGING = `name, nickname, email, phone, member_number, notes, first_name, last_name, country, declines_rankings,
  state, merged_into`;
const PLAYER = `id, ${CHANGING}`;
const SAVED = `${CHANGING}, words, likeness, email_key, phone_key, full_name, full_words, full_likeness`;
const SAVED_VALUES = SAVED.replaceAll(/\w+/g, (column) => `$${column}`);
const SAVE = `INSERT INTO players (id, ${SAVED}) VALUES ($id, ${SAVED_VALUES})
  ON CONFLICT (id) DO UPDATE SET (${SAVED}) = (${SAVED_VALUES})`;

const [FIRST_IDS, SECOND_IDS] = ['?1', '?2'].map(listedIn);
const EITHER_WAY_ROUND = `(player_id IN ${FIRST_IDS} AND other_id IN ${SECOND_IDS})
  OR (player_id IN ${SECOND_IDS} AND other_id IN ${FIRST_IDS})`;

export class PlayerRecords {
  constructor(private readonly db: Database) {}

  save(row: PlayerRecord, keys: SearchKeys): void {
    this.db.query(SAVE).run({ ...row, ...keys });
  }

  find(id: string): PlayerRecord | null {
    return this.#where('id = ?', id)[0] ?? null;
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
    return this.#where('merged_into = ?', id);
  }

  /** Finds merged records too, so that a list with the old spelling doesn't bring the duplicate back. */
  withLikeness(likeness: string): PlayerRecord[] {
    return this.#where('likeness = ? ORDER BY number', likeness);
  }

  /** Finds those whose name or full name sounds like that. */
  withEitherLikeness(likeness: string): PlayerRecord[] {
    return this.#where('likeness = ?1 OR full_likeness = ?1 ORDER BY number', likeness);
  }

  /**
   * Finds up to ten players with a member number, which a family may share. If many more do, the number identifies
   * nobody.
   */
  withMemberNumber(member_number: string): PlayerRecord[] {
    return this.#where(
      "member_number NOT NULL AND ltrim(lower(member_number), '0') = ltrim(lower(?), '0') LIMIT 10",
      member_number,
    );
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

  #where(clauses: string, value: string): PlayerRecord[] {
    const rows = this.db.query<PlayerRow, [string]>(`SELECT ${PLAYER} FROM players WHERE ${clauses}`).all(value);
    return rows.map((row) => ({ ...row, declines_rankings: row.declines_rankings === 1 }));
  }
}
