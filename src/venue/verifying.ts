import { isSame } from '../rules/same.ts';
import { replay } from '../rules/tournament/evolve.ts';
import { checkInvariants } from '../rules/tournament/invariants.ts';
import { listingOf } from '../rules/tournament/views/listing.ts';
import type { Store } from '../store/store.ts';

export interface Verdict {
  tournaments: number;
  actions: number;
  faults: string[];
}

function faultIn(store: Store, id: string): string | null {
  try {
    const [first, ...rest] = store.journal.actionsOf(id);
    if (!first || [first, ...rest].some(({ seq }, index) => seq !== index + 1)) return 'an action is missing';
    const tournament = replay([first, ...rest], 0);
    checkInvariants(tournament);
    const { status, field_size, prize_pool, winner_id } = listingOf(tournament);
    const is_listed = isSame(store.soundness.listed(id), { status, field_size, prize_pool, winner_id });
    return is_listed ? null : 'its line in the list differs from its journal';
  } catch (error) {
    return (error as Error).message;
  }
}

/** Replays every tournament from its journal, and holds it to the invariants. It writes nothing. */
export function verify(store: Store): Verdict {
  const ids = store.soundness.tournamentIds();
  const faults = ids.flatMap((id) => {
    const fault = faultIn(store, id);
    return fault === null ? [] : `Tournament ${id}: ${fault}.`;
  });
  return {
    tournaments: ids.length,
    actions: store.journal.lastPosition(),
    faults: [...store.soundness.faults(), ...faults],
  };
}
