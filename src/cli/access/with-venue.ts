import { accepted } from '../../rules/core/refusal.ts';
import { Store } from '../../store/store.ts';
import type { WriteOrigin } from '../../venue/core/requests.ts';
import { REAL_SYSTEM } from '../../venue/core/system-services.ts';
import { Venue } from '../../venue/venue.ts';

/** Opens the venue without the folder's lock, since an owner who is locked out, or robbed of a backup, must not have to stop the clocks. */
export async function withVenue(
  folder: string,
  work: (venue: Venue, origin: WriteOrigin) => string | Promise<string>,
): Promise<void> {
  const store = new Store(folder);
  try {
    const venue = new Venue(store, REAL_SYSTEM);
    accepted(venue.storage.replication.requireMain());
    console.log(await work(venue, { action_id: REAL_SYSTEM.newId(), operator_id: null }));
  } finally {
    store.close();
  }
}
