import { present } from '../rules/assert.ts';
import type { Member } from '../rules/players/member-list.ts';
import { sieveFor } from '../rules/players/sieve.ts';
import { Refusal } from '../rules/refusal.ts';
import type { Backstage } from './backstage.ts';
import type { Players } from './players.ts';
import type { Origin } from './requests.ts';
import { inSlices, rangesTo } from './slices.ts';

/** Brings in and takes out whole lists of players, in slices that never hold up a clock. */
export class PlayerLists {
  #last_import: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly backstage: Backstage,
    private readonly players: Players,
  ) {}

  /** The rows that an import would pass over. */
  async duplicateRows(members: Member[]): Promise<Set<number>> {
    const isKnown = sieveFor(members, this.backstage.store.players);
    const rows = new Set<number>();
    await inSlices(members, (slice) => {
      for (const member of slice) if (isKnown(member)) rows.add(member.row);
    });
    return rows;
  }

  /** Gives how many were added. Imports take turns, so a retry that overtakes its first try waits for that outcome. */
  import(origin: Origin, fingerprint: unknown, members: Member[]): Promise<number | Refusal> {
    const work = (): Promise<number | Refusal> => this.#import(origin, fingerprint, members);
    return (this.#last_import = this.#last_import.then(work, work));
  }

  async exportPages(): Promise<string[]> {
    const { player_index } = this.backstage.store;
    const pages: string[] = [];
    await inSlices(rangesTo(player_index.lastNumber(), 500), (ranges) => {
      for (const range of ranges) pages.push(player_index.cells(...range));
    });
    return pages;
  }

  /** Each slice commits by itself. If the power fails, the same file again passes over those and adds the rest. */
  async #import(origin: Origin, fingerprint: unknown, members: Member[]): Promise<number | Refusal> {
    const { requests, store, newId } = this.backstage;
    const request = { ...origin, command: 'player/import', input: fingerprint };
    const repeat = requests.findRepeat(request);
    if (repeat instanceof Refusal) return repeat;

    const isKnown = sieveFor(members, store.players);
    let count = 0;
    await inSlices(repeat ? [] : members, (slice) =>
      store.transaction(() => {
        const player_ids: string[] = [];
        for (const member of slice) {
          if (isKnown(member)) continue;
          const id = member.id ?? newId();
          this.players.enrol(id, member);
          player_ids.push(id);
        }
        if (player_ids.length === 0) return;
        count += player_ids.length;
        const part = { ...request, action_id: newId(), command: 'player/import-part' };
        requests.changeRecord(part, () => ({ type: 'import.changed', id: origin.action_id, fields: [], player_ids }));
      }),
    );
    const done = requests.changeRecord(request, () => ({
      type: 'import.added',
      id: origin.action_id,
      fields: [],
      count,
    }));
    return done instanceof Refusal ? done : present(done.count, 'the count of an import');
  }
}
