import type { Database } from 'bun:sqlite';

export interface Regular {
  id: string;
  words: string;
}

export interface NamedPlayer {
  id: string;
  name: string;
  nickname: string | null;
}

export interface Lookalikes {
  id: string;
  other_id: string;
  reason: 'name' | 'email' | 'phone';
}

const LISTED = "state IN ('unnamed', 'named')";
/** A player is compared with this many of the nearest lookalikes, since a whole club may be listed under one phone. */
const MAX_EARLIER_LOOKALIKES = 20;

/** Each word is quoted, so that a name such as "Or" is never read as an operator. */
function searchFor(starts: string[]): string {
  return starts.map((start) => `"${start.replaceAll('"', '""')}"*`).join(' ');
}

/**
 * Searches and pages through all of the players. Each query reads a bounded number, since the clocks share this thread.
 */
export class PlayerIndex {
  constructor(private readonly db: Database) {}

  /** Makes the search index again from the players' records. */
  rebuildSearch(): void {
    this.db.run("INSERT INTO player_search (player_search) VALUES ('rebuild')");
  }

  /** Gives the highest player number. Players are numbered from 1 as they are added. */
  lastNumber(): number {
    return this.db.query<{ last: number | null }, []>('SELECT max(number) AS last FROM players').get()?.last ?? 0;
  }

  /** Gives those of these players who are listed, in order of name. */
  among(ids: readonly string[]): Regular[] {
    const sql = `SELECT id, words FROM players WHERE id IN (SELECT value FROM json_each(?)) AND ${LISTED} ORDER BY words, number`;
    return this.db.query<Regular, [string]>(sql).all(JSON.stringify(ids));
  }

  /** Gives the players who have entered a tournament since that time, the most frequent first. */
  regulars(since_ms: number, limit: number): Regular[] {
    return this.db
      .query<Regular, [number, number]>(
        `SELECT kept.id, kept.words
         FROM (SELECT player_id, count(*) AS nights FROM appearances INDEXED BY appearances_by_time
               WHERE at_ms >= ? AND tournament_id NOT IN (SELECT id FROM listings WHERE status = 'replaced')
               GROUP BY player_id) AS recent
         JOIN players AS entered ON entered.id = player_id
         JOIN players AS kept ON kept.id = coalesce(entered.merged_into, entered.id)
         WHERE kept.state = 'named' GROUP BY kept.id ORDER BY sum(nights) DESC, kept.words LIMIT ?`,
      )
      .all(since_ms, limit);
  }

  /** Gives the ids of a page of players, in order of name. */
  page(except_ids: string[], limit: number, offset: number): string[] {
    return this.db
      .query<{ id: string }, [string, number, number]>(
        `SELECT id FROM players WHERE ${LISTED} AND id NOT IN (SELECT value FROM json_each(?))
         ORDER BY words, number LIMIT ? OFFSET ?`,
      )
      .all(JSON.stringify(except_ids), limit, offset)
      .map(({ id }) => id);
  }

  /**
   * Gives a page of the players who have a word that begins with each of `starts`. Only the page itself is sorted by
   * name.
   */
  matches(starts: string[], limit: number, offset: number): string[] {
    return this.db
      .query<{ id: string }, [string, number, number]>(
        `SELECT id FROM players
         WHERE number IN (SELECT rowid FROM player_search WHERE player_search MATCH ? ORDER BY rowid LIMIT ? OFFSET ?)
         ORDER BY words, number`,
      )
      .all(searchFor(starts), limit, offset)
      .map(({ id }) => id);
  }

  /** Gives some of the players who have a word that begins with each of `starts` once their full name is counted. */
  matchesInFull(starts: string[], limit: number): string[] {
    const has_each = starts.map(() => "instr(' ' || full_words, ' ' || ?)").join(' AND ');
    return this.db
      .query<{ id: string }, (string | number)[]>(
        `SELECT id FROM players INDEXED BY players_by_full_words
         WHERE full_words NOT NULL AND ${has_each} AND ${LISTED} ORDER BY full_words LIMIT ?`,
      )
      .all(...starts, limit)
      .map(({ id }) => id);
  }

  /** Gives the names of some of the players who have a word that begins with each of `starts`. */
  namedWith(starts: string[], limit: number): NamedPlayer[] {
    return this.db
      .query<NamedPlayer, [string, number]>(
        `SELECT id, name, nickname FROM players
         WHERE number IN (SELECT rowid FROM player_search WHERE player_search MATCH ? LIMIT ?) AND state = 'named'
         ORDER BY words, number`,
      )
      .all(searchFor(starts), limit);
  }

  /** Gives the names of some of the players who have one of these phonetic keys. */
  soundingLike(keys: string[], limit: number): NamedPlayer[] {
    return this.db
      .query<NamedPlayer, [string, number]>(
        `SELECT id, name, nickname FROM players
         WHERE likeness IN (SELECT value FROM json_each(?)) AND state = 'named' LIMIT ?`,
      )
      .all(JSON.stringify(keys), limit);
  }

  /** Finds, for each player in a range of numbers, the earlier players with a like name, email or phone. */
  lookalikes(from: number, to: number): Lookalikes[] {
    const by = (key: string, reason: Lookalikes['reason'], later_key = key): string =>
      `SELECT earlier.id, later.id AS other_id, '${reason}' AS reason FROM players AS later CROSS JOIN players AS earlier
       WHERE later.number BETWEEN ?1 AND ?2 AND later.state = 'named' AND earlier.number IN (
         SELECT number FROM players WHERE ${key} = later.${later_key} AND number < later.number AND state = 'named'
         ORDER BY number DESC LIMIT ${MAX_EARLIER_LOOKALIKES})`;
    const name_keys = ['likeness', 'full_likeness'];
    const by_name = name_keys.flatMap((key) => name_keys.map((later_key) => by(key, 'name', later_key)));
    const ways = [...by_name, by('email_key', 'email'), by('phone_key', 'phone')];
    return this.db.query<Lookalikes, [number, number]>(ways.join(' UNION ALL ')).all(from, to);
  }

  /** Gives a player's number if another's name sounds the same, and otherwise null. */
  numberIfNamesake(id: string): number | null {
    const row = this.db
      .query<{ number: number }, [string]>(
        `SELECT number FROM players AS own WHERE id = ? AND state = 'named' AND EXISTS (
           SELECT 1 FROM players WHERE likeness = own.likeness AND number != own.number AND state = 'named')`,
      )
      .get(id);
    return row?.number ?? null;
  }

  /** Gives the rows of an export as JSON, for the players in a range of numbers. */
  cells(from: number, to: number): string {
    const row = this.db
      .query<{ cells: string }, [number, number]>(
        `SELECT json_group_array(json_array(name, coalesce(nickname, ''), coalesce(email, ''), coalesce(phone, ''),
           coalesce(notes, ''), id, coalesce(member_number, ''), coalesce(first_name, ''), coalesce(last_name, ''),
           coalesce(country, ''), iif(declines_rankings, 'x', ''))) AS cells
         FROM players WHERE number BETWEEN ? AND ? AND ${LISTED}`,
      )
      .get(from, to);
    return row?.cells ?? '[]';
  }
}
