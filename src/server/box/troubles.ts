import { dirname } from 'node:path';
import type { ScheduledBackups } from '../../jobs/backups/scheduled-backups.ts';
import { isSame } from '../../rules/core/equality.ts';
import { message, sentences, verbatim, type Message } from '../../rules/core/message.ts';
import type { Disk } from '../../venue/box/disk.ts';
import type { ReplicationStatus } from '../../venue/replication/replication-status.ts';
import type { Venue } from '../../venue/venue.ts';

/** A trouble is something on the box that the staff should put right. */
interface Trouble {
  code: string;
  title: Message;
  detail: Message;
}

/** A link that is lost for less than this mends itself, and is not worth distracting a TD with. */
const LINK_GRACE_MS = 10_000;

function trouble(code: string, title: Message, detail: Message): Trouble {
  return { code, title, detail };
}

function replicationTroubles({ role, link, main_address }: ReplicationStatus): Trouble[] {
  if (role === 'replaced') {
    const detail = main_address
      ? message('trouble.replaced.detail_with_address', { address: main_address })
      : message('trouble.replaced.detail');
    return [trouble('replaced', message('trouble.replaced.title'), detail)];
  }
  const { state, behind_ms = 0, cause } = link?.state ?? {};
  if (state === 'live' || behind_ms < LINK_GRACE_MS) return [];
  if (state !== 'cut_off')
    return [trouble('nats_behind', message('trouble.nats_behind.title'), message('trouble.nats_behind.detail'))];
  const last_try = cause ? message('trouble.nats_cut_off.last_try', { cause }) : null;
  const detail = sentences(message(`trouble.nats_cut_off.${role}_detail`), last_try);
  return [trouble('nats_cut_off', message(`trouble.nats_cut_off.${role}_title`), detail)];
}

function diskTroubles({ is_low, was_file_saved_again, folder }: Disk): Trouble[] {
  return [
    is_low && trouble('disk_low', message('trouble.disk_low.title'), message('trouble.disk_low.detail')),
    was_file_saved_again &&
      trouble(
        'data_file_saved_again',
        message('trouble.data_file_saved_again.title'),
        message('trouble.data_file_saved_again.detail', { folder }),
      ),
  ].filter((one) => one !== false);
}

function backupTroubles({ faults: { own, second } }: ScheduledBackups): Trouble[] {
  return [
    own !== null && trouble('backup_failed', message('trouble.backup_failed.title'), own),
    second !== null &&
      !isSame(second, own) &&
      trouble('backup_failed', message('trouble.backup_failed.second_folder_title'), second),
  ].filter((one) => one !== false);
}

function erasureTroubles({ beyond_erasing }: ScheduledBackups): Trouble[] {
  if (beyond_erasing.length === 0) return [];
  const detail = message('trouble.beyond_erasing.detail', { folders: beyond_erasing.map(dirname) });
  return [trouble('beyond_erasing', message('trouble.beyond_erasing.title'), detail)];
}

function dateTroubles({ date, settings }: Venue, device_at_ms: number | null): Trouble[] {
  if (date.is_impossible)
    return [
      trouble('date_forgotten', message('trouble.date_forgotten.title'), message('trouble.date_forgotten.detail')),
    ];
  if (device_at_ms === null || !date.isDisputedBy(device_at_ms)) return [];
  const { locale, time_zone: timeZone } = settings.current;
  const dates = new Intl.DateTimeFormat(locale, { timeZone, dateStyle: 'medium', timeStyle: 'short' });
  const both = { box_date: dates.format(date.time.now().at_ms), device_date: dates.format(device_at_ms) };
  return [trouble('date_differs', message('trouble.date_differs.title'), message('trouble.date_differs.detail', both))];
}

/** Lists the box's troubles, the gravest first. `device_at_ms` is the asker's own clock, if it gave one. */
export function troublesOf(
  {
    venue,
    backups,
    guestPort,
  }: { venue: Venue; backups: ScheduledBackups; guestPort: () => { is_open: boolean } | null },
  device_at_ms: number | null = null,
): Trouble[] {
  const lost = venue.storage.disk.checkFile();
  // The other checks read the data file, so they are left out when it is lost.
  if (lost !== null) return [trouble('data_file_lost', message('trouble.data_file_lost.title'), verbatim(lost))];
  return [
    ...replicationTroubles(venue.storage.replication),
    ...diskTroubles(venue.storage.disk),
    ...backupTroubles(backups),
    ...(guestPort()?.is_open === false
      ? [
          trouble(
            'guest_port_down',
            message('trouble.guest_port_down.title'),
            message('trouble.guest_port_down.detail'),
          ),
        ]
      : []),
    ...erasureTroubles(backups),
    ...(venue.storage.replication.role === 'main' ? dateTroubles(venue, device_at_ms) : []),
    // A second folder gets every backup, and has a trouble of its own when it doesn't, so no reminder is needed.
    ...(backups.has_second_folder ? [] : venue.storage.backup_reminder.due()),
  ];
}
