import type { Checkpoint } from '../../rules/clock/clock.ts';
import { alignClock } from '../../rules/commands/system-actions.ts';
import { assert } from '../../rules/core/assert.ts';
import { accepted, Refusal } from '../../rules/core/refusal.ts';
import { applyAction, type AppliedAction } from '../../rules/tournament/applied-action.ts';
import type { Action } from '../../rules/tournament/events.ts';
import { readingAt, type Tournament } from '../../rules/tournament/tournament.ts';
import type { CommitHooks } from '../../store/commit-hooks.ts';
import type { Scrubber } from '../../store/erasure/scrubber.ts';
import type { IntegrityChecks } from '../../store/journal/integrity-checks.ts';
import type { JournalWriter } from '../../store/journal/journal-writer.ts';
import type { JournalRow } from '../../store/journal/journal.ts';
import type { Listings } from '../../store/projections/listings.ts';
import type { MoneyLines } from '../../store/projections/money-lines.ts';
import type { BoxRecord } from '../../store/records/box.ts';
import type { Checkpoints } from '../../store/records/checkpoints.ts';
import { isErasure, type RecordCopies, type RecordCopy } from '../../store/records/record-copies.ts';
import type { Broadcaster } from '../core/broadcaster.ts';
import type { Time } from '../core/system-services.ts';
import type { RunInTransaction } from '../core/transaction.ts';
import type { PlayerEraser } from '../erasure/player-eraser.ts';
import type { Players } from '../players/players.ts';
import { committedAction, type CommittedAction } from '../tournaments/committed-action.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';

/** A step takes a replica from one state that the main box was in to a later one. */
export interface ReplicaStep {
  rows: JournalRow[];
  records: RecordCopy[];
}

interface ReplicaWriterDeps {
  journal_writer: JournalWriter;
  record_copies: RecordCopies;
  listings: Listings;
  money_lines: MoneyLines;
  checkpoints: Checkpoints;
  box: BoxRecord;
  scrubber: Scrubber;
  integrity: IntegrityChecks;
  transaction: RunInTransaction;
  commit_hooks: CommitHooks;
  players: Players;
  tournaments: Tournaments;
  eraser: PlayerEraser;
  broadcaster: Broadcaster;
  time: Time;
  broadcastAction: (committed: CommittedAction) => void;
}

/**
 * This class is a replica's only write path. The main box has decided each action and checked its invariants, so this
 * only replays the events. Refusing a row here would stop the copy, and could not undo anything.
 */
export class ReplicaWriter {
  constructor(private readonly deps: ReplicaWriterDeps) {}

  /** Commits a step together with whatever `alsoWrite` writes. The screens hear of it only after the commit. */
  apply(step: ReplicaStep, alsoWrite: () => void): void {
    const { transaction, box, players, tournaments, eraser, broadcaster } = this.deps;
    let are_views_outdated = true;
    try {
      are_views_outdated = transaction(() => {
        const is_shown = this.#write(step);
        alsoWrite();
        return is_shown;
      });
    } catch (error) {
      box.clearCache();
      players.clearCaches();
      tournaments.cache.unloadAll();
      throw error;
    } finally {
      if (are_views_outdated) broadcaster.recordsChanged();
    }
    if (!step.records.some(isErasure)) return eraser.scrubIfQuiet();
    eraser.scrubSoon();
    eraser.onAdopted();
  }

  /** Saves where the main box's clocks were, for a promotion, and sets this box's clocks by them. */
  setClocks(main_checkpoints: Record<string, Checkpoint>, age_ms: number): void {
    const { transaction, tournaments, checkpoints, time } = this.deps;
    transaction(() => {
      for (const [id, checkpoint] of Object.entries(main_checkpoints)) {
        const tournament = tournaments.find(id);
        if (tournament instanceof Refusal || checkpoint.seq > tournament.seq) continue;
        checkpoints.save(id, checkpoint);
        alignClock(tournament, checkpoint, time.now(), age_ms);
      }
    });
  }

  /** Writes a step's records and then its rows. Says whether the records change anything that a view may show. */
  #write({ rows, records }: ReplicaStep): boolean {
    const { record_copies, scrubber, tournaments, listings, money_lines, players, journal_writer, integrity } =
      this.deps;
    const redacted_ids = this.#tournamentsRedactedBy(records);
    const is_shown = record_copies.put(records);
    if (records.some(isErasure) || redacted_ids.length > 0) scrubber.schedule();
    tournaments.cache.reload(redacted_ids);
    for (const tournament of redacted_ids.map((id) => accepted(tournaments.find(id)))) {
      listings.projectState(tournament);
      money_lines.renameRake(tournament);
    }
    if (is_shown) players.clearCaches();
    const created = new Map<string, Tournament>();
    journal_writer.appendCopies(rows, (id, action) => this.#applyAction(id, action, created));
    assert(!integrity.endsInsideTransaction(), 'a replica takes in whole transactions');
    return is_shown;
  }

  /** Gives the tournaments whose free text these records change, which only an erasure does. */
  #tournamentsRedactedBy(records: RecordCopy[]): string[] {
    const { record_copies } = this.deps;
    const changed = records.filter(
      (copy) => copy.kind === 'texts' && copy.row?.tournament_id && record_copies.wouldChange(copy),
    );
    return [...new Set(changed.map(({ row }) => String(row?.tournament_id)))];
  }

  /** `created` has the tournaments that begin in this step. Nobody can be watching those, so they are not kept in memory. */
  #applyAction(id: string, action: Action, created: Map<string, Tournament>): AppliedAction {
    const { tournaments, time, commit_hooks, broadcastAction } = this.deps;
    if (action.seq === 1 || created.has(id)) {
      const applied = applyAction(created.get(id), action, 0);
      created.set(id, applied.tournament);
      return applied;
    }
    const tournament = accepted(tournaments.find(id));
    const now = time.now();
    const reading_before = readingAt(tournament, now);
    const applied = applyAction(tournament, action, now.instant_ms);
    const committed = committedAction(tournament, action, reading_before);
    commit_hooks.afterCommit(() => broadcastAction(committed));
    return applied;
  }
}
