import type { Moment } from '../rules/clock/clock.ts';
import { Store } from '../store/store.ts';
import { REAL_SYSTEM, type SystemServices } from './core/system-services.ts';
import { Venue } from './venue.ts';

/**
 * Lets `work` read a folder's venue as it stands at one instant, from another thread than the clocks'. The file is closed
 * afterwards, since an open one would keep an erasure from emptying SQLite's log.
 */
export function withReadOnlyVenue<Result>(folder: string, now: Moment, work: (venue: Venue) => Result): Result {
  const system: SystemServices = {
    ...REAL_SYSTEM,
    time: { ...REAL_SYSTEM.time, now: () => now },
    report(_what, error) {
      throw error;
    },
  };
  const store = new Store(folder, undefined, { is_read_only: true });
  try {
    return store.snapshot(() => work(new Venue(store, system)));
  } finally {
    store.close();
  }
}
