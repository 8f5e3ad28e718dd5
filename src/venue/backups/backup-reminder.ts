import { DAY_MS } from '../../rules/core/durations.ts';
import { message, type Message } from '../../rules/core/message.ts';
import { positionOfOffBoxBackup } from '../../store/backups/off-box-backup.ts';
import type { JournalDates } from '../../store/journal/journal-dates.ts';
import type { Listings } from '../../store/projections/listings.ts';
import { EARLIEST_DATE_MS } from '../box/box-date.ts';
import type { Time } from '../core/system-services.ts';
import type { ReplicationStatus } from '../replication/replication-status.ts';

export const BACKUP_REMINDER_CODE = 'backup_not_taken_away';

const REMIND_AFTER_DAYS = 14;

interface BackupReminderDeps {
  folder: string;
  journal_dates: JournalDates;
  listings: Listings;
  replication: ReplicationStatus;
  time: Time;
}

/** Reminds an admin to download a backup, since those on the box would be lost with its disk. */
export class BackupReminder {
  constructor(private readonly deps: BackupReminderDeps) {}

  /**
   * Gives the reminder if one is due: after the first finished tournament if no backup has ever left the box, and
   * whenever a change has waited two weeks. A box whose standby is up to date needs none.
   */
  due(): { code: string; title: Message; detail: Message }[] {
    const { folder, journal_dates, listings, replication, time } = this.deps;
    if (replication.role !== 'main' || replication.link?.state.state === 'live') return [];
    const position = positionOfOffBoxBackup(folder);
    const since_ms = journal_dates.firstAfter(position, EARLIEST_DATE_MS);
    if (since_ms === null) return [];
    const days = Math.floor((time.now().at_ms - since_ms) / DAY_MS);
    const is_first_due = position === 0 && listings.idsWith(['completed']).length > 0;
    if (!is_first_due && days < REMIND_AFTER_DAYS) return [];
    const [title, detail] =
      position === 0
        ? [message('backup_reminder.never_title'), message('backup_reminder.never_detail')]
        : [message('backup_reminder.overdue_title'), message('backup_reminder.overdue_detail', { days })];
    return [{ code: BACKUP_REMINDER_CODE, title, detail }];
  }
}
