import type { NatsSettings } from '../replication/nats/connection.ts';
import { Follower } from '../replication/replica/follower.ts';
import { VERSION } from '../server/box/version.ts';
import { FolderLock } from '../store/files/folder-lock.ts';
import { saveNatsSettings } from '../store/files/nats-file.ts';
import { resetDataFile } from '../store/reset-data-file.ts';
import { Store } from '../store/store.ts';
import { REAL_SYSTEM, TERMINAL } from '../venue/core/system-services.ts';
import { Venue } from '../venue/venue.ts';
import { CommandError, dataFolder, readArguments } from './flags.ts';
import { replicaGreeting } from './greeting.ts';
import { listen, LISTENING_FLAGS, readListening } from './listen.ts';
import { NATS_FLAGS, readNats } from './nats.ts';
import { untilStopped } from './signals.ts';

/** Opens a new folder, a replica's or a replaced box's. It refuses the main box's, whose data would be put aside. */
function openAsReplica(folder: string, lock: FolderLock, nats: NatsSettings, venue_id: string | undefined): Store {
  const store = new Store(folder, lock);
  const { box, journal } = store;
  if (journal.lastPosition() > 0 && box.state.role === 'main')
    throw new CommandError(`${folder} holds a main box's data. Give the replica a folder of its own with --data.`);
  if (journal.lastPosition() > 0 && venue_id !== undefined && venue_id !== box.venue_id)
    throw new CommandError(`${folder} holds the venue ${box.venue_id}. Choose another folder with --data.`);
  const blank = { role: 'replica', term: null, records_version: 0, main_address: null, address: null } as const;
  if (box.state.role !== 'replica') box.state = blank;
  saveNatsSettings(folder, nats);
  return store;
}

export async function replica(args: string[]): Promise<void> {
  const { flags } = readArguments(args, ['data', 'venue', ...LISTENING_FLAGS, ...NATS_FLAGS]);
  const [folder, nats, listening] = [dataFolder(flags.data), readNats(flags), readListening(flags)];
  if (!nats) throw new CommandError('Use: felt replica --nats URL');
  const stopped = untilStopped();
  const lock = new FolderLock(folder);

  for (let venue_id = flags.venue; ;) {
    const store = openAsReplica(folder, lock, nats, venue_id);
    const venue = new Venue(store, REAL_SYSTEM);
    const server = await listen(venue, listening);
    const { address, stop } = server;
    listening.port = server.port;
    listening.tls_port = server.https?.port ?? 'none';
    if (store.box.state.role === 'replica') store.box.state = { ...store.box.state, address };
    const follower = (venue.storage.replication.link = new Follower(venue, store, nats, venue_id));
    REAL_SYSTEM.log('info', 'Started as a replica', { version: VERSION, address, folder });
    TERMINAL.print(replicaGreeting(venue, server));
    server.onMoved(() => TERMINAL.print(`\nFelt's address has changed.\n${replicaGreeting(venue, server)}`));

    const ending = await Promise.race([stopped, follower.ended]);
    follower.stop();
    await stop();
    venue_id = store.box.venue_id;
    store.close();
    if (ending === null || typeof ending === 'string') break;
    if ('choices' in ending)
      throw new CommandError(
        `NATS has several venues: ${ending.choices.join(', ')}. Name one with --venue. Each main box shows its id under Status.`,
      );
    // The old file is kept, since it may be the only copy of actions that the new main box never had.
    const kept_in = resetDataFile(folder);
    REAL_SYSTEM.log('warn', 'The main box has another history, so the copy starts again', { kept_in });
  }
  lock.release();
  REAL_SYSTEM.log('info', 'Stopped');
}
