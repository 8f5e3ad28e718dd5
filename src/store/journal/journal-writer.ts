import type { Database } from 'bun:sqlite';
import type { VenueAction } from '../../rules/commands/venue/venue-action.ts';
import { assert } from '../../rules/core/assert.ts';
import type { AppliedAction } from '../../rules/tournament/applied-action.ts';
import type { Action } from '../../rules/tournament/events.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import {
  actionIn,
  encodeAction,
  encodeCopy,
  encodeRecordAction,
  encodeVenueAction,
  insertRow,
} from './encoded-rows.ts';
import type { EncodedRow } from './encoded-rows.ts';
import { isVenueAction, type JournalRow, type RecordAction } from './journal.ts';
import type { RequestDigest } from './request-digests.ts';

type Projected = AppliedAction | VenueAction;

/** Brings every derived table up to date with some actions, and gives the tournaments that they belong to. */
type Project = (actions: Iterable<Projected>, onConflict: (fault: string) => void) => Tournament[];

function throwConflict(fault: string): never {
  throw new Error(fault);
}

/** This class is the only way to add to the journal. Each method must be called within a transaction. */
export class JournalWriter {
  constructor(
    private readonly db: Database,
    private readonly project: Project,
  ) {}

  /** Appends actions that this box has decided, and gives their tournaments. The first row remembers `request`. */
  appendActions(actions: Iterable<AppliedAction>, request: RequestDigest | null): Tournament[] {
    return this.#append(actions, (applied, index) => {
      const row = encodeAction(applied.tournament.id, applied.action, index === 0 ? request : null);
      return [row, applied];
    });
  }

  appendVenueAction(action: VenueAction, request: RequestDigest | null): void {
    this.#append([action], () => [encodeVenueAction(action, request), action]);
  }

  appendRecordAction(action: RecordAction, request: RequestDigest | null): void {
    this.#append([action], () => [encodeRecordAction(action, request), null]);
  }

  /** Appends the rows that a replica has been sent. `apply` applies each action to its tournament, in order. */
  appendCopies(copies: readonly JournalRow[], apply: (tournament_id: string, action: Action) => AppliedAction): void {
    this.#append(copies, (copy) => {
      const row = encodeCopy(this.db, copy);
      if (copy.tournament_id !== null) return [row, apply(copy.tournament_id, actionIn(row))];
      return [
        row,
        isVenueAction(copy) ? ({ ...(actionIn(row) as Omit<Action, 'seq'>), seq: null } as VenueAction) : null,
      ];
    });
  }

  /**
   * Notes that these rows are being committed together. The note is a record, and a replica holds rows back until it
   * has their records and every row that those records were written with. So a replica takes in all of the rows or none
   * of them, and a promotion can't keep half.
   */
  groupRows(first_position: number, last_position: number): void {
    this.db
      .query('INSERT INTO transactions VALUES (?1, ?2) ON CONFLICT DO UPDATE SET first_position = ?2')
      .run(last_position, first_position);
  }

  /** Appends a row for each item and updates every derived table. Each item is finished before the next is read. */
  #append<Item>(
    items: Iterable<Item>,
    toRow: (item: Item, index: number) => [EncodedRow, Projected | null],
  ): Tournament[] {
    const { db } = this;
    assert(db.inTransaction, 'a row and what is derived from it are committed together');
    function* insertEach(): Generator<Projected> {
      let index = 0;
      for (const item of items) {
        const [row, applied] = toRow(item, index++);
        insertRow(db, row);
        if (applied) yield applied;
      }
    }
    return this.project(insertEach(), throwConflict);
  }
}
