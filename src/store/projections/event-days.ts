import type { Database } from 'bun:sqlite';
import type { AppliedAction } from '../../rules/tournament/applied-action.ts';
import type { CountedListing } from './listings.ts';
import type { DerivedTable, Projection } from './projection.ts';

/** An event's name, status and prize pool are those of its final day's listing. */
export interface EventListing extends Pick<CountedListing, 'name' | 'status' | 'currency' | 'prize_pool' | 'date_ms'> {
  id: string;
  final_id: string;
  flight_ids: string[];
}

type EventOfDay = Pick<EventListing, 'id' | 'name' | 'prize_pool'> & { part: 'flight' | 'final' };

/** Says which tournaments are the days of which event, so that finding or listing events replays none of them. */
export class EventDays implements Projection {
  readonly since_format = 2;
  readonly tables: readonly DerivedTable[] = [
    {
      name: 'event_days',
      key: ['tournament_id'],
      tournament_id: 'derived.tournament_id',
      difference: 'its part in its event differs from its journal',
    },
  ];

  constructor(private readonly db: Database) {}

  projectAction({ tournament: { id, day }, action }: AppliedAction): void {
    if (action.seq === 1 && day)
      this.db.query('INSERT INTO event_days VALUES (?, ?, ?)').run(id, day.event_id, day.part === 'final');
  }

  /** Gives the final day of an event, which is named by its own id or by that of any of its days. */
  finalIdOf(id: string): string | undefined {
    const sql = `SELECT tournament_id FROM event_days
      WHERE is_final AND event_id = coalesce((SELECT event_id FROM event_days WHERE tournament_id = ?1), ?1)`;
    return this.db.query<{ tournament_id: string }, [string]>(sql).get(id)?.tournament_id;
  }

  /** Gives the event that a tournament is a day of, or null if it stands alone. */
  eventOf(tournament_id: string): EventOfDay | null {
    return this.db
      .query<EventOfDay, [string]>(
        `SELECT event_id AS id, name, prize_pool, iif(day.is_final, 'final', 'flight') AS part
         FROM event_days AS day JOIN event_days AS final USING (event_id) JOIN listings ON listings.id = final.tournament_id
         WHERE day.tournament_id = ? AND final.is_final`,
      )
      .get(tournament_id);
  }

  /** Lists events, the latest final day first. */
  list(limit: number, offset: number): EventListing[] {
    return this.db
      .query<Omit<EventListing, 'flight_ids'> & { flight_ids: string }, [number, number]>(
        `SELECT event_id AS id, tournament_id AS final_id, name, status, currency, prize_pool, date_ms,
           (SELECT json_group_array(flight.id ORDER BY flight.rowid) FROM event_days AS day
              JOIN listings AS flight ON flight.id = day.tournament_id
            WHERE day.event_id = final.event_id AND NOT day.is_final) AS flight_ids
         FROM event_days AS final JOIN listings ON listings.id = tournament_id
         WHERE is_final ORDER BY date_ms DESC, listings.rowid DESC LIMIT ? OFFSET ?`,
      )
      .all(limit, offset)
      .map((row) => ({ ...row, flight_ids: JSON.parse(row.flight_ids) as string[] }));
  }
}
