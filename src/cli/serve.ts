import { resolve } from 'node:path';
import { VERSION } from '../server/box/version.ts';
import type { RunningServer } from '../server/server.ts';
import { throwIfRolledBack } from '../store/backups/rollback-check.ts';
import { FolderLock } from '../store/files/folder-lock.ts';
import { keepSpareDiskSpace } from '../store/files/spare-disk-space.ts';
import { Store } from '../store/store.ts';
import { REAL_SYSTEM, TERMINAL } from '../venue/core/system-services.ts';
import { Venue } from '../venue/venue.ts';
import { CommandError, dataFolder, readArguments } from './flags.ts';
import { mainGreeting } from './greeting.ts';
import { GUEST_FLAGS, readGuest } from './guest-flags.ts';
import { listen, LISTENING_FLAGS, readListening } from './listen.ts';
import { NATS_FLAGS, readNats } from './nats.ts';
import { readPushOrigins } from './push-flag.ts';
import { untilStopped } from './signals.ts';

const WAIT_FOR_NATS_MS = 2000;
/** The greeting waits this long for the second folder to be tried, and for the box's name. */
const WAIT_TO_GREET_MS = 3000;

/** Prints where Felt is, now and whenever that changes. */
async function greet(venue: Venue, server: RunningServer): Promise<void> {
  const too_late = Bun.sleep(WAIT_TO_GREET_MS).then(() => null);
  const fault = await Promise.race([server.second_folder_fault, too_late]);
  if (fault !== null) TERMINAL.print(`Backups cannot reach the second folder. ${fault}`);
  await Promise.race([server.name_settled, too_late]);
  TERMINAL.print(mainGreeting(venue, server));
  server.onMoved(() => TERMINAL.print(`\nFelt's address has changed.\n${mainGreeting(venue, server)}`));
}

export async function serve(args: string[]): Promise<void> {
  const { flags } = readArguments(args, [
    'data',
    'backup-dir',
    'push-origin',
    ...LISTENING_FLAGS,
    ...GUEST_FLAGS,
    ...NATS_FLAGS,
  ]);
  const folder = dataFolder(flags.data);
  const second_folder = flags['backup-dir'] ? resolve(flags['backup-dir']) : undefined;
  const in_the_room = readListening(flags);
  const guest = readGuest(flags, in_the_room);
  const push_origins = readPushOrigins(flags['push-origin'], guest?.public_url);
  const listening = { ...in_the_room, guest, push_origins, second_folder };
  const nats = readNats(flags);
  const stopped = untilStopped();
  const lock = new FolderLock(folder);
  keepSpareDiskSpace(folder);
  const store = new Store(folder, lock);
  if (store.box.state.role === 'replica')
    throw new CommandError(
      `${folder} is a replica's folder. Run felt replica on it, or felt promote to make it the main box.`,
    );
  throwIfRolledBack(folder);
  const venue = new Venue(store, REAL_SYSTEM);
  let server: RunningServer | null = null;
  const address = (): string | null => server?.addresses.best ?? null;
  const publisher =
    nats && new (await import('../replication/main/publisher.ts')).Publisher(venue, store, nats, address);
  venue.storage.replication.link = publisher;
  // A box that has been replaced should learn so before it takes its first action.
  if (publisher) await Promise.race([publisher.first_attempt, Bun.sleep(WAIT_FOR_NATS_MS)]);
  server = await listen(venue, listening);
  REAL_SYSTEM.log('info', 'Started', { version: VERSION, address: server.address, folder });
  await greet(venue, server);

  const signal = await stopped;
  await server.stop();
  await publisher?.finish(WAIT_FOR_NATS_MS);
  store.close();
  lock.release();
  REAL_SYSTEM.log('info', 'Stopped', { signal });
}
