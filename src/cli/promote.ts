import { inEnglish } from '../messages/server.ts';
import { Publisher } from '../replication/main/publisher.ts';
import type { NatsSettings } from '../replication/nats/connection.ts';
import { Follower } from '../replication/replica/follower.ts';
import { lockFolder } from '../store/files/folder-lock.ts';
import { forgetNatsSettings, readNatsSettings } from '../store/files/nats-file.ts';
import { Store } from '../store/store.ts';
import { REAL_SYSTEM } from '../venue/core/system-services.ts';
import { beginDatedReceiptBlock, beginReceiptBlock } from '../venue/receipts/receipt-blocks.ts';
import { Venue } from '../venue/venue.ts';
import { CommandError, existingFolder, readArguments } from './flags.ts';
import { NATS_FLAGS, readNats } from './nats.ts';

/** The players are waiting, so each step gets this long. `felt serve --nats` finishes whatever is left. */
const EACH_STEP_WITHIN_MS = 10_000;
const NATS_NOT_REACHED =
  'The old box will be stopped only once this one has reached NATS. Keep it switched off. Any actions that NATS has and this box lacks will be dropped.';
const SYSTEM_WITHOUT_LOG = { ...REAL_SYSTEM, log: () => undefined };

/** Reads the actions that NATS got after the replica was stopped. Any that it left would be lost, so it has no time limit. */
async function catchUp(store: Store, nats: NatsSettings): Promise<void> {
  const follower = new Follower(new Venue(store, SYSTEM_WITHOUT_LOG), store, nats);
  await follower.catchUp();
  follower.stop();
  if (await Promise.race([follower.ended, Bun.sleep(1)]))
    throw new CommandError(
      'Another box has been promoted since, and its history differs. Run felt replica here first.',
    );
}

/** Claims the stream in NATS for this box, and gives any warnings for the admin. */
async function claimStream(venue: Venue, store: Store, nats: NatsSettings, address: string | null): Promise<string[]> {
  const publisher = new Publisher(venue, store, nats, () => address);
  await Promise.race([publisher.linked_or_unreachable, Bun.sleep(EACH_STEP_WITHIN_MS)]);
  const is_finished = await publisher.finish(EACH_STEP_WITHIN_MS);
  const dropped = `Actions that NATS had and this box lacks: ${publisher.dropped}. Enter them again; the old box lists them.`;
  return [...(publisher.dropped > 0 ? [dropped] : []), ...(is_finished ? [] : [NATS_NOT_REACHED])];
}

export async function promote(args: string[]): Promise<void> {
  const { flags } = readArguments(args, ['data', ...NATS_FLAGS]);
  const folder = existingFolder(flags.data);
  const unlock = lockFolder(folder);
  const store = new Store(folder);
  try {
    const { state } = store.box;
    if (state.role === 'main') throw new CommandError(`${folder} is the main box's folder already.`);
    const nats =
      readNats(flags) ?? (state.role === 'replica' ? (readNatsSettings(folder) as NatsSettings | null) : null);
    if (nats && state.role === 'replica') await catchUp(store, nats);
    if (store.journal.lastPosition() === 0) throw new CommandError(`${folder} has no copy of a venue yet.`);

    store.transaction(() => {
      store.box.beginTerm(store.journal.lastPosition(), true);
      // The box that replaced this one began its own block from the same numbers.
      if (state.role === 'replaced') beginDatedReceiptBlock(store, REAL_SYSTEM);
      else beginReceiptBlock(store, REAL_SYSTEM);
    });
    const venue = new Venue(store, SYSTEM_WITHOUT_LOG);
    // Loading the tournaments pauses each clock at its last checkpoint.
    venue.tournaments.inTheRoom();
    const warnings = nats
      ? await claimStream(venue, store, nats, state.role === 'replica' ? state.address : null)
      : [NATS_NOT_REACHED];
    forgetNatsSettings(folder);
    const not_main = venue.storage.replication.requireMain();
    if (not_main) throw new CommandError(`Another box was promoted first. ${inEnglish(not_main.message)}`);
    console.log(`${folder} is now the main box's folder, with its clocks paused. Start it with felt serve --nats URL.`);
    for (const warning of warnings) console.log(warning);
  } finally {
    store.close();
    unlock();
  }
}
