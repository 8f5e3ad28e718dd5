import type { Database } from 'bun:sqlite';
import type { Listing } from '../rules/tournament/views/listing.ts';

export interface Reserve {
  currency: string;
  amount: number;
  tournaments: number;
}

export class Listings {
  constructor(private readonly db: Database) {}

  save({ words, ...listing }: Listing & { words: string[] }): void {
    this.db
      .query(
        `INSERT INTO listings
         VALUES ($id, $public_key, $name, $status, $currency, $created_at_ms, $field_size, $players_left, $prize_pool,
           $season_reserve, $winner_id, $ended_at_ms, $words)
         ON CONFLICT (id) DO UPDATE SET public_key = $public_key, name = $name, status = $status, field_size = $field_size,
           players_left = $players_left, prize_pool = $prize_pool, season_reserve = $season_reserve, winner_id = $winner_id,
           ended_at_ms = $ended_at_ms, words = $words`,
      )
      .run({ ...listing, words: ` ${words.join(' ')}` });
  }

  idForPublicKey(public_key: string): string | undefined {
    return this.db.query<{ id: string }, [string]>('SELECT id FROM listings WHERE public_key = ?').get(public_key)?.id;
  }

  publicKeyOf(id: string): string | undefined {
    return this.db.query<{ public_key: string }, [string]>('SELECT public_key FROM listings WHERE id = ?').get(id)
      ?.public_key;
  }

  /**
   * The tournament that a TV should show: the oldest that is running, so that a side event doesn't take over from the
   * main one. Then the first with players, the latest result, and only then one that is set up for a later day.
   */
  publicKeyOfCurrent(results_since_ms: number): string | undefined {
    return this.db
      .query<{ public_key: string }, [number]>(
        `SELECT public_key FROM listings
         WHERE status IN ('running', 'registering') OR (status = 'completed' AND ended_at_ms >= ?)
         ORDER BY status = 'running' DESC, status = 'registering' AND field_size > 0 DESC, ended_at_ms DESC, rowid LIMIT 1`,
      )
      .get(results_since_ms)?.public_key;
  }

  /** Oldest first. */
  idsWith(statuses: readonly Listing['status'][]): string[] {
    return this.db
      .query<{ id: string }, [string]>(
        'SELECT id FROM listings WHERE status IN (SELECT value FROM json_each(?)) ORDER BY rowid',
      )
      .all(JSON.stringify(statuses))
      .map(({ id }) => id);
  }

  reserveByCurrency(): Reserve[] {
    return this.db
      .query<Reserve, []>(
        `SELECT currency, sum(season_reserve) AS amount, count(*) AS tournaments FROM listings
         WHERE season_reserve > 0 GROUP BY currency`,
      )
      .all();
  }

  /** Those whose name, or whose winner's, has a word that begins with each of `starts`. Unfinished first, then the newest. */
  search(starts: string[], limit: number, offset: number): Listing[] {
    return this.db
      .query<Listing, [string, number, number]>(
        `SELECT listings.id, public_key, listings.name, status, currency, created_at_ms, field_size, players_left,
           prize_pool, season_reserve, winner_id, ended_at_ms
         FROM listings LEFT JOIN players AS entered ON entered.id = winner_id
           LEFT JOIN players ON players.id = coalesce(entered.merged_into, entered.id)
         WHERE NOT EXISTS (
           SELECT 1 FROM json_each(?) AS start
           WHERE instr(listings.words || ' ' || coalesce(players.words, ''), ' ' || start.value) = 0)
         ORDER BY status IN ('completed', 'cancelled'), listings.rowid DESC LIMIT ? OFFSET ?`,
      )
      .all(JSON.stringify(starts), limit, offset);
  }
}
