import type { Database } from 'bun:sqlite';
import type { Block, Template } from '../../rules/library/blocks.ts';
import { fromJson, type Versioned } from '../encoding/json-values.ts';
import { presentVersionOf } from '../encoding/versions.ts';

interface LibraryItems {
  /**
   * `priced_in` is the currency of an item's amounts. It is set only if the venue's currency has changed since the
   * item was saved.
   */
  block: Block & { priced_in?: string };
  template: Template & { priced_in?: string };
}

/** Stores the venue's own blocks and templates, and its versions of the starters. */
export class LibraryRecords {
  constructor(private readonly db: Database) {}

  save<Kind extends keyof LibraryItems>(kind: Kind, item: LibraryItems[Kind]): void {
    this.db
      .query(
        'INSERT INTO library VALUES (?1, ?2, ?3, ?4) ON CONFLICT (shelf, id) DO UPDATE SET item = ?3, json_version = ?4',
      )
      .run(kind, item.id, JSON.stringify(item), presentVersionOf('library'));
  }

  /** Gives the blocks or the templates, oldest first. */
  all<Kind extends keyof LibraryItems>(kind: Kind): LibraryItems[Kind][] {
    return this.db
      .query<Versioned<{ item: string }>, [string]>(
        'SELECT item, json_version FROM library WHERE shelf = ? ORDER BY rowid',
      )
      .all(kind)
      .map(({ item, json_version }) => fromJson('library', json_version, item));
  }
}
