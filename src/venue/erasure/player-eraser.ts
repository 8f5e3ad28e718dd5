import { notFound, Refusal } from '../../rules/core/refusal.ts';
import { NO_DETAILS } from '../../rules/players/details.ts';
import type { Erasures } from '../../store/erasure/erasures.ts';
import type { Scrubber } from '../../store/erasure/scrubber.ts';
import type { RecordEvent } from '../../store/journal/journal.ts';
import type { BoxRecord } from '../../store/records/box.ts';
import type { Broadcaster } from '../core/broadcaster.ts';
import type { WriteOrigin, Requests } from '../core/requests.ts';
import { attempt, type SystemServices } from '../core/system-services.ts';
import type { RunInTransaction } from '../core/transaction.ts';
import type { Players } from '../players/players.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';

/** A data file up to this size can be rewritten between two ticks. */
const SMALL_FILE_BYTES = 2 * 1024 * 1024;

interface PlayerEraserDeps {
  erasures: Erasures;
  scrubber: Scrubber;
  box: BoxRecord;
  transaction: RunInTransaction;
  requests: Requests;
  players: Players;
  tournaments: Tournaments;
  broadcaster: Broadcaster;
  newId: () => string;
  report: SystemServices['report'];
}

/**
 * Erases who a player was, from their record and from all free text. Their id stays, and so do their results and money.
 */
export class PlayerEraser {
  /** This is called once another box's erasure has been made here, so that this box's backups can be erased too. */
  onAdopted: () => void = () => undefined;

  constructor(private readonly deps: PlayerEraserDeps) {}

  erase(origin: WriteOrigin, id: string): RecordEvent | Refusal {
    return this.#erase(origin, id, this.deps.players.find(id) ? this.deps.players.idsOf(id) : []);
  }

  /** Repeats erasures that another box of the venue has made, for each player whom this box still knows. */
  adopt(ids: readonly string[]): void {
    const { erasures, box, transaction, newId } = this.deps;
    const unerased_ids = erasures.unerased(ids);
    if (unerased_ids.length === 0) return;
    if (box.state.role === 'main') {
      // Only the records that are named are erased, since this box may have one of them merged with somebody else's.
      for (const [id, own_ids] of Map.groupBy(unerased_ids, (one) => this.deps.players.find(one)?.id ?? one))
        this.#erase({ action_id: newId(), operator_id: null }, id, own_ids);
    } else {
      // Only the main box writes to the journal.
      this.#refresh(transaction(() => erasures.erase(unerased_ids)));
    }
    this.onAdopted();
  }

  /** Rewrites the file to clear erased details from it, unless a clock is running, which that could hold up. */
  scrubIfQuiet(): void {
    if (!this.deps.tournaments.loaded.some(({ clock }) => clock.reading.state === 'running')) this.#scrub();
  }

  /** Rewrites a small file at once, even if a clock is running. A large one waits as in `scrubIfQuiet`. */
  scrubSoon(): void {
    if (this.deps.scrubber.file_bytes <= SMALL_FILE_BYTES) this.#scrub();
    else this.scrubIfQuiet();
  }

  #erase(origin: WriteOrigin, asked_id: string, ids: string[]): RecordEvent | Refusal {
    const { erasures, requests } = this.deps;
    let redacted_tournament_ids: string[] = [];
    const outcome = requests.changeRecord({ ...origin, command: 'player/erase', input: asked_id }, () => {
      const [id] = ids;
      if (id === undefined) return notFound('player');
      redacted_tournament_ids = erasures.erase(ids);
      return { type: 'player.removed', id, fields: ['name', ...Object.keys(NO_DETAILS)] };
    });
    if (!(outcome instanceof Refusal)) this.#refresh(redacted_tournament_ids);
    return outcome;
  }

  /** Brings what is in memory, and on every screen, into line with an erasure that has been committed. */
  #refresh(redacted_tournament_ids: string[]): void {
    this.deps.tournaments.cache.reload(redacted_tournament_ids);
    this.deps.players.clearCaches();
    this.deps.broadcaster.recordsChanged();
    this.scrubSoon();
  }

  #scrub(): void {
    const { scrubber } = this.deps;
    attempt(this.deps, 'Could not clear erased details from the file', () => scrubber.is_due && scrubber.run());
  }
}
