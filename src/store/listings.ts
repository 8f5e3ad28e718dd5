import type { Database } from 'bun:sqlite';
import type { Listing } from '../rules/tournament/views/listing.ts';

export interface Reserve {
  currency: string;
  amount: number;
  tournaments: number;
}

export class Listings {
  constructor(private readonly db: Database) {}

  save(listing: Listing): void {
    this.db
      .query(
        `INSERT INTO listings
         VALUES ($id, $public_key, $name, $status, $currency, $created_at_ms, $field_size, $players_left, $prize_pool,
           $season_reserve, $winner_id)
         ON CONFLICT (id) DO UPDATE SET name = $name, status = $status, field_size = $field_size,
           players_left = $players_left, prize_pool = $prize_pool, season_reserve = $season_reserve, winner_id = $winner_id`,
      )
      .run({ ...listing });
  }

  idForPublicKey(public_key: string): string | undefined {
    return this.db.query<{ id: string }, [string]>('SELECT id FROM listings WHERE public_key = ?').get(public_key)?.id;
  }

  runningIds(): string[] {
    const rows = this.db.query<{ id: string }, []>(`SELECT id FROM listings WHERE status = 'running'`).all();
    return rows.map(({ id }) => id);
  }

  reserveByCurrency(): Reserve[] {
    return this.db
      .query<Reserve, []>(
        `SELECT currency, sum(season_reserve) AS amount, count(*) AS tournaments FROM listings
         WHERE season_reserve > 0 GROUP BY currency`,
      )
      .all();
  }

  /** Those still to finish come first; then the newest. */
  page(limit: number, offset: number): Listing[] {
    return this.db
      .query<Listing, [number, number]>(
        `SELECT * FROM listings ORDER BY status IN ('completed', 'cancelled'), rowid DESC LIMIT ? OFFSET ?`,
      )
      .all(limit, offset);
  }
}
