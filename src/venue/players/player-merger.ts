import { MAX_PLAYER_NOTES_LENGTH } from '../../rules/core/limits.ts';
import { accepted, notFound, Refusal, refuse, unlessGivenUp } from '../../rules/core/refusal.ts';
import { recordsAfterUndoingMerge } from '../../rules/journal/undo-merge.ts';
import { mergeDetails, type MergedDetails } from '../../rules/players/merge-details.ts';
import type { RecordEvent } from '../../store/journal/journal.ts';
import type { PlayerRecord, PlayerRecords } from '../../store/records/players.ts';
import type { WriteOrigin } from '../core/requests.ts';
import { PLAYER_ERASED, type Players } from './players.ts';

interface MergePlan extends Omit<MergedDetails, 'details'> {
  /** This record is merged away. */
  gone: PlayerRecord;
  kept: PlayerRecord;
  /** This is the kept record as the merge leaves it. */
  joined: PlayerRecord;
}

/** An event of several days must know when two of its entrants are one player, who carries one stack. */
export interface MergedInEvents {
  canJoin(tournament_id: string, one_ids: readonly string[], other_ids: readonly string[]): boolean;
  followPlayers(player_ids: readonly string[]): Refusal | null;
}

interface PlayerMergerDeps {
  events: () => MergedInEvents;
  player_records: PlayerRecords;
  players: Players;
}

/**
 * Makes one player of two records. The old id becomes an alias, resolved on reading, so no journal changes but that of a
 * final day.
 */
export class PlayerMerger {
  constructor(private readonly deps: PlayerMergerDeps) {}

  /** Works out what the kept record would hold after a merge, and changes nothing. */
  plan(id: string, into_id: string): MergePlan | Refusal {
    const gone = this.deps.players.find(id);
    const kept = this.deps.players.find(into_id);
    if (!gone || !kept) return notFound('player');
    const refusal = this.requireMergeable(gone, kept);
    if (refusal) return refusal;
    const { details, taken, spare } = mergeDetails(kept, gone);
    if ((details.notes ?? '').length > MAX_PLAYER_NOTES_LENGTH) return refuse('notes_too_long');
    // "Guest 12" is only a placeholder, so a real name replaces it.
    const named = kept.state === 'unnamed' && gone.state === 'named' && { name: gone.name, state: gone.state };
    return { gone, kept, joined: { ...kept, ...details, ...named }, taken, spare };
  }

  merge(origin: WriteOrigin, id: string, into_id: string): RecordEvent | Refusal {
    const { player_records, players } = this.deps;
    return this.#amend(origin, 'player/merge', into_id, [id, into_id], () => {
      const plan = this.plan(id, into_id);
      if (plan instanceof Refusal) return plan;
      const { gone, kept, joined, taken } = plan;
      const [own_ids, apart_ids] = [this.#apartFrom(kept.id), this.#apartFrom(gone.id)];
      const gained_apart_ids = apart_ids.filter((one) => !own_ids.includes(one));
      player_records.keepApart(gone.id, []);
      player_records.keepApart(kept.id, [...own_ids, ...gained_apart_ids]);
      for (const record of [gone, ...player_records.mergedInto(gone.id)])
        players.save({ ...record, state: 'merged', merged_into: kept.id });
      players.save(joined);
      const guest_number = joined.state === kept.state ? null : Number(kept.name.split(' ').at(-1));
      const merge = { taken, guest_number, was_unnamed: gone.state === 'unnamed', apart_ids, gained_apart_ids };
      return { type: 'player.changed', id: kept.id, fields: ['merged'], player_ids: [gone.id], merge };
    });
  }

  /** Makes a merged record a player again, with its own details and tournaments. Merging it again undoes this. */
  unmerge(origin: WriteOrigin, id: string): RecordEvent | Refusal {
    const { player_records, players } = this.deps;
    return this.#amend(origin, 'player/unmerge', id, id, () => {
      const gone = player_records.find(id);
      const kept = players.find(id);
      if (!gone || !kept) return notFound('player');
      if (kept.state === 'erased') return PLAYER_ERASED;
      if (!gone.merged_into) return refuse('not_merged', { player: gone.name });
      const merges = player_records.lastMerges();
      /** Lists a merged record and each record that it was merged through on its way to the kept one. */
      const chainOf = (one: string): string[] =>
        one === kept.id ? [] : [one, ...chainOf(merges.get(one)?.id ?? kept.id)];
      const last = player_records.find(chainOf(id).at(-1) ?? id);
      if (last && last.id !== id) return refuse('merged_again', { player: gone.name, other: last.name });

      const note = merges.get(id)?.merge;
      const own_ids = this.#apartFrom(kept.id);
      const gained_ids = players.presentIds(note?.gained_apart_ids ?? []);
      // A pair that was ended since the merge stays ended.
      const apart_ids = players.presentIds(note?.apart_ids ?? []).filter((one) => own_ids.includes(one));
      for (const record of player_records.mergedInto(kept.id))
        if (record.id !== id && chainOf(record.id).includes(id)) players.save({ ...record, merged_into: id });
      for (const record of recordsAfterUndoingMerge(kept, gone, note)) players.save(record);
      player_records.keepApart(
        kept.id,
        own_ids.filter((one) => !gained_ids.includes(one)),
      );
      player_records.keepApart(id, apart_ids);
      return { type: 'player.changed', id, fields: ['unmerged'], player_ids: [kept.id] };
    });
  }

  requireMergeable(one: PlayerRecord, other: PlayerRecord): Refusal | null {
    if (one.id === other.id) return refuse('same_player');
    if (one.state === 'erased' || other.state === 'erased') return PLAYER_ERASED;
    const both = { player: one.name, other: other.name };
    if (this.deps.players.keptApartFrom(one.id).includes(other.id)) return refuse('kept_apart', both);
    const entered = new Set(this.deps.players.appearancesOf(one.id).map(({ tournament_id }) => tournament_id));
    const [one_ids, other_ids] = [this.deps.players.idsOf(one.id), this.deps.players.idsOf(other.id)];
    // A cancelled tournament has no results to confuse, and its entries can't be undone.
    const shared = this.deps.players
      .appearancesOf(other.id)
      .find(
        ({ tournament_id, status }) =>
          status !== 'cancelled' &&
          entered.has(tournament_id) &&
          !this.deps.events().canJoin(tournament_id, one_ids, other_ids),
      );
    if (!shared) return null;
    return refuse('played_together', { ...both, tournament: shared.name });
  }

  /** Makes a change to who is who, and gives it up if an event of that player can't follow it. */
  #amend(
    origin: WriteOrigin,
    command: string,
    player_id: string,
    input: unknown,
    change: () => RecordEvent | Refusal,
  ): RecordEvent | Refusal {
    const { players, events } = this.deps;
    return unlessGivenUp(() =>
      players.amend(origin, command, input, () => {
        const ids_before = players.idsOf(player_id);
        const event = accepted(change());
        accepted(events().followPlayers([...ids_before, ...players.idsOf(player_id)]));
        return event;
      }),
    );
  }

  #apartFrom(id: string): string[] {
    return this.deps.players.presentIds(this.deps.players.keptApartFrom(id));
  }
}
