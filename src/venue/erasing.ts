import { NO_DETAILS } from '../rules/players/details.ts';
import { notFound, type Refusal } from '../rules/refusal.ts';
import type { RecordEvent } from '../store/journal.ts';
import type { Backstage } from './backstage.ts';
import type { Players } from './players.ts';
import type { Origin } from './requests.ts';
import type { Tournaments } from './tournaments.ts';
import { attempt } from './world.ts';

const BLANK = { ...NO_DETAILS, name: 'Erased player', state: 'erased' } as const;
/** A file of this size is rewritten between two ticks. */
const QUICK_BYTES = 2 * 1024 * 1024;

/** Forgets who a player was. Their id stays, and with it their results and money. */
export class Erasing {
  constructor(
    private readonly backstage: Backstage,
    private readonly players: Players,
    private readonly tournaments: Tournaments,
  ) {}

  erase(origin: Origin, id: string): RecordEvent | Refusal {
    const { store } = this.backstage;
    const outcome = this.players.amend(origin, 'player/erase', id, () => {
      const player = this.players.find(id);
      if (!player) return notFound('player');
      for (const row of [player, ...store.players.mergedInto(player.id)]) this.players.save({ ...row, ...BLANK });
      store.players.keepApart(player.id, []);
      for (const own_id of this.players.idsOf(player.id)) store.leagues.forgetReasons(own_id);
      store.scrubbing.order();
      return { type: 'player.removed', id: player.id, fields: ['name', ...Object.keys(NO_DETAILS)] };
    });
    if (store.scrubbing.file_bytes <= QUICK_BYTES) this.#scrub();
    else this.scrubIfQuiet();
    return outcome;
  }

  /** Rewriting a large file would hold up the clocks, so it waits until none is running. */
  scrubIfQuiet(): void {
    if (!this.tournaments.loaded.some(({ clock }) => clock.reading.state === 'running')) this.#scrub();
  }

  #scrub(): void {
    const { scrubbing } = this.backstage.store;
    attempt(this.backstage, 'Could not clear erased details from the file', () => scrubbing.is_due && scrubbing.run());
  }
}
