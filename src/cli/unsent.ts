import { Store } from '../store/store.ts';
import { REAL_SYSTEM } from '../venue/core/system-services.ts';
import { Venue } from '../venue/venue.ts';
import { CommandError, existingFolder, readArguments } from './flags.ts';

export function unsent(args: string[]): void {
  const store = new Store(existingFolder(readArguments(args, ['data']).flags.data));
  try {
    if (store.box.state.role !== 'replaced') throw new CommandError('This box has not been replaced.');
    console.log(
      JSON.stringify(
        { items: new Venue(store, { ...REAL_SYSTEM, log: () => undefined }).storage.unsent_actions.all() },
        null,
        2,
      ),
    );
  } finally {
    store.close();
  }
}
