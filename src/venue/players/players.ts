import { MAX_KEPT_APART } from '../../rules/core/limits.ts';
import { message } from '../../rules/core/message.ts';
import { invalid, notFound, Refusal, refuse } from '../../rules/core/refusal.ts';
import { supersededFlightIds } from '../../rules/multi-day/superseded-flights.ts';
import { detailsIn, NO_DETAILS, type NewPlayer, type PlayerDetails } from '../../rules/players/details.ts';
import { namePartsAfterRename } from '../../rules/players/full-name.ts';
import { guestName } from '../../rules/players/merge-details.ts';
import { searchKeysOf } from '../../rules/players/search-keys.ts';
import type { RecordEvent } from '../../store/journal/journal.ts';
import type { AppearanceRecord, Appearances } from '../../store/projections/appearances.ts';
import type { PlayerRecord, PlayerRecords } from '../../store/records/players.ts';
import type { Broadcaster } from '../core/broadcaster.ts';
import type { WriteOrigin, Requests } from '../core/requests.ts';

export type { PlayerRecord };

export const PLAYER_ERASED = refuse('player_erased');

const ID_TAKEN = refuse('player_id_taken');

const NO_IDS: readonly string[] = [];

interface PlayersDeps {
  player_records: PlayerRecords;
  appearances: Appearances;
  requests: Requests;
  broadcaster: Broadcaster;
  newId: () => string;
}

/**
 * Keeps everyone who has ever played here. Tournaments know a player by id alone, and a merged player by any of their
 * ids.
 */
export class Players {
  /** This number goes up with each change, so that a cache can tell when it is out of date. */
  version = 0;

  /** Names are cached, because a view asks for every name in the field after every action. */
  readonly #names = new Map<string, string>();

  /** All the pairs are read at once and cached, because a draw asks about every player and few have any. */
  #kept_apart: Map<string, string[]> | null = null;

  constructor(private readonly deps: PlayersDeps) {}

  /** Finds the record that stands for an id now, after any merges. */
  find(id: string): PlayerRecord | null {
    const { player_records } = this.deps;
    const record = player_records.find(id);
    return record?.merged_into ? player_records.find(record.merged_into) : record;
  }

  /** Lists every id that a player has had, the present one first. */
  idsOf(id: string): string[] {
    const kept = this.find(id)?.id ?? id;
    return [kept, ...this.deps.player_records.mergedInto(kept).map((record) => record.id)];
  }

  /** Lists the records that have been merged into a player's. */
  mergedInto(id: string): PlayerRecord[] {
    return this.deps.player_records.mergedInto(id);
  }

  /** Lists the players who were never given a name, such as "Guest 12". */
  unnamedIds(): string[] {
    return this.deps.player_records.unnamedIds();
  }

  nameOf(id: string): string | undefined {
    const known = this.#names.get(id);
    if (known !== undefined) return known;
    const name = this.find(id)?.name;
    if (name !== undefined) this.#names.set(id, name);
    return name;
  }

  /** Gives the number that tells a player from a namesake. A guest or an erased player has none. */
  numberOf(id: string): number | null {
    return this.deps.player_records.numberOf(this.find(id)?.id ?? id);
  }

  /**
   * Lists each of a player's tournaments once. Cancelled ones are included, and two merged records may both be in one.
   */
  appearancesOf(id: string): AppearanceRecord[] {
    const all = this.deps.appearances.of(this.idsOf(id));
    return [...new Map(all.map((one) => [one.tournament_id, one])).values()];
  }

  /** Lists the same, but with each event of several days once. A flight's own place is no place in its event. */
  historyOf(id: string): AppearanceRecord[] {
    const superseded_ids = supersededFlightIds(this.deps.appearances.eventDaysOf(this.idsOf(id)));
    return this.appearancesOf(id)
      .filter(({ tournament_id }) => !superseded_ids.includes(tournament_id))
      .map((one) => (one.status === 'bagged' ? { ...one, place: null } : one));
  }

  /** Lists whom a player is kept apart from, under all of their ids, since a tournament may know them by an old one. */
  keptApartFrom(id: string): readonly string[] {
    this.#kept_apart ??= new Map(
      [...Map.groupBy(this.deps.player_records.keptApart(), ({ player_id }) => player_id)].flatMap(
        ([player_id, pairs]) => {
          const other_ids = pairs.flatMap(({ other_id }) => this.idsOf(other_id));
          return this.idsOf(player_id).map((own_id) => [own_id, other_ids] as const);
        },
      ),
    );
    return this.#kept_apart.get(id) ?? NO_IDS;
  }

  /** Replaces each id with that player's present one, and drops any repeats. */
  presentIds(ids: readonly string[]): string[] {
    return [...new Set(ids.map((id) => this.find(id)?.id ?? id))];
  }

  /** Replaces the list of those whom a player is kept apart from, in every tournament. */
  keepApart(origin: WriteOrigin, id: string, other_ids: string[]): RecordEvent | Refusal {
    return this.amend(origin, 'player/keep-apart', [id, other_ids], () => this.#saveApart(id, other_ids));
  }

  /** Keeps two players apart, or stops doing so, and leaves their other pairs as they are. */
  setApart(origin: WriteOrigin, id: string, other_id: string, is_apart: boolean): RecordEvent | Refusal {
    return this.amend(origin, 'player/set-apart', [id, other_id, is_apart], () => {
      const other = this.find(other_id);
      if (!other) return notFound('player');
      const rest = this.presentIds(this.keptApartFrom(id)).filter((one) => one !== other.id);
      if (is_apart && rest.length >= MAX_KEPT_APART) return refuse('too_many_apart', { limit: MAX_KEPT_APART });
      return this.#saveApart(id, is_apart ? [...rest, other.id] : rest);
    });
  }

  #saveApart(id: string, other_ids: string[]): RecordEvent | Refusal {
    const player = this.find(id);
    const others = this.presentIds(other_ids);
    if (!player || others.some((one) => !this.find(one))) return notFound('player');
    if (others.includes(player.id)) return invalid('player_ids', message('invalid.apart_from_self'));
    this.deps.player_records.keepApart(player.id, others);
    return { type: 'player.changed', id: player.id, fields: ['kept_apart'] };
  }

  /** A device that is offline chooses the id itself, so that it can go on to enter the player's buy-in and bust. */
  add(origin: WriteOrigin, input: NewPlayer & { id?: string }): RecordEvent | Refusal {
    const { player_records, requests, newId } = this.deps;
    return requests.changeRecord({ ...origin, command: 'player/add', input }, () => {
      const { id = newId(), ...player } = input;
      if (player_records.find(id)) return ID_TAKEN;
      this.enrol(id, { ...NO_DETAILS, ...player });
      return { type: 'player.added', id, fields: Object.keys(player) };
    });
  }

  addUnnamed(origin: WriteOrigin, chosen_id?: string): RecordEvent | Refusal {
    const { player_records, requests, newId } = this.deps;
    return requests.changeRecord({ ...origin, command: 'player/add-unnamed', input: chosen_id ?? null }, () => {
      const id = chosen_id ?? newId();
      if (player_records.find(id)) return ID_TAKEN;
      const name = guestName(player_records.takeGuestNumber());
      this.save({ id, name, ...NO_DETAILS, state: 'unnamed', merged_into: null });
      return { type: 'player.added', id, fields: [] };
    });
  }

  change(origin: WriteOrigin, id: string, changes: Partial<NewPlayer>): RecordEvent | Refusal {
    return this.amend(origin, 'player/change', [id, changes], () => {
      const player = this.find(id);
      if (!player) return notFound('player');
      if (player.state === 'erased') return PLAYER_ERASED;
      const is_renamed = (changes.name ?? player.name) !== player.name;
      const name_parts = namePartsAfterRename(player, changes.name ?? player.name);
      this.save({ ...player, ...name_parts, ...changes, state: is_renamed ? 'named' : player.state });
      return { type: 'player.changed', id: player.id, fields: Object.keys(changes) };
    });
  }

  /** Journals a change that tournaments may show, then clears the caches and tells the open screens. */
  amend(
    origin: WriteOrigin,
    command: string,
    input: unknown,
    change: () => RecordEvent | Refusal,
  ): RecordEvent | Refusal {
    const outcome = this.deps.requests.changeRecord({ ...origin, command, input }, change);
    if (outcome instanceof Refusal) return outcome;
    this.clearCaches();
    this.deps.broadcaster.recordsChanged();
    return outcome;
  }

  /** Whatever changes the records other than through `amend` must call this afterwards. */
  clearCaches(): void {
    this.#names.clear();
    this.#kept_apart = null;
    this.version += 1;
  }

  /** Saves a new player without journalling it, so call it only inside a journalled change. */
  enrol(id: string, details: PlayerDetails): void {
    this.save({ ...detailsIn(details), id, state: 'named', merged_into: null });
  }

  /**
   * Call this only inside a journalled change. A merged or erased record gets no search words, so no search finds it.
   */
  save(player: PlayerRecord): void {
    const keys = searchKeysOf(player);
    const hidden = { merged: { words: '' }, erased: { words: '', likeness: '' }, named: {}, unnamed: {} }[player.state];
    this.deps.player_records.save(player, { ...keys, ...hidden });
  }
}
