import type { Clock, Moment } from '../../rules/clock/clock.ts';
import { forgetDerived } from '../../rules/core/derived.ts';
import { notFound, Refusal } from '../../rules/core/refusal.ts';
import { replay } from '../../rules/tournament/evolve.ts';
import { isOver, type Tournament } from '../../rules/tournament/tournament.ts';
import type { Journal } from '../../store/journal/journal.ts';
import type { CommitHooks } from '../../store/commit-hooks.ts';
import type { Broadcaster } from '../core/broadcaster.ts';
import { attempt, type SystemServices } from '../core/system-services.ts';

const KEEP_IDLE_MS = 60_000;
/** A journal of this size is a night of about 60 players, and is replayed in a few milliseconds. */
const SHORT_JOURNAL = { actions: 150, bytes: 100_000 };

/** Work that `withoutLongReplays` ran has asked for a large, finished tournament that is not in memory. */
export class LongReplayError extends Error {}

interface TournamentCacheDeps {
  journal: Journal;
  commit_hooks: CommitHooks;
  broadcaster: Broadcaster;
  system: SystemServices;
  takesWrites: () => boolean;
  /** Sets the clock of a tournament that has just been replayed, and whose journal leaves it running. */
  recoverClock: (tournament: Tournament) => void;
}

/** Names the other days that stay in memory with this one: a flight's final day, or an unfinished final day's flights. */
function daysKeptBy(tournament: Tournament | undefined): string[] {
  if (!tournament?.day) return [];
  if (tournament.day.part === 'flight') return [tournament.day.final_id];
  return isOver(tournament) ? [] : [...tournament.day.flights.keys()];
}

/** Replays tournaments from the journal as they are asked for, and keeps those that are in use in memory. */
export class TournamentCache {
  readonly #loaded = new Map<string, { tournament: Tournament; used_at_ms: number }>();
  #refuses_long_replays = false;

  constructor(private readonly deps: TournamentCacheDeps) {}

  get loaded(): Tournament[] {
    return [...this.#loaded.values()].map(({ tournament }) => tournament);
  }

  /** Runs `work`, which throws a `LongReplayError` instead of holding the thread for long. It ends at the first `await`. */
  withoutLongReplays<Value>(work: () => Value): Value {
    this.#refuses_long_replays = true;
    try {
      return work();
    } finally {
      this.#refuses_long_replays = false;
    }
  }

  /** Ends the refusal of long replays early, for the rest of the work that `withoutLongReplays` is running. */
  allowLongReplays(): void {
    this.#refuses_long_replays = false;
  }

  find(id: string): Tournament | Refusal {
    this.#throwIfLongReplay(id);
    const in_memory = this.#loaded.get(id)?.tournament;
    const tournament = in_memory ?? this.#load(id);
    if (!tournament) return notFound('tournament');
    this.#loaded.set(id, { tournament, used_at_ms: this.#now().instant_ms });
    if (!in_memory) this.#loadOtherDays(tournament);
    return tournament;
  }

  /** Gives the tournaments with these ids. One that fails to load is left out. */
  findAll(ids: readonly string[]): Tournament[] {
    const { system } = this.deps;
    return ids.flatMap((id) => {
      this.#throwIfLongReplay(id);
      const found = attempt(system, `Could not load tournament ${id}`, () => this.find(id));
      return !found || found instanceof Refusal ? [] : [found];
    });
  }

  /** Makes a tournament what its journal says again, after a transaction that changed it was rolled back. */
  restore(tournament: Tournament, clock: Clock): void {
    try {
      this.#replayInPlace(tournament, clock);
    } catch (error) {
      // A half-changed tournament must never be shown or built on, even at the cost of pausing its clock.
      this.#loaded.delete(tournament.id);
      this.deps.system.report(`Could not read tournament ${tournament.id} again`, error);
    }
  }

  /** Drops every tournament from memory. A running clock's anchor is lost, so a main box must never do this. */
  unloadAll(): void {
    this.#loaded.clear();
  }

  /** Replays those of these tournaments that are in memory, after an erasure has changed their text. Their clocks run on. */
  reload(ids: readonly string[]): void {
    for (const tournament of this.loaded)
      if (ids.includes(tournament.id)) this.#replayInPlace(tournament, tournament.clock);
  }

  /** Drops the tournaments that nobody has used lately. A running clock lives in memory, so its tournament always stays. */
  unloadIdle(): void {
    const kept_ids = new Set<string>();
    for (const [id, { tournament, used_at_ms }] of this.#loaded) {
      const is_idle = this.#now().instant_ms - used_at_ms > KEEP_IDLE_MS && !this.deps.broadcaster.isWatching(id);
      if (!is_idle || tournament.clock.reading.state === 'running') kept_ids.add(id);
    }
    // A set's loop also visits what is added to it, so a flight keeps its final day, and that keeps the other flights.
    for (const id of kept_ids)
      for (const other_id of daysKeptBy(this.#loaded.get(id)?.tournament)) kept_ids.add(other_id);
    for (const id of this.#loaded.keys()) if (!kept_ids.has(id)) this.#loaded.delete(id);
  }

  #now(): Moment {
    return this.deps.system.time.now();
  }

  /** One action may change every day of an event, and must not wait for replays in the middle of play. */
  #loadOtherDays(tournament: Tournament): void {
    if (!tournament.day || this.#refuses_long_replays || !this.deps.takesWrites()) return;
    this.findAll(daysKeptBy(tournament));
  }

  #throwIfLongReplay(id: string): void {
    if (!this.#refuses_long_replays || this.#loaded.has(id)) return;
    if (this.deps.journal.isFinishedAndLongerThan(id, SHORT_JOURNAL)) throw new LongReplayError();
  }

  #replay(id: string): Tournament | undefined {
    const [first, ...rest] = this.deps.journal.actionsOf(id);
    return first && replay([first, ...rest], this.#now().instant_ms);
  }

  /** The journal has everything but the clock's anchor, whose instant means something only to this process. */
  #replayInPlace(tournament: Tournament, clock: Clock): void {
    Object.assign(tournament, this.#replay(tournament.id), { clock });
    forgetDerived(tournament);
  }

  #load(id: string): Tournament | undefined {
    // What an open transaction has written, such as this tournament's whole journal, may yet be rolled back.
    this.deps.commit_hooks.onRollback(() => this.#loaded.delete(id));
    const tournament = this.#replay(id);
    if (tournament?.clock.reading.state === 'running') this.deps.recoverClock(tournament);
    return tournament;
  }
}
