import type { Database } from 'bun:sqlite';

export interface FinishedNight {
  id: string;
  name: string;
  date_ms: number;
  currency: string;
  field_size: number;
}

/** A night that came from a spreadsheet has null for whatever the sheet did not say. */
export interface Finisher {
  player_id: string;
  place: number | null;
  prize: number | null;
  points: number | null;
}

export interface LastChange {
  position: number;
  at_ms: number;
}

const IS_SHOWN = "status = 'completed' AND NOT is_private";
const NIGHTS = `SELECT id, name, date_ms, currency, field_size FROM listings WHERE ${IS_SHOWN}`;

/** Reads what the club's page shows of the past. Private, cancelled and replaced nights are never among it. */
export class ClubNights {
  constructor(private readonly db: Database) {}

  /** Gives a page of the finished nights, newest first. */
  finished(limit: number, offset: number): FinishedNight[] {
    const sql = `${NIGHTS} ORDER BY date_ms DESC, rowid DESC LIMIT ? OFFSET ?`;
    return this.db.query<FinishedNight, [number, number]>(sql).all(limit, offset);
  }

  find(id: string): FinishedNight | null {
    return this.db.query<FinishedNight, [string]>(`${NIGHTS} AND id = ?`).get(id);
  }

  /** Gives the best of a night's finishers, from first place down. */
  finishersOf(id: string, limit: number): Finisher[] {
    const sql = `SELECT player_id, place, prize, points FROM appearances WHERE tournament_id = ?
      ORDER BY place NULLS LAST, points DESC, rowid LIMIT ?`;
    return this.db.query<Finisher, [string, number]>(sql).all(id, limit);
  }

  seasonsPlayedSince(at_ms: number): Set<string> {
    const sql = `SELECT DISTINCT season_id FROM listings WHERE ${IS_SHOWN} AND season_id NOT NULL AND date_ms >= ?`;
    return new Set(this.db.query(sql).values(at_ms).flat() as string[]);
  }

  /** Finds the last change to any record that a series' dates are worked out from. */
  lastChangeOfPlans(): LastChange {
    const sql = `SELECT position, at_ms FROM journal WHERE tournament_id IS NULL AND events ->> '$[0].type' IN
        ('series.added', 'series.changed', 'series.removed', 'template.changed', 'block.changed', 'venue.changed')
      ORDER BY position DESC LIMIT 1`;
    return this.db.query<LastChange, []>(sql).get() ?? { position: 0, at_ms: 0 };
  }

  /** Finds the last row of a tournament's journal, without reading the rest. */
  lastChangeOf(id: string): LastChange {
    const sql = 'SELECT position, at_ms FROM journal WHERE tournament_id = ? ORDER BY seq DESC LIMIT 1';
    return this.db.query<LastChange, [string]>(sql).get(id) ?? { position: 0, at_ms: 0 };
  }
}
