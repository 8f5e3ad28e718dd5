import type { Database } from 'bun:sqlite';
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import {
  bytesOf,
  DATA_FILE,
  DATA_FILES,
  damageIn,
  inspectDataFile,
  openToRead,
  putInPlace,
} from '../files/data-file.ts';
import { DataFileLostError, diskFaultOf, diskSpaceOf } from '../files/disk.ts';
import { createDraftFolder } from '../files/draft-folders.ts';
import type { FolderLock } from '../files/folder-lock.ts';
import { FolderError, fileIdentityOf } from '../files/folder.ts';
import { replaceDataFile } from '../files/replaced-files.ts';
import { keepSpareDiskSpace } from '../files/spare-disk-space.ts';
import { ifReadable } from '../files/try-reading.ts';
import { closeDataFile, openDataFile } from './open-and-close.ts';

const CHECK_EVERY_MS = 100;
/**
 * After a failed repair, the next one waits this many times as long as the failure took, so that the clocks get their
 * time.
 */
const BACK_OFF = 10;
const LOG_BYTES = 4 * 1024 * 1024;

/**
 * Opens the data file with automatic checkpoints off, so that Felt can tell its own changes to the file from anyone
 * else's.
 */
function connect(folder: string): Database {
  const db = openDataFile(folder);
  db.run(`PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = ${LOG_BYTES}`);
  return db;
}

/** Gives the disk that a folder is on, or would be on if it were made. */
function deviceOf(folder: string): number {
  return statSync(folder, { throwIfNoEntry: false })?.dev ?? deviceOf(dirname(folder));
}

/**
 * Keeps the open data file safe to write to. SQLite goes on writing to a file that has been deleted or replaced, and
 * such writes die with the process. So each commit first checks that the folder still holds the files that are open. If
 * it doesn't, the process that has the folder's lock writes them again from its connection, and any other process
 * refuses to write.
 */
export class LiveFile {
  /** This proxy stands for the present connection, which changes when the file is written again. */
  readonly db: Database = new Proxy({} as Database, {
    get: (_, key: keyof Database) => {
      const member: unknown = Reflect.get(this.#connection, key);
      return typeof member === 'function' ? (member.bind(this.#connection) as unknown) : member;
    },
  });
  /** This is true if the files have had to be written again since the start. */
  was_saved_again = false;
  readonly #path: string;
  readonly #all_paths: string[];
  readonly #device: number;
  readonly #watch: ReturnType<typeof setInterval> | undefined;
  #connection: Database;
  #identities: (string | null)[] = [];
  /** These are the data file's size and date, and the journal's last action, as this connection last left them. */
  #known = { stamp: '', action_id: null as string | null };
  #damage: string | null = null;
  #failed_repair: { cause: string; retry_at_ms: number } | null = null;

  constructor(
    private readonly folder: string,
    private readonly lock?: FolderLock,
    readonly is_read_only = false,
  ) {
    this.#path = join(folder, DATA_FILE);
    this.#all_paths = DATA_FILES.map((name) => join(folder, name));
    this.#connection = is_read_only ? openToRead(this.#path) : connect(folder);
    this.#device = deviceOf(folder);
    this.#noteFiles();
    this.#watch = lock && setInterval(() => this.check(), CHECK_EVERY_MS).unref();
  }

  /** Says whether what is read from the file can no longer be trusted. */
  get is_written_over(): boolean {
    this.check();
    return this.#damage !== null;
  }

  /** Repairs what it can. Gives the reason why a write would not be safe, or null if it would. */
  check(): string | null {
    if (this.#failed_repair && performance.now() < this.#failed_repair.retry_at_ms) return this.#failed_repair.cause;
    const began_ms = performance.now();
    try {
      if (this.#is_displaced || this.lock?.is_held === false) this.#repair();
      if (this.#stamp() !== this.#known.stamp) this.#checkWholeFile();
      this.#failed_repair = null;
      return this.#damage;
    } catch (error) {
      const cause = `${this.folder} has lost its files, and Felt cannot put them back. ${(error as Error).message}`;
      this.#failed_repair = { cause, retry_at_ms: began_ms + BACK_OFF * (performance.now() - began_ms) };
      return cause;
    }
  }

  /** Returns once the work is committed to files that the next start will find. */
  commit<T>(work: () => T): T {
    if (this.#connection.inTransaction) return this.#connection.transaction(work)();
    this.#throwUnlessSafe();
    const result = this.#connection.transaction(work).immediate();
    // The files may have gone while the commit was being synced.
    this.#throwUnlessSafe();
    this.#noteLastAction();
    if (bytesOf(`${this.#path}-wal`) > LOG_BYTES) this.#checkpoint();
    return result;
  }

  /** Copies SQLite's log into the data file. Says whether all of it went, which a reader such as a backup can prevent. */
  checkpointLog(): boolean {
    this.#throwUnlessSafe();
    return this.#checkpoint();
  }

  close(): void {
    if (this.is_read_only) return this.#connection.close();
    clearInterval(this.#watch);
    this.#failed_repair = null;
    const fault = this.check();
    if (fault === null) return closeDataFile(this.#connection, this.folder);
    try {
      if (!this.lock || this.#damage !== null) return;
      const rescued = join(mkdtempSync(join(tmpdir(), 'felt-rescued-')), DATA_FILE);
      this.#copyTo(rescued);
      throw new FolderError(`${fault} Everything is in ${rescued}. Bring it back with felt restore.`);
    } finally {
      this.#connection.close();
    }
  }

  get #is_displaced(): boolean {
    return this.#all_paths.some((path, index) => fileIdentityOf(path) !== this.#identities[index]);
  }

  #throwUnlessSafe(): void {
    const fault = this.check();
    if (fault !== null) throw new DataFileLostError(fault);
  }

  #stamp(): string {
    const found = statSync(this.#path, { bigint: true, throwIfNoEntry: false });
    return `${found?.size} ${found?.mtimeNs}`;
  }

  #noteFiles(): void {
    this.#identities = this.#all_paths.map((path) => fileIdentityOf(path));
    this.#known.stamp = this.#stamp();
    this.#noteLastAction();
  }

  #noteLastAction(): void {
    const last = 'SELECT action_id FROM journal ORDER BY position DESC LIMIT 1';
    this.#known.action_id = this.#connection.query<{ action_id: string }, []>(last).get()?.action_id ?? null;
  }

  #checkpoint(): boolean {
    const fingerprint = this.#fingerprint();
    try {
      const [busy, frames, copied] = this.#connection.query('PRAGMA wal_checkpoint(PASSIVE)').values().flat();
      return busy === 0 && frames === copied;
    } catch (error) {
      // On a full disk the log keeps the actions.
      if (diskFaultOf(error) === null) throw error;
      return false;
    } finally {
      this.#known.stamp = this.#stamp();
      // The stamp can't tell the checkpoint's writes from those of a copy that was made over the file meanwhile.
      this.#connection.run('PRAGMA shrink_memory');
      if (this.#fingerprint() !== fingerprint) this.#known.stamp = '';
    }
  }

  /** Gives two values that are quick to read, and that a copy over the file would change. */
  #fingerprint(): string | undefined {
    const sql = 'SELECT schema_version, (SELECT max(position) FROM journal) FROM pragma_schema_version';
    return ifReadable(() => this.#connection.query(sql).values().join());
  }

  /**
   * Checks the whole file after something else has written to it. That may have been SQLite itself, a copy over it, or
   * damage.
   */
  #checkWholeFile(): void {
    this.#known.stamp = this.#stamp();
    const { action_id } = this.#known;
    const isKnown = (): boolean =>
      action_id === null || this.#connection.query('SELECT 1 FROM journal WHERE action_id = ?').get(action_id) !== null;
    const cause = damageIn(this.#connection) ?? (isKnown() ? null : 'its last actions are missing');
    this.#damage = cause && `${this.#path} has been written over (${cause}). Stop Felt, and restore a backup.`;
  }

  #repair(): void {
    if (!this.lock) throw new FolderError('Try again.');
    // Files under an empty mount point would be hidden when the disk came back.
    if (deviceOf(this.folder) !== this.#device) throw new FolderError('Its disk is no longer there.');
    this.lock.takeAgain();
    if (!this.#is_displaced) return;
    // If only the log has gone, a checkpoint saves its contents even on a disk that has no room for a copy.
    if (fileIdentityOf(this.#path) === this.#identities[0] && !existsSync(`${this.#path}-wal`)) this.#checkpoint();
    this.#saveAgain();
    keepSpareDiskSpace(this.folder);
  }

  #copyTo(path: string): void {
    writeFileSync(path, '', { mode: 0o600, flag: 'wx' });
    this.#connection.run('VACUUM INTO ?', [path]);
    inspectDataFile(path, 'integrity_check');
  }

  /**
   * Writes the data file again from the open connection. That connection may hold the only copy, so it is closed last.
   */
  #saveAgain(): void {
    const size = 'SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size';
    if (diskSpaceOf(this.folder).free_bytes < (this.#connection.query<{ bytes: number }, []>(size).get()?.bytes ?? 0))
      throw new FolderError('Make room on its disk, and leave Felt running.');
    using scratch = createDraftFolder(this.folder);
    const draft = join(scratch.path, DATA_FILE);
    this.#copyTo(draft);
    const kept_in = replaceDataFile(this.folder, () => putInPlace(draft, this.#path));
    const old = this.#connection;
    this.#connection = connect(this.folder);
    if (kept_in !== null && !this.#holdsAnotherFile(kept_in)) rmSync(kept_in, { recursive: true });
    old.close();
    this.#noteFiles();
    this.#damage = null;
    this.was_saved_again = true;
  }

  /**
   * Says whether the folder has a file that somebody put in the data file's place. Such a file is theirs, and is kept.
   */
  #holdsAnotherFile(folder: string): boolean {
    return readdirSync(folder)
      .map((name) => join(folder, name))
      .some((path) => !path.endsWith('-shm') && bytesOf(path) > 0 && !this.#identities.includes(fileIdentityOf(path)));
  }
}
