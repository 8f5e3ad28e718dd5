import type { Database } from 'bun:sqlite';
import { Erasures, type ErasureSet } from '../erasure/erasures.ts';
import { damageIn } from '../files/data-file.ts';
import { ifReadable, tryReading } from '../files/try-reading.ts';
import { LAST_RECEIPT_SQL } from '../projections/receipt-numbers.ts';
import { AuthorityRecord, type StoredAuthority } from '../records/authority.ts';
import { OperatorRecords, type OperatorRecord } from '../records/operators.ts';
import type { WrongPinCount } from '../records/wrong-pins.ts';
import { lastLinkChangesIn, type LastLinkChange } from './table-link-changes.ts';

export const CARRY_OVER = 'restore/carry-over';

/** These commands change who or what has access. */
const ACCESS_COMMANDS = [
  ...['operator/add', 'operator/change', 'player/link', 'season/replace-link', 'screen/unpair', 'replace-link'],
  'club-page/link',
  CARRY_OVER,
];

/**
 * Revocations are what a data file knows that a restore must not take back. A part is missing if it could not be read.
 */
export interface Revocations {
  is_sound: boolean;
  /** This is false for a replica's file or a replaced box's, which lacks what the main box has done since. */
  is_main: boolean;
  /** This says when access last changed, by the id of an operator, player, season, screen, tournament, table or setting. */
  changed_at_ms?: Map<string, number>;
  operators?: OperatorRecord[];
  wrong_pins?: (WrongPinCount & { limit_key: string })[];
  ended_sessions?: string[];
  personal_keys?: Map<string, string>;
  season_keys?: Map<string, string>;
  tournament_keys?: Map<string, string>;
  table_links?: Map<string, LastLinkChange>;
  /** This is the stored setting, as JSON, which also says whether the page has been taken down. */
  club_link?: string;
  paired_screen_ids?: string[];
  erasures?: ErasureSet;
  /** This says how many times the printer has taken each receipt, by the receipt's number. */
  prints_taken?: Map<number, number>;
  last_receipt?: number;
  last_guest?: number;
  authority?: StoredAuthority | null;
}

export function holdsAction(path: string, action_id: string): boolean {
  return Boolean(tryReading(path, (db) => db.query('SELECT 1 FROM journal WHERE action_id = ?').get(action_id)));
}

/** Reads a file of any format. Gives undefined if the file is gone, or is another venue's. */
export function revocationsIn(path: string, venue_id: string): Revocations | undefined {
  return tryReading(path, (db) => {
    const column = <Cell>(sql: string): Cell[] | undefined => ifReadable(() => db.query(sql).values().flat() as Cell[]);
    const pairs = <Key, Value>(sql: string, ...values: string[]): Map<Key, Value> | undefined =>
      ifReadable(() => new Map(db.query(sql).values(...values) as [Key, Value][]));
    if (column<string>('SELECT venue_id FROM box')?.[0] !== venue_id) return undefined;
    // Format 1 has no table of removals or of ended sessions.
    const removed = new Set(column<string>('SELECT id FROM removals'));
    const table_links = ifReadable(() => lastLinkChangesIn(db));
    const changed_at_ms = pairs<string, number>(
      `SELECT coalesce(tournament_id, events ->> '$[0].id') AS id, max(at_ms) FROM journal
       WHERE command IN (SELECT value FROM json_each(?)) GROUP BY id`,
      JSON.stringify(ACCESS_COMMANDS),
    );
    for (const [table_id, { at_ms }] of table_links ?? []) changed_at_ms?.set(table_id, at_ms);
    return {
      is_sound: damageIn(db) === null,
      is_main: column("SELECT duty ->> 'role' FROM box")?.[0] === 'main',
      changed_at_ms,
      operators: ifReadable(() => new OperatorRecords(db).all()),
      wrong_pins: ifReadable(() =>
        db
          .query<WrongPinCount & { limit_key: string }, []>(
            'SELECT allowance AS limit_key, count, at_ms FROM wrong_pins',
          )
          .all(),
      ),
      ended_sessions: column('SELECT id FROM ended_sessions'),
      personal_keys: pairs('SELECT player_id, key FROM personal_keys'),
      season_keys: pairs('SELECT id, public_key FROM seasons'),
      tournament_keys: pairs('SELECT id, public_key FROM listings'),
      table_links,
      club_link: column<string>("SELECT json(settings) FROM settings WHERE subject = 'club_link'")?.[0],
      paired_screen_ids: column<string>('SELECT id FROM screens')?.filter((id) => !removed.has(id)),
      erasures: ifReadable(() => new Erasures(db).read()) ?? ifReadable(() => playersErasedIn(db)),
      prints_taken: pairs('SELECT number, taken FROM papers WHERE taken > 0'),
      last_receipt: column<number>(LAST_RECEIPT_SQL)?.[0],
      last_guest: column<number>('SELECT coalesce(max(number), 0) FROM guest_numbers')?.[0],
      authority: ifReadable(() => new AuthorityRecord(db).read()),
    };
  });
}

/** Reads the erasures of a file whose journal can't be read. The players alone say most of what is to be erased. */
function playersErasedIn(db: Database): ErasureSet {
  return { player_ids: new Erasures(db).player_ids, texts: new Map() };
}
