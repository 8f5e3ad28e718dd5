import { present } from '../rules/assert.ts';
import { isSamePerson, likenessOf, spellingOf } from '../rules/players/likeness.ts';
import type { Member } from '../rules/players/member-list.ts';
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
    const isKnown = this.#sieveFor(members);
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

    const isKnown = this.#sieveFor(members);
    let count = 0;
    await inSlices(repeat ? [] : members, (slice) =>
      store.transaction(() => {
        const player_ids: string[] = [];
        for (const member of slice) {
          if (isKnown(member)) continue;
          const { name, nickname, email, phone, notes } = member;
          const id = member.id ?? newId();
          this.players.save({ id, name, nickname, email, phone, notes, state: 'named', merged_into: null });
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

  /** A test for those who are in the venue already, or higher up in the list. It is asked of each row in turn. */
  #sieveFor(members: Member[]): (member: Member) => boolean {
    const { players } = this.backstage.store;
    const listed_ids = new Set(members.map(({ id }) => id));
    const [taken_ids, taken] = [new Set<string>(), new Map<string, Member[]>()];
    return (member) => {
      if (member.id && (taken_ids.has(member.id) || players.find(member.id))) return true;
      const above = taken.get(spellingOf(member.name)) ?? [];
      // Namesakes whom an export lists under two ids are two people.
      const others = [...above, ...players.withLikeness(likenessOf(member.name))].filter(
        ({ id }) => !(member.id && id && listed_ids.has(id)),
      );
      if (others.some((other) => isSamePerson(other, member))) return true;
      taken.set(spellingOf(member.name), [...above, member]);
      if (member.id) taken_ids.add(member.id);
      return false;
    };
  }
}
