import type { Database } from 'bun:sqlite';
import type { Today } from '../../rules/calendar/schedule.ts';
import type { Status, Tournament } from '../../rules/tournament/tournament.ts';
import { listingOf, type Listing } from '../../rules/views/tournament/listing.ts';
import type { DerivedTable, Projection } from './projection.ts';

/** This is the listing of a tournament that no other save has replaced. */
export type CountedListing = Listing & { status: Status };

type SeasonListing = Pick<CountedListing, 'id' | 'name' | 'status' | 'field_size'> & { at_ms: number };

interface ListingSearch {
  starts: string[];
  leading_ids: string[];
  skipped_until_ms: number;
  day_end_ms: number;
  limit: number;
  offset: number;
}

const INDEXED = 'public_key, status, season_id, ended_at_ms';
const CHANGING = `name, field_size, players_left, prize_pool, season_reserve, reserve_paid, winner_id, starts_at_ms,
  date_ms, rollovers_taken, has_sign_ups, is_private`;
const UNINDEXED = `${CHANGING}, words`;
const LISTED = `id, currency, created_at_ms, series_id, series_day, ${INDEXED}, ${CHANGING}`;
/** A bagged flight has ended, and any other bagged tournament is only suspended. */
const IS_UNFINISHED = "(status IN ('registering', 'running') OR (status = 'bagged' AND ended_at_ms IS NULL))";

function parametersFor(columns: string): string {
  return columns.replaceAll(/\w+/g, (column) => `$${column}`);
}

/** Setting an indexed column rewrites its index even if the value is the same, so most actions leave those alone. */
const SAVE_UNLESS_REINDEXED = `INSERT INTO listings (${LISTED}, words) VALUES (${parametersFor(LISTED)}, $words)
  ON CONFLICT (id) DO UPDATE SET (${UNINDEXED}) = (${parametersFor(UNINDEXED)})
  WHERE (${INDEXED}) IS (${parametersFor(INDEXED)})`;
const UPDATE_ALL = `UPDATE listings
  SET (${INDEXED}, ${UNINDEXED}) = (${parametersFor(INDEXED)}, ${parametersFor(UNINDEXED)}) WHERE id = $id`;

/** Puts a space before each word, so that a search can match the starts of words. */
function searchableText(words: readonly string[]): string {
  return ` ${words.join(' ')}`;
}

/** Keeps one row for each tournament, so that listing years of tournaments replays none of them. */
export class Listings implements Projection {
  readonly since_format = 1;
  readonly tables: readonly DerivedTable[] = [
    {
      name: 'listings',
      key: ['id'],
      tournament_id: 'derived.id',
      difference: 'its line in the list differs from its journal',
    },
  ];

  constructor(private readonly db: Database) {}

  projectState(tournament: Tournament): void {
    const { words, ...listing } = listingOf(tournament);
    const row = { ...listing, words: searchableText(words) };
    if (this.db.query(SAVE_UNLESS_REINDEXED).run(row).changes === 0) this.db.query(UPDATE_ALL).run(row);
  }

  /** Follows an erasure, which can change a tournament's name without adding to its journal. */
  rename(id: string, { name, words }: { name: string; words: string[] }): void {
    this.db.run('UPDATE listings SET name = ?, words = ? WHERE id = ?', [name, searchableText(words), id]);
  }

  idForPublicKey(public_key: string): string | undefined {
    return this.db.query<{ id: string }, [string]>('SELECT id FROM listings WHERE public_key = ?').get(public_key)?.id;
  }

  nameAndDateOf(id: string): Pick<Listing, 'name' | 'date_ms'> | null {
    const sql = 'SELECT name, date_ms FROM listings WHERE id = ?';
    return this.db.query<Pick<Listing, 'name' | 'date_ms'>, [string]>(sql).get(id);
  }

  publicKeyOf(id: string): string | undefined {
    return this.db.query<{ public_key: string }, [string]>('SELECT public_key FROM listings WHERE id = ?').get(id)
      ?.public_key;
  }

  /** Gives the tournaments that are registering, running or suspended, oldest first. */
  unfinished(): CountedListing[] {
    return this.#where(`${IS_UNFINISHED} ORDER BY rowid`);
  }

  /** Gives the tournaments that are unfinished or have lately been won or, as a flight, bagged, oldest first. */
  unfinishedOrEndedSince(at_ms: number): CountedListing[] {
    return this.#where(
      `${IS_UNFINISHED} OR (status IN ('completed', 'bagged') AND ended_at_ms >= ?) ORDER BY rowid`,
      at_ms,
    );
  }

  /** Gives the tournaments with a planned start at that time or later, soonest first. */
  startingSince(at_ms: number): (CountedListing & { starts_at_ms: number })[] {
    return this.#where("status != 'replaced' AND starts_at_ms >= ? ORDER BY starts_at_ms, rowid", at_ms);
  }

  /** Gives a series' tournaments whose own day, or whose start, is today or later, with those that it has dropped. */
  comingOfSeries(series_id: string, { day, start_ms }: Today): Listing[] {
    const is_coming = 'series_id = ? AND (series_day >= ? OR starts_at_ms >= ?)';
    return this.#where(`${is_coming} ORDER BY series_day`, series_id, day, start_ms);
  }

  /** Gives the tournaments that were last started, the latest first. Imports, a season's finals and events' days are left out. */
  lastPlayedInFelt(limit: number): CountedListing[] {
    return this.#where(
      `status IN ('running', 'bagged', 'completed') AND id NOT IN (SELECT tournament_id FROM season_marks WHERE is_final)
       AND id NOT IN (SELECT tournament_id FROM event_days)
       AND (SELECT command FROM journal WHERE tournament_id = listings.id AND seq = 1) != 'past/import'
       ORDER BY date_ms DESC, rowid DESC LIMIT ?`,
      limit,
    );
  }

  /** Gives the ids of the tournaments that have one of these statuses, oldest first. */
  idsWith(statuses: readonly Listing['status'][]): string[] {
    return this.db
      .query<{ id: string }, [string]>(
        'SELECT id FROM listings WHERE status IN (SELECT value FROM json_each(?)) ORDER BY rowid',
      )
      .all(JSON.stringify(statuses))
      .map(({ id }) => id);
  }

  hasEndedAfter(at_ms: number, except_id: string): boolean {
    const sql = "SELECT 1 FROM listings WHERE status = 'completed' AND ended_at_ms > ? AND id != ? LIMIT 1";
    return this.db.query(sql).get(at_ms, except_id) !== null;
  }

  seasonOf(id: string): string | null {
    return (
      this.db.query<Pick<Listing, 'season_id'>, [string]>('SELECT season_id FROM listings WHERE id = ?').get(id)
        ?.season_id ?? null
    );
  }

  /**
   * Gives a season's tournaments, newest first. A series' date that nobody has entered is not yet one of them, since it
   * goes to whichever season is the latest. An event is one of them, by its final day.
   */
  ofSeason(season_id: string): SeasonListing[] {
    return this.db
      .query<SeasonListing, [string]>(
        `SELECT id, name, status, date_ms AS at_ms, field_size FROM listings
         WHERE season_id = ? AND (series_id IS NULL OR field_size > 0)
           AND id NOT IN (SELECT tournament_id FROM event_days WHERE NOT is_final)
         ORDER BY at_ms DESC, rowid DESC`,
      )
      .all(season_id);
  }

  /**
   * Finds the tournaments whose name, or whose winner's name, has a word that begins with each of `starts`. Those
   * with `leading_ids` come first, in that order, and then the newest. A series' date that is skipped is listed only from
   * `skipped_until_ms` back, since until then it is neither coming nor past. A cancelled game whose day is still to come is
   * placed by its last action, so that it does not stay above the nights that are played meanwhile.
   */
  search({ starts, leading_ids, skipped_until_ms, day_end_ms, limit, offset }: ListingSearch): CountedListing[] {
    return this.db
      .query<CountedListing, [number, string, string, number, number, number]>(
        `SELECT ${LISTED} FROM listings
         WHERE status != 'replaced' AND NOT (status = 'cancelled' AND series_id NOT NULL AND date_ms >= ?)
         AND NOT EXISTS (
           SELECT 1 FROM json_each(?) AS start
           WHERE instr(listings.words, ' ' || start.value) = 0 AND NOT EXISTS (
             SELECT 1 FROM appearances JOIN players AS entered ON entered.id = player_id
               JOIN players ON players.id = coalesce(entered.merged_into, entered.id)
             WHERE tournament_id = listings.id AND place = 1 AND instr(' ' || players.words, ' ' || start.value) > 0))
         ORDER BY iif(${IS_UNFINISHED}, (SELECT key FROM json_each(?) WHERE value = listings.id), NULL) NULLS LAST,
           iif(status = 'cancelled' AND date_ms >= ?,
             (SELECT at_ms FROM journal WHERE tournament_id = listings.id ORDER BY seq DESC LIMIT 1), date_ms) DESC,
           listings.rowid DESC LIMIT ? OFFSET ?`,
      )
      .all(skipped_until_ms, JSON.stringify(starts), JSON.stringify(leading_ids), day_end_ms, limit, offset);
  }

  #where<Row extends CountedListing>(clauses: string, ...values: (string | number)[]): Row[] {
    return this.db.query<Row, typeof values>(`SELECT ${LISTED} FROM listings WHERE ${clauses}`).all(...values);
  }
}
