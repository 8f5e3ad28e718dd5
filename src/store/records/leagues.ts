import type { Database } from 'bun:sqlite';
import type { SeasonAdjustment, Season } from '../../rules/leagues/season.ts';
import { fromJson, type Versioned } from '../encoding/json-values.ts';
import { presentVersionOf } from '../encoding/versions.ts';
import { presenceIs, type Presence } from './removals.ts';

export interface LeagueRecord {
  id: string;
  name: string;
}

export class LeagueRecords {
  constructor(private readonly db: Database) {}

  saveLeague({ id, name }: LeagueRecord): void {
    this.db.query('INSERT INTO leagues VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET name = ?2').run(id, name);
  }

  /**
   * Gives the leagues that have a present season, or a removed one, oldest first. A league is gone once its last season
   * is.
   */
  leagues(with_a_season: Presence = 'present'): LeagueRecord[] {
    const ids = `SELECT league_id FROM seasons WHERE ${presenceIs(with_a_season)}`;
    return this.db.query<LeagueRecord, []>(`SELECT * FROM leagues WHERE id IN (${ids}) ORDER BY rowid`).all();
  }

  saveSeason(season: Season): void {
    this.db
      .query(
        `INSERT INTO seasons VALUES ($id, $league_id, $name, $public_key, $began_at_ms, $rules, $json_version)
         ON CONFLICT (id) DO UPDATE SET name = $name, public_key = $public_key, rules = $rules, json_version = $json_version`,
      )
      .run({ ...season, rules: JSON.stringify(season.rules), json_version: presentVersionOf('seasons') });
  }

  /** Gives the seasons, the latest first. */
  seasons(which: Presence = 'present'): Season[] {
    return this.db
      .query<Versioned<Omit<Season, 'rules'> & { rules: string }>, []>(
        `SELECT * FROM seasons WHERE ${presenceIs(which)} ORDER BY began_at_ms DESC, rowid DESC`,
      )
      .all()
      .map(({ json_version, ...row }) => ({ ...row, rules: fromJson('seasons', json_version, row.rules) }));
  }

  /** Gives the id of the latest season in that season's league. The season itself may have been removed. */
  latestSeasonBeside(season_id: string | null): string | null {
    const sql = `SELECT id FROM seasons WHERE league_id = (SELECT league_id FROM seasons WHERE id = ?)
      AND ${presenceIs('present')} ORDER BY began_at_ms DESC, rowid DESC LIMIT 1`;
    return this.db.query<{ id: string }, [string | null]>(sql).get(season_id)?.id ?? null;
  }

  saveAdjustment(season_id: string, adjustment: SeasonAdjustment): void {
    this.db
      .query('INSERT INTO adjustments VALUES ($id, $season_id, $player_id, $points, $reason, $at_ms)')
      .run({ season_id, ...adjustment });
  }

  hasAdjustment(id: string, which: Presence): boolean {
    return this.db.query(`SELECT 1 FROM adjustments WHERE id = ? AND ${presenceIs(which)}`).get(id) !== null;
  }

  adjustmentsOf(season_id: string): SeasonAdjustment[] {
    return this.db
      .query<SeasonAdjustment, [string]>(
        `SELECT id, player_id, points, reason, at_ms FROM adjustments WHERE season_id = ? AND ${presenceIs('present')} ORDER BY rowid`,
      )
      .all(season_id);
  }

  countsDouble(tournament_id: string): boolean {
    return (
      this.db.query('SELECT 1 FROM season_marks WHERE tournament_id = ? AND counts_double').get(tournament_id) !== null
    );
  }

  /** Gives the ids of the finals that have yet to start, oldest first. */
  unstartedFinals(): string[] {
    const sql = `SELECT id FROM season_marks JOIN listings ON id = tournament_id
      WHERE is_final AND status = 'registering' ORDER BY listings.rowid`;
    return this.db.query(sql).values().flat() as string[];
  }

  /** Gives the ids of a season's tournaments that have a mark, newest first. */
  markedIn(season_id: string, mark: 'counts_double' | 'is_final' | 'is_outside_standings'): string[] {
    const sql = `SELECT id FROM listings JOIN season_marks ON tournament_id = id
      WHERE season_id = ? AND ${mark} ORDER BY listings.rowid DESC`;
    return this.db.query(sql).values(season_id).flat() as string[];
  }
}
