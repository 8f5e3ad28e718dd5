import type { Database } from 'bun:sqlite';
import { listedIn } from '../encoding/json-lists.ts';
import { throwIfNewer, STORED_KINDS } from '../encoding/versions.ts';

type Cell = string | number | null;

/** A record copy is one row of the venue's records, as it travels to a replica. */
export interface RecordCopy {
  /** The kind is the name of the record's table. */
  kind: string;
  /** The key is the record's primary key, as a JSON list. */
  key: string;
  /** The version rises with each change to any record. */
  version: number;
  /** This is the row's place in its table. A replica keeps the order, because lists are shown oldest first. */
  order: number;
  /** The row is null once the record is deleted. Bytes are in base64. */
  row: Record<string, Cell> | null;
}

interface Table {
  columns: { name: string; type: string }[];
  keys: string[];
  where: string;
}

/**
 * Two rows of these tables can trade a unique value, which an update would fail on. Nothing refers to the rows or their
 * order.
 */
const REPLACED_WHOLE = ['operators', 'personal_keys'];

/** The rows of these tables change often, and no live view shows them. */
const NEVER_SHOWN = ['papers', 'push_subscriptions'];

/** A new row of these tables is in no view until an action refers to it. */
const UNSHOWN_WHEN_NEW = ['typed_requests', 'players', 'texts', 'transactions'];

/** Reads and writes records of any kind. Triggers note each change, so no feature needs to know that it is copied. */
export class RecordCopies {
  readonly #tables = new Map<string, Table>();

  constructor(private readonly db: Database) {}

  get version(): number {
    return this.#number('SELECT coalesce(max(version), 0) FROM record_versions');
  }

  /** Gives the sum of every record's version. A copy that has the same sum, and nothing newer, lacks nothing. */
  get version_sum(): number {
    return this.#number('SELECT total(version) FROM record_versions');
  }

  /** Says whether a record of any kind but these has changed since that version. */
  hasChangedSince(version: number, ignored_kinds: readonly string[]): boolean {
    const sql = `SELECT 1 FROM record_versions WHERE version > ?1 AND kind NOT IN ${listedIn('?2')} LIMIT 1`;
    return this.db.query(sql).get(version, JSON.stringify(ignored_kinds)) !== null;
  }

  since(version: number): RecordCopy[] {
    return this.db
      .query<Pick<RecordCopy, 'kind' | 'key' | 'version'>, [number]>('SELECT * FROM record_versions WHERE version > ?')
      .all(version)
      .map((change) => ({ ...change, ...this.#read(change) }));
  }

  /**
   * Writes the copies, and says whether that changed anything that a view might show. It must run within a transaction.
   */
  put(copies: RecordCopy[]): boolean {
    this.db.run('PRAGMA defer_foreign_keys = ON');
    let is_shown = false;
    for (const copy of copies.toSorted((a, b) => a.order - b.order)) {
      if (!NEVER_SHOWN.includes(copy.kind))
        is_shown ||= !UNSHOWN_WHEN_NEW.includes(copy.kind) || this.#read(copy).row !== null;
      this.#write(copy);
    }
    return is_shown;
  }

  /** Says whether this file has the record already, with other contents. */
  wouldChange(copy: RecordCopy): boolean {
    const { row } = this.#read(copy);
    return row !== null && !Bun.deepEquals(row, copy.row);
  }

  #number(sql: string): number {
    return Number(this.db.query(sql).values()[0]?.[0]);
  }

  /**
   * Describes a table of records. The names come from this file's own schema, never from a copy, so they are safe to
   * put in SQL.
   */
  #table(kind: string): Table {
    const known = this.#tables.get(kind);
    if (known) return known;
    const columns = this.db
      .query<{ name: string; type: string; pk: number }, [string]>(
        `SELECT column.name, column.type, pk FROM sqlite_schema AS watch, pragma_table_info(watch.tbl_name) AS column
         WHERE watch.name = ? || '_versioned_on_insert' ORDER BY pk`,
      )
      .all(kind);
    if (columns.length === 0) throw new Error(`There are no records of the kind ${kind}`);
    const keys = columns.filter(({ pk }) => pk > 0).map(({ name }) => name);
    const table = { columns, keys, where: keys.map((name, index) => `${name} = ?1 ->> ${index}`).join(' AND ') };
    this.#tables.set(kind, table);
    return table;
  }

  #read({ kind, key }: Pick<RecordCopy, 'kind' | 'key'>): Pick<RecordCopy, 'order' | 'row'> {
    const { columns, where } = this.#table(kind);
    const found = this.db
      .query<Record<string, Cell | Uint8Array>, [string]>(`SELECT rowid AS "order", * FROM ${kind} WHERE ${where}`)
      .get(key);
    if (!found) return { order: 0, row: null };
    const cells = columns.map(({ name }) => {
      const cell = found[name] ?? null;
      return [name, cell instanceof Uint8Array ? cell.toBase64() : cell] as const;
    });
    return { order: Number(found.order), row: Object.fromEntries(cells) };
  }

  #write({ kind, key, row }: RecordCopy): void {
    const { columns, keys, where } = this.#table(kind);
    if (!row) {
      this.db.query(`DELETE FROM ${kind} WHERE ${where}`).run(key);
      // The deletion is noted even if this box never had the row. Once promoted, it may have to tell a replica that
      // does.
      this.db.query('REPLACE INTO record_versions (kind, key) VALUES (?, ?)').run(kind, key);
      return;
    }
    // A box of an earlier format sends fewer columns, and the rest take their defaults.
    const sent = columns.filter(({ name }) => name in row);
    const names = sent.map(({ name }) => name);
    const into = `INTO ${kind} (${names.join()}) VALUES (${names.map(() => '?').join()})`;
    const sql = REPLACED_WHOLE.includes(kind)
      ? `REPLACE ${into}`
      : `INSERT ${into} ON CONFLICT (${keys.join()}) DO UPDATE SET ${names.map((name) => `${name} = excluded.${name}`).join()}`;
    const cells = sent.map(({ name, type }) =>
      type === 'BLOB' ? Uint8Array.fromBase64(String(row[name])) : (row[name] ?? null),
    );
    this.db.query(sql).run(...cells);
  }
}

export function throwIfNewerRecord({ kind, row }: RecordCopy): void {
  const stored_kind = STORED_KINDS.find((one) => one === kind);
  if (stored_kind) throwIfNewer(stored_kind, Number(row?.json_version ?? 1));
}

export function isErasure({ kind, row }: RecordCopy): boolean {
  return kind === 'players' && row?.state === 'erased';
}
