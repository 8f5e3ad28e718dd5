import type { Database } from 'bun:sqlite';
import type { Adjustment, Season } from '../rules/league/season.ts';
import type { Night, NightResult } from '../rules/league/standings.ts';

export interface LeagueRow {
  id: string;
  name: string;
}

export class LeagueRecords {
  constructor(private readonly db: Database) {}

  saveLeague({ id, name }: LeagueRow): void {
    this.db.query('INSERT INTO leagues VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET name = ?2').run(id, name);
  }

  /** Oldest first. */
  leagues(): LeagueRow[] {
    return this.db.query<LeagueRow, []>('SELECT * FROM leagues ORDER BY rowid').all();
  }

  saveSeason(season: Season): void {
    this.db
      .query(
        `INSERT INTO seasons VALUES ($id, $league_id, $name, $public_key, $began_at_ms, $rules)
         ON CONFLICT (id) DO UPDATE SET name = $name, public_key = $public_key, rules = $rules`,
      )
      .run({ ...season, rules: JSON.stringify(season.rules) });
  }

  /** The latest first. */
  seasons(): Season[] {
    return this.db
      .query<Omit<Season, 'rules'> & { rules: string }, []>(
        'SELECT * FROM seasons ORDER BY began_at_ms DESC, rowid DESC',
      )
      .all()
      .map((row) => ({ ...row, rules: JSON.parse(row.rules) as Season['rules'] }));
  }

  /** A league goes with its last season. */
  removeSeason({ id, league_id }: Season): void {
    this.db.query('DELETE FROM adjustments WHERE season_id = ?').run(id);
    this.db.query('DELETE FROM seasons WHERE id = ?').run(id);
    this.db
      .query('DELETE FROM leagues WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM seasons WHERE league_id = ?1)')
      .run(league_id);
  }

  saveAdjustment(season_id: string, adjustment: Adjustment): void {
    this.db
      .query('INSERT INTO adjustments VALUES ($id, $season_id, $player_id, $points, $reason, $at_ms)')
      .run({ season_id, ...adjustment });
  }

  /** Whether there was one. */
  removeAdjustment(id: string): boolean {
    return this.db.query('DELETE FROM adjustments WHERE id = ?').run(id).changes > 0;
  }

  /** A reason may say who the player is, and so goes when they are erased. */
  forgetReasons(player_id: string): void {
    this.db.query("UPDATE adjustments SET reason = 'Erased' WHERE player_id = ?").run(player_id);
  }

  adjustmentsOf(season_id: string): Adjustment[] {
    return this.db
      .query<Adjustment, [string]>(
        'SELECT id, player_id, points, reason, at_ms FROM adjustments WHERE season_id = ? ORDER BY rowid',
      )
      .all(season_id);
  }

  /** The finished ones, oldest first, with each player under their present id. */
  nightsOf(season_id: string): Night[] {
    const rows = this.db
      .query<Omit<Night, 'results'> & NightResult, [string]>(
        `SELECT tournament_id, listings.name, ended_at_ms AS at_ms, coalesce(merged_into, player_id) AS player_id,
           place, points, knockouts, prize
         FROM listings JOIN appearances ON tournament_id = listings.id JOIN players ON players.id = player_id
         WHERE season_id = ? AND status = 'completed' ORDER BY ended_at_ms, listings.rowid, place`,
      )
      .all(season_id);
    return [...Map.groupBy(rows, ({ tournament_id }) => tournament_id)].map(([tournament_id, results]) => ({
      tournament_id,
      name: results[0]?.name ?? '',
      at_ms: results[0]?.at_ms ?? 0,
      results,
    }));
  }
}
