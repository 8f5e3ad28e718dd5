import { z } from 'zod';
import { nameWords, searchWords } from '../rules/names.ts';
import { invalid, notFound, type Refusal } from '../rules/refusal.ts';
import { Name } from '../rules/units.ts';
import type { RecordEvent } from '../store/journal.ts';
import type { PlayerRow } from '../store/players.ts';
import type { Backstage } from './backstage.ts';
import type { Origin } from './requests.ts';

const Contact = z.string().trim().max(254).nullable().optional();

export const NewPlayer = z.strictObject({ name: Name, email: Contact, phone: Contact });
export type NewPlayer = z.infer<typeof NewPlayer>;

/** Everyone who has ever played here. Tournaments know them by id alone. */
export class Players {
  /** A view asks for every name in the field after every action. */
  readonly #names = new Map<string, string>();

  /** Draws ask about every player, and few have an answer. It is read again after each change. */
  #kept_apart: Map<string, string[]> | null = null;

  constructor(private readonly backstage: Backstage) {}

  nameOf(id: string): string | undefined {
    const name = this.#names.get(id) ?? this.backstage.store.players.find(id)?.name;
    if (name !== undefined) this.#names.set(id, name);
    return name;
  }

  keptFrom(id: string): readonly string[] {
    this.#kept_apart ??= new Map(
      [...Map.groupBy(this.backstage.store.players.keptApart(), ({ player_id }) => player_id)].map(
        ([player_id, pairs]) => [player_id, pairs.map(({ other_id }) => other_id)],
      ),
    );
    return this.#kept_apart.get(id) ?? [];
  }

  /** Replaces the list of those whom a player is kept apart from, in every tournament. */
  keepApart(origin: Origin, id: string, other_ids: string[]): RecordEvent | Refusal {
    const { requests, store } = this.backstage;
    const outcome = requests.changeRecord({ ...origin, command: 'player/keep-apart', input: [id, other_ids] }, () => {
      if ([id, ...other_ids].some((one) => this.nameOf(one) === undefined)) return notFound('player');
      if (other_ids.includes(id)) return invalid('player_ids', 'A player cannot be kept apart from themselves.');
      store.players.keepApart(id, other_ids);
      this.#kept_apart = null;
      return { type: 'player.changed', id, fields: ['kept_apart'] };
    });
    this.backstage.audience.recordsChanged();
    return outcome;
  }

  search(query: string, limit: number, offset: number): PlayerRow[] {
    const { players } = this.backstage.store;
    if (query.trim() === '') return players.page(limit, offset);
    const starts = searchWords(query);
    return starts.length > 0 ? players.search(starts, limit, offset) : [];
  }

  add(origin: Origin, player: NewPlayer): RecordEvent | Refusal {
    const { requests, newId } = this.backstage;
    return requests.changeRecord({ ...origin, command: 'player/add', input: player }, () => {
      const id = newId();
      this.#save({ id, email: null, phone: null, ...player });
      return { type: 'player.added', id, fields: Object.keys(player) };
    });
  }

  change(origin: Origin, id: string, changes: Partial<NewPlayer>): RecordEvent | Refusal {
    const { requests, store } = this.backstage;
    const outcome = requests.changeRecord({ ...origin, command: 'player/change', input: [id, changes] }, () => {
      const player = store.players.find(id);
      if (!player) return notFound('player');
      this.#save({ ...player, ...changes });
      return { type: 'player.changed', id, fields: Object.keys(changes) };
    });
    this.backstage.audience.recordsChanged();
    return outcome;
  }

  #save(player: PlayerRow): void {
    this.backstage.store.players.save(player, nameWords(player.name));
    this.#names.delete(player.id);
  }
}
