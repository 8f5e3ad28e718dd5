import { MAX_PLAYER_NOTES_LENGTH } from '../rules/limits.ts';
import { notFound, Refusal } from '../rules/refusal.ts';
import type { RecordEvent } from '../store/journal.ts';
import type { Lookalikes } from '../store/player-index.ts';
import type { PlayerRow } from '../store/players.ts';
import type { Backstage } from './backstage.ts';
import { ERASED, type Players } from './players.ts';
import type { Origin } from './requests.ts';
import { inSlices, rangesTo } from './slices.ts';

const MOST_SUGGESTED = 100;

interface Suggestion {
  players: PlayerRow[];
  reason: Lookalikes['reason'];
}

/** Makes one player of two records. No journal changes: the old id becomes an alias, which is resolved on reading. */
export class Merging {
  constructor(
    private readonly backstage: Backstage,
    private readonly players: Players,
  ) {}

  /** Only pairs that could be merged. */
  async suggestions(): Promise<Suggestion[]> {
    const { player_index } = this.backstage.store;
    const found = new Map<string, Suggestion>();
    await inSlices(rangesTo(player_index.lastNumber(), 100), (ranges) => {
      for (const range of ranges) {
        for (const { id, other_id, reason } of found.size < MOST_SUGGESTED ? player_index.lookalikes(...range) : []) {
          const one = this.players.find(id);
          const other = this.players.find(other_id);
          const key = id + other_id;
          if (one && other && !found.has(key) && !this.#objection(one, other))
            found.set(key, { players: [one, other], reason });
        }
      }
    });
    return [...found.values()].slice(0, MOST_SUGGESTED);
  }

  merge(origin: Origin, id: string, into_id: string): RecordEvent | Refusal {
    const { players } = this;
    const records = this.backstage.store.players;
    return players.amend(origin, 'player/merge', [id, into_id], () => {
      const gone = players.find(id);
      const kept = players.find(into_id);
      if (!gone || !kept) return notFound('player');
      const objection = this.#objection(gone, kept);
      if (objection) return objection;
      const notes = [...new Set([kept.notes, gone.notes])].filter(Boolean).join('\n') || null;
      if (notes && notes.length > MAX_PLAYER_NOTES_LENGTH)
        return new Refusal('notes_too_long', 'Their notes are too long to join. Shorten them first.');

      const apart = players.presentIds([...players.keptFrom(kept.id), ...players.keptFrom(gone.id)]);
      records.keepApart(gone.id, []);
      records.keepApart(kept.id, apart);
      for (const row of [gone, ...records.mergedInto(gone.id)])
        players.save({ ...row, state: 'merged', merged_into: kept.id });
      players.save({
        ...kept,
        // "Guest 12" only stands in for a name.
        ...(kept.state === 'unnamed' && gone.state === 'named' && { name: gone.name, state: gone.state }),
        nickname: kept.nickname || gone.nickname,
        email: kept.email || gone.email,
        phone: kept.phone || gone.phone,
        notes,
      });
      return { type: 'player.changed', id: kept.id, fields: ['merged'], player_ids: [gone.id] };
    });
  }

  #objection(one: PlayerRow, other: PlayerRow): Refusal | null {
    if (one.id === other.id) return new Refusal('same_player', 'Those are one player already.');
    if (one.state === 'erased' || other.state === 'erased') return ERASED;
    const both = `${one.name} and ${other.name}`;
    if (this.players.keptFrom(one.id).includes(other.id))
      return new Refusal('kept_apart', `${both} are kept apart, as two people. If they are one, end that first.`);
    const entered = new Set(this.players.appearancesOf(one.id).map(({ tournament_id }) => tournament_id));
    const shared = this.players.appearancesOf(other.id).find(({ tournament_id }) => entered.has(tournament_id));
    if (!shared) return null;
    return new Refusal(
      'played_together',
      `${both} both entered ${shared.name}. If one entry was a mistake, undo it first.`,
    );
  }
}
