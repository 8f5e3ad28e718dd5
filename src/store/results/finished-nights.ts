import type { Database } from 'bun:sqlite';
import type { LeagueResult } from '../../rules/leagues/tally.ts';
import type { OwnNight } from '../../rules/statistics/player-statistics.ts';
import type { FinishedNight } from '../../rules/statistics/records.ts';
import { GIVEN_IDS } from '../encoding/json-lists.ts';

type PackedResults = Record<'player_ids' | 'places' | 'points' | 'knockouts' | 'prizes', string>;

function unpack(packed: PackedResults, kept_ids: ReadonlyMap<string, string>): LeagueResult[] {
  const figuresIn = (list: string): (number | null)[] => JSON.parse(list) as (number | null)[];
  const [places, points] = [figuresIn(packed.places), figuresIn(packed.points)];
  const [knockouts, prizes] = [figuresIn(packed.knockouts), figuresIn(packed.prizes)];
  return (JSON.parse(packed.player_ids) as string[]).map((id, index) => ({
    player_id: kept_ids.get(id) ?? id,
    place: places[index] ?? null,
    points: points[index] ?? null,
    knockouts: knockouts[index] ?? null,
    prize: prizes[index] ?? null,
  }));
}

/** Reads the results of the tournaments that count: those that have finished, and were neither cancelled nor replaced. */
export class FinishedNights {
  constructor(private readonly db: Database) {}

  /** Gives all of the nights, oldest first, with each player under their present id. */
  all(): FinishedNight[] {
    return this.#where('TRUE');
  }

  /** Gives those of them that are not kept off the club's page. */
  allPublic(): FinishedNight[] {
    return this.#where('NOT is_private');
  }

  /** Gives a season's nights in the same way. A final that gives no points is not among them. */
  ofSeason(season_id: string): FinishedNight[] {
    return this.#where('season_id = ? AND is_outside_standings IS NOT 1', season_id);
  }

  /** Gives a season's final once it has been played, unless it is kept off the club's page. */
  finalOf(season_id: string): FinishedNight | undefined {
    return this.#where('season_id = ? AND is_final AND NOT is_private', season_id)[0];
  }

  /** Gives one player's part in each of their nights, oldest first. `player_ids` are all the ids that they have had. */
  ofPlayer(player_ids: readonly string[]): OwnNight[] {
    return this.db
      .query<OwnNight, [string]>(
        `SELECT tournament_id, date_ms, season_id, currency, field_size, place, prize, bounty_won, knockouts, paid
         FROM appearances CROSS JOIN listings ON listings.id = tournament_id
         WHERE player_id IN ${GIVEN_IDS} AND status = 'completed' ORDER BY date_ms, listings.rowid`,
      )
      .all(JSON.stringify(player_ids));
  }

  #where(condition: string, ...values: string[]): FinishedNight[] {
    const merges = this.db.query('SELECT id, merged_into FROM players WHERE merged_into NOT NULL').values();
    const kept_ids = new Map(merges as [string, string][]);
    return this.db
      .query<
        Omit<FinishedNight, 'results' | 'counts_double'> & PackedResults & { counts_double: number | null },
        string[]
      >(
        `SELECT name, ended_at_ms AS at_ms, date_ms, field_size, counts_double, night_results.*
         FROM listings CROSS JOIN night_results ON night_results.tournament_id = id LEFT JOIN season_marks USING (tournament_id)
         WHERE status = 'completed' AND ${condition} ORDER BY ended_at_ms, listings.rowid`,
      )
      .all(...values)
      .map((row) => {
        const { tournament_id, name, at_ms, date_ms, field_size } = row;
        const counts_double = row.counts_double === 1;
        return { tournament_id, name, at_ms, date_ms, field_size, counts_double, results: unpack(row, kept_ids) };
      });
  }
}
