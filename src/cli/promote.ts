import type { NatsSettings } from '../replication/connection.ts';
import { Follower } from '../replication/follower.ts';
import { Publisher } from '../replication/publisher.ts';
import { lockFolder } from '../store/folder.ts';
import { Store } from '../store/store.ts';
import { unsentActions } from '../venue/unsent.ts';
import { Venue } from '../venue/venue.ts';
import { REAL_WORLD } from '../venue/world.ts';
import { CommandError, existingFolder, readArguments } from './flags.ts';
import { NATS_FLAGS, readNats } from './nats.ts';

/** The room is waiting. What is not done by then, `felt serve --nats` does. */
const EACH_STEP_WITHIN_MS = 10_000;
const QUIET = { ...REAL_WORLD, log: () => undefined };

/** NATS may hold actions from after the replica was stopped. */
async function catchUp(store: Store, nats: NatsSettings): Promise<void> {
  const follower = new Follower(new Venue(store, QUIET), nats);
  await Promise.race([follower.readUp(), Bun.sleep(EACH_STEP_WITHIN_MS)]);
  follower.stop();
  if (await Promise.race([follower.ended, Bun.sleep(1)]))
    throw new CommandError(
      'Another box has been promoted since, and its history differs. Run felt replica here first.',
    );
}

async function tellNats(venue: Venue, nats: NatsSettings, address: string | null): Promise<boolean> {
  const publisher = new Publisher(venue, nats, () => address);
  await Promise.race([publisher.tried, Bun.sleep(EACH_STEP_WITHIN_MS)]);
  return publisher.finish(EACH_STEP_WITHIN_MS);
}

export async function promote(args: string[]): Promise<void> {
  const { flags } = readArguments(args, ['data', ...NATS_FLAGS]);
  const folder = existingFolder(flags.data);
  const unlock = lockFolder(folder);
  const store = new Store(folder);
  try {
    const { duty } = store.box;
    if (duty.role === 'main') throw new CommandError(`${folder} is the main box's folder already.`);
    const nats = readNats(flags) ?? (duty.role === 'replica' ? (duty.nats as NatsSettings) : null);
    if (nats && duty.role === 'replica') await catchUp(store, nats);
    if (store.journal.lastPosition() === 0) throw new CommandError(`${folder} has no copy of a venue yet.`);

    store.box.beginTerm(store.journal.lastPosition(), true);
    const venue = new Venue(store, QUIET);
    // Loading them pauses each clock at its last checkpoint.
    venue.tournaments.unfinished();
    const is_told = nats && (await tellNats(venue, nats, duty.role === 'replica' ? duty.address : null));
    const lost = venue.post.ifNotMain();
    if (lost) throw new CommandError(`Another box was promoted first. ${lost.detail}`);
    console.log(`${folder} is now the main box's folder, with its clocks paused. Start it with felt serve --nats URL.`);
    if (!is_told) console.log('The old box will be stopped only once this one has reached NATS. Keep it switched off.');
  } finally {
    store.close();
    unlock();
  }
  process.exit(0);
}

export function unsent(args: string[]): void {
  const store = new Store(existingFolder(readArguments(args, ['data']).flags.data));
  try {
    if (store.box.duty.role !== 'replaced') throw new CommandError('This box has not been replaced.');
    console.log(JSON.stringify({ items: unsentActions(new Venue(store, QUIET)) }, null, 2));
  } finally {
    store.close();
  }
}
