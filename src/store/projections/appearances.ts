import type { Database } from 'bun:sqlite';
import { finalDayOf } from '../../rules/multi-day/days.ts';
import type { EnteredDay } from '../../rules/multi-day/superseded-flights.ts';
import { pastResultsOf, type PastFigures } from '../../rules/past-results/past-night.ts';
import type { AppliedAction } from '../../rules/tournament/applied-action.ts';
import { isEventOfSlice } from '../../rules/tournament/events.ts';
import { dateOf } from '../../rules/tournament/plan.ts';
import { everybodyIn, prizeWithTicket } from '../../rules/tournament/recorded-results.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { GIVEN_IDS } from '../encoding/json-lists.ts';
import type { CountedListing } from './listings.ts';
import type { DerivedTable, Projection } from './projection.ts';

/**
 * Until a tournament has closed, the place is null and the other figures are zero. In a night from a spreadsheet, any
 * figure is null if it is not known, and so is a `field_size` of zero.
 */
export interface AppearanceRecord
  extends PastFigures, Pick<CountedListing, 'name' | 'status' | 'currency' | 'field_size'> {
  tournament_id: string;
  at_ms: number;
  is_past_night: boolean;
}

/** Someone who is ranked in a finished event has a row on its final day already, when a correction enters them there. */
const ENTER = 'INSERT INTO appearances (tournament_id, player_id, at_ms) VALUES (?, ?, ?) ON CONFLICT DO NOTHING';

/** Lists who has entered each tournament, and how they finished. A ticket counts in the prize, at its value. */
export class Appearances implements Projection {
  readonly since_format = 1;
  readonly tables: readonly DerivedTable[] = [
    {
      name: 'appearances',
      key: ['tournament_id', 'player_id'],
      tournament_id: 'derived.tournament_id',
      difference: "its players' results differ from its journal",
    },
  ];
  /** This number rises whenever someone enters or withdraws, so that a cache knows when it is out of date. */
  version = 0;

  constructor(private readonly db: Database) {}

  projectAction({ tournament, action: { events, at_ms } }: AppliedAction): void {
    const { id: tournament_id } = tournament;
    if (events.some((event) => isEventOfSlice('past_night', event))) return this.#projectPastNight(tournament);
    for (const event of events) {
      if (event.type === 'field.entered') {
        this.db.query(ENTER).run(tournament_id, event.player_id, at_ms);
        this.version += 1;
      } else if (event.type === 'field.withdrawn') {
        this.db
          .query('DELETE FROM appearances WHERE tournament_id = ? AND player_id = ?')
          .run(tournament_id, event.player_id);
        this.version += 1;
      } else if (event.type === 'tournament.reopened') {
        if (finalDayOf(tournament)) this.#keepOnly(tournament_id, [...tournament.field.player_ids], at_ms);
        this.db
          .query(
            'UPDATE appearances SET place = NULL, prize = 0, bounty_won = 0, knockouts = 0, points = 0, paid = 0 WHERE tournament_id = ?',
          )
          .run(tournament_id);
      } else if (event.type === 'tournament.closed') {
        const ranked_ids = event.results.ranking?.map(({ player_id }) => player_id);
        if (ranked_ids) this.#keepOnly(tournament_id, ranked_ids, at_ms);
        const record = this.db.query(
          `UPDATE appearances SET place = ?, prize = ?, bounty_won = ?, knockouts = ?, points = ?, paid = ?
           WHERE tournament_id = ? AND player_id = ?`,
        );
        for (const standing of everybodyIn(event.results)) {
          const { place, bounty_won, knockouts, points, paid, player_id } = standing;
          record.run(place, prizeWithTicket(standing), bounty_won, knockouts, points, paid, tournament_id, player_id);
        }
      }
    }
  }

  /** Gives the players in first place, of whom there are several after a tie. */
  winnersOf(tournament_id: string): string[] {
    const sql = 'SELECT player_id FROM appearances WHERE tournament_id = ? AND place = 1 ORDER BY rowid';
    return this.db.query(sql).values(tournament_id).flat() as string[];
  }

  /** Gives the tournaments that these players won within two days of that time. */
  winsNear(player_ids: readonly string[], at_ms: number): { tournament_id: string; name: string; date_ms: number }[] {
    return this.db
      .query<{ tournament_id: string; name: string; date_ms: number }, [string, number]>(
        `SELECT tournament_id, name, date_ms FROM appearances JOIN listings ON listings.id = tournament_id
         WHERE player_id IN (SELECT value FROM json_each(?)) AND place = 1 AND status = 'completed'
           AND abs(date_ms - ?) < 2 * 24 * 60 * 60 * 1000`,
      )
      .all(JSON.stringify(player_ids), at_ms);
  }

  /** Counts the tournaments of these players that were not cancelled, and says when they entered the last. */
  summaryOf(player_ids: readonly string[]): { played: number; last_played_at_ms: number | null } {
    const row = this.db
      .query<{ played: number; last_played_at_ms: number | null }, [string]>(
        `SELECT count(DISTINCT coalesce(event_id, listings.id)) AS played, max(at_ms) AS last_played_at_ms
         FROM appearances JOIN listings ON listings.id = tournament_id LEFT JOIN event_days USING (tournament_id)
         WHERE player_id IN (SELECT value FROM json_each(?)) AND status NOT IN ('replaced', 'cancelled')`,
      )
      .get(JSON.stringify(player_ids));
    return row ?? { played: 0, last_played_at_ms: null };
  }

  /** Gives the days of events that these players have entered, each once, in the order in which they were made. */
  eventDaysOf(player_ids: readonly string[]): EnteredDay[] {
    return this.db
      .query<Omit<EnteredDay, 'is_final'> & { is_final: number }, [string]>(
        `SELECT tournament_id, event_id, is_final, status
         FROM appearances JOIN event_days USING (tournament_id) JOIN listings ON listings.id = tournament_id
         WHERE player_id IN ${GIVEN_IDS} GROUP BY listings.rowid ORDER BY listings.rowid`,
      )
      .all(JSON.stringify(player_ids))
      .map((row) => ({ ...row, is_final: row.is_final === 1 }));
  }

  /** Gives the appearances of these players, newest first. */
  of(player_ids: readonly string[]): AppearanceRecord[] {
    return this.db
      .query<Omit<AppearanceRecord, 'is_past_night'> & { is_past_night: number }, [string]>(
        `SELECT tournament_id, name, status, currency, field_size, date_ms AS at_ms, place, prize, bounty_won, knockouts, points, paid,
           EXISTS (SELECT 1 FROM imported WHERE imported.id = listings.id AND key GLOB 'results:*') AS is_past_night
         FROM appearances JOIN listings ON listings.id = tournament_id
         WHERE player_id IN (SELECT value FROM json_each(?)) AND status != 'replaced'
         ORDER BY date_ms DESC, listings.rowid DESC`,
      )
      .all(JSON.stringify(player_ids))
      .map((row) => ({ ...row, is_past_night: row.is_past_night === 1 }));
  }

  /** A final day has a row for everybody who entered its event, but only while it is closed. */
  #keepOnly(tournament_id: string, player_ids: readonly string[], at_ms: number): void {
    const ids = JSON.stringify(player_ids);
    this.db
      .query(`DELETE FROM appearances WHERE player_id NOT IN ${GIVEN_IDS} AND tournament_id = ?2`)
      .run(ids, tournament_id);
    this.db
      .query(
        'INSERT OR IGNORE INTO appearances (tournament_id, player_id, at_ms) SELECT ?2, value, ?3 FROM json_each(?1)',
      )
      .run(ids, tournament_id, at_ms);
    this.version += 1;
  }

  #projectPastNight(tournament: Tournament): void {
    const { id, past_night } = tournament;
    this.db.query('DELETE FROM appearances WHERE tournament_id = ?').run(id);
    this.version += 1;
    if (past_night?.is_withdrawn) return;
    const insert = this.db.query(
      `INSERT INTO appearances (tournament_id, player_id, at_ms, place, prize, bounty_won, knockouts, points, paid)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    );
    for (const { player_id, place, prize, bounty_won, knockouts, points, paid } of pastResultsOf(tournament) ?? [])
      insert.run(id, player_id, dateOf(tournament), place, prize, bounty_won, knockouts, points, paid);
  }
}
