import type { Store } from '../store/store.ts';
import { BackupReminder } from './backups/backup-reminder.ts';
import type { Books } from './books.ts';
import { Authority } from './box/authority.ts';
import { Disk } from './box/disk.ts';
import { Revision } from './box/revision.ts';
import type { Broadcaster } from './core/broadcaster.ts';
import type { SystemServices } from './core/system-services.ts';
import type { RunInTransaction } from './core/transaction.ts';
import type { PlayerEraser } from './erasure/player-eraser.ts';
import type { Players } from './players/players.ts';
import { ReplicaWriter } from './replication/replica-writer.ts';
import { ReplicationStatus } from './replication/replication-status.ts';
import { UnsentActions } from './replication/unsent-actions.ts';
import type { Settings } from './settings/settings.ts';
import type { CommittedAction } from './tournaments/committed-action.ts';
import type { TournamentViews } from './tournaments/tournament-views.ts';
import type { Tournaments } from './tournaments/tournaments.ts';

interface StorageDeps {
  settings: Settings;
  players: Players;
  tournaments: Tournaments;
  views: TournamentViews;
  books: Books;
  eraser: PlayerEraser;
  transaction: RunInTransaction;
  broadcaster: Broadcaster;
  system: SystemServices;
  broadcastAction: (committed: CommittedAction) => void;
}

/** Storage is the box's data folder, and its copies in backups and on replicas. Like `Venue`, this class only wires its modules together. */
export class Storage {
  readonly disk: Disk;
  readonly authority: Authority;
  readonly revision: Revision;
  readonly replication: ReplicationStatus;
  readonly backup_reminder: BackupReminder;
  readonly unsent_actions: UnsentActions;
  readonly replica_writer: ReplicaWriter;

  constructor(store: Store, deps: StorageDeps) {
    const { settings, players, tournaments, views, books, eraser, transaction, broadcaster, system } = deps;
    const { time } = system;
    const { journal, journal_writer, commit_hooks, listings, box } = store;
    this.revision = new Revision({ journal, record_copies: store.record_copies });
    this.disk = new Disk({ folder: store.folder, file: store.file });
    this.authority = new Authority({ authority_record: store.authority, box, transaction });
    this.replication = new ReplicationStatus({ box });
    this.unsent_actions = new UnsentActions({
      box,
      journal,
      journal_copies: store.journal_copies,
      operator_records: store.operators,
      players,
      tournaments,
      views,
      venue_actions: books.actions,
      settings,
    });
    this.backup_reminder = new BackupReminder({
      folder: store.folder,
      journal_dates: store.journal_dates,
      listings,
      replication: this.replication,
      time,
    });
    this.replica_writer = new ReplicaWriter({
      journal_writer,
      record_copies: store.record_copies,
      listings,
      money_lines: store.money_lines,
      checkpoints: store.checkpoints,
      box,
      scrubber: store.scrubber,
      integrity: store.integrity,
      transaction,
      commit_hooks,
      players,
      tournaments,
      eraser,
      broadcaster,
      time,
      broadcastAction: deps.broadcastAction,
    });
  }
}
