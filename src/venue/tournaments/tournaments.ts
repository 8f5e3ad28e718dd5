import { timingOf } from '../../rules/calendar/schedule.ts';
import { recoverClock, type Checkpoint, type Clock, type Moment } from '../../rules/clock/clock.ts';
import type { CommandCall } from '../../rules/commands/run-command.ts';
import { alignClock, dueClockAction, recoverAfterRestart } from '../../rules/commands/system-actions.ts';
import { present } from '../../rules/core/assert.ts';
import { forgetDerived } from '../../rules/core/derived.ts';
import { accepted, notFound, Refusal, unlessGivenUp } from '../../rules/core/refusal.ts';
import { flightOf } from '../../rules/multi-day/days.ts';
import type { TillRequest } from '../../rules/tills/till-request.ts';
import type { Context } from '../../rules/tournament/context.ts';
import type { Action } from '../../rules/tournament/events.ts';
import { replay } from '../../rules/tournament/evolve.ts';
import { planOf } from '../../rules/tournament/plan.ts';
import { isOver, readingAt, type Tournament } from '../../rules/tournament/tournament.ts';
import { tableNamesOf } from '../../rules/views/seating/table-clashes.ts';
import { previewOf, type ActionPreview } from '../../rules/views/tournament/action-preview.ts';
import { previewOfEventDay } from '../../rules/views/tournament/event-preview.ts';
import type { EssentialWrites } from '../../store/connection/essential-writes.ts';
import type { Listings } from '../../store/projections/listings.ts';
import type { BoxRecord } from '../../store/records/box.ts';
import type { OperatorRecords } from '../../store/records/operators.ts';
import type { Calendar } from '../calendar/calendar.ts';
import type { Broadcaster } from '../core/broadcaster.ts';
import type { WriteOrigin } from '../core/requests.ts';
import { attempt } from '../core/system-services.ts';
import type { LookupsFor } from './lookups.ts';
import {
  VenueTransaction,
  type RepeatableRequest,
  type TournamentsInMemory,
  type VenueTransactionDeps,
} from './venue-transaction.ts';

const KEEP_IDLE_MS = 60_000;
/** A journal of this size is a night of about 60 players, and is replayed in a few milliseconds. */
const SHORT_JOURNAL = { actions: 150, bytes: 100_000 };

/** Work that `withoutLongReplays` ran has asked for a large, finished tournament that is not in memory. */
export class LongReplayError extends Error {}

interface TournamentsDeps extends VenueTransactionDeps {
  listings: Listings;
  calendar: Calendar;
  box: BoxRecord;
  operator_records: OperatorRecords;
  essential_writes: EssentialWrites;
  broadcaster: Broadcaster;
  /** The venue is only being read, beside the one that runs the clocks. */
  is_read_only: boolean;
  lookupsFor: LookupsFor;
  tillInUse: (origin: WriteOrigin, tournament: Tournament, request: TillRequest) => string | null | Refusal;
}

/** Names the other days that stay in memory with this one: a flight's final day, or an unfinished final day's flights. */
function daysKeptBy(tournament: Tournament | undefined): string[] {
  if (!tournament?.day) return [];
  if (tournament.day.part === 'flight') return [tournament.day.final_id];
  return isOver(tournament) ? [] : [...tournament.day.flights.keys()];
}

/** A final day never plays at once with its own flights, so they may have the same tables and players. */
function playsAfter(final: Tournament, flight: Tournament): boolean {
  return flightOf(flight)?.final_id === final.id;
}

/** Keeps the tournaments that are in use in memory, and starts the transactions by which they change. */
export class Tournaments {
  readonly #loaded = new Map<string, { tournament: Tournament; used_at_ms: number }>();
  readonly #memory: TournamentsInMemory = {
    find: (id) => this.find(id),
    contextFor: (tournament, origin) => this.#contextFor(tournament, origin),
    restore: (tournament, clock) => this.#restore(tournament, clock),
  };
  #refuses_long_replays = false;

  constructor(private readonly deps: TournamentsDeps) {}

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

  find(id: string): Tournament | Refusal {
    this.#throwIfLongReplay(id);
    const in_memory = this.#loaded.get(id)?.tournament;
    const tournament = in_memory ?? this.#load(id);
    if (!tournament) return notFound('tournament');
    this.#loaded.set(id, { tournament, used_at_ms: this.#now().instant_ms });
    if (!in_memory) this.#loadOtherDays(tournament);
    return tournament;
  }

  /** Gives the tournaments that hold tables and players now, oldest first. */
  inTheRoom(except_id?: string): Tournament[] {
    return this.findAll(this.deps.calendar.unfinished('now').flatMap(({ id }) => (id === except_id ? [] : id)));
  }

  sharingRoomWith(tournament: Tournament): Tournament[] {
    if (timingOf(planOf(tournament), this.deps.calendar.today()) !== 'now') return [];
    return this.inTheRoom(tournament.id).filter(
      (other) => !playsAfter(tournament, other) && !playsAfter(other, tournament),
    );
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

  findByPublicKey(public_key: string): Tournament | Refusal {
    const id = this.deps.listings.idForPublicKey(public_key);
    return id === undefined ? notFound('tournament') : this.find(id);
  }

  /** Runs `work` as one transaction, which may change any tournaments and records. See `VenueTransaction.run`. */
  transact<Value>(
    request: RepeatableRequest<Value> | null,
    work: (transaction: VenueTransaction) => Value | Refusal,
  ): Value | Refusal {
    // A write that has begun must finish, with all that follows from it.
    this.#refuses_long_replays = false;
    return VenueTransaction.run(this.deps, this.#memory, request, work);
  }

  /** Carries out one command, and gives its action once that is on disk. A repeat gives the first action again. */
  perform(tournament: Tournament, call: CommandCall, origin: WriteOrigin): Action | Refusal {
    const { id } = tournament;
    const onRepeat = (): Action => present(this.deps.journal.findAction(id, origin.action_id), 'the repeated action');
    const request = { ...origin, command: call.name, input: [id, call.input], onRepeat };
    return this.transact(request, (transaction) => transaction.perform(tournament, call));
  }

  /** Says what `perform` would do, and changes nothing. */
  preview(tournament: Tournament, call: CommandCall, origin: WriteOrigin): ActionPreview | Refusal {
    const preview = tournament.day ? previewOfEventDay : previewOf;
    return unlessGivenUp(() => preview(tournament, call, this.#contextFor(tournament, origin)));
  }

  /** Journals the end of a level, or a cut-off, if time has brought one about. Only the main box does so. */
  journalElapsedTime(tournament: Tournament, now: Moment): void {
    if (!dueClockAction(tournament, now.instant_ms) || this.deps.box.state.role !== 'main') return;
    accepted(this.transact(null, (transaction) => transaction.journalElapsedTime(tournament, now)));
  }

  /** Says where each running clock is now. */
  checkpoints(): [id: string, Checkpoint][] {
    const now = this.#now();
    return this.loaded
      .filter(({ clock }) => clock.reading.state === 'running')
      .map((one) => [one.id, { reading: readingAt(one, now), seq: one.seq, at_ms: now.at_ms }]);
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
    const { box, is_read_only } = this.deps;
    if (!tournament.day || this.#refuses_long_replays || is_read_only || box.state.role !== 'main') return;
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

  #restore(tournament: Tournament, clock: Clock): void {
    try {
      this.#replayInPlace(tournament, clock);
    } catch (error) {
      // A half-changed tournament must never be shown or built on, even at the cost of pausing its clock.
      this.#loaded.delete(tournament.id);
      this.deps.system.report(`Could not read tournament ${tournament.id} again`, error);
    }
  }

  #load(id: string): Tournament | undefined {
    // What an open transaction has written, such as this tournament's whole journal, may yet be rolled back.
    this.deps.commit_hooks.onRollback(() => this.#loaded.delete(id));
    const tournament = this.#replay(id);
    if (tournament?.clock.reading.state === 'running') this.#recoverClock(tournament);
    return tournament;
  }

  /** Sets a clock that the journal leaves running. Its instants belonged to another process, so they are of no use. */
  #recoverClock(tournament: Tournament): void {
    const { box, essential_writes, is_read_only } = this.deps;
    const { clock } = tournament;
    const saved = essential_writes.checkpointOf(tournament.id);
    if (box.state.role === 'main' && !is_read_only) {
      const recover = (context: Context): Action => recoverAfterRestart(tournament, saved, context);
      accepted(this.transact(null, (transaction) => transaction.recordWhileLoading(tournament, recover)));
    } else if (box.state.role === 'replaced') {
      // The clock stays where this box last had it. That is not journalled, since the box's history has ended.
      tournament.clock = { ...clock, reading: recoverClock(clock, saved).to };
    } else {
      // The clock is the main box's, and is taken to have run on until that box says otherwise.
      const checkpoint = saved && saved.seq >= clock.seq ? saved : clock;
      const now = this.#now();
      alignClock(tournament, checkpoint, now, Math.max(0, now.at_ms - checkpoint.at_ms));
    }
  }

  #contextFor(tournament: Tournament, origin: WriteOrigin): Context {
    const { action_id, operator_id, late } = origin;
    const { system, operator_records, lookupsFor, tillInUse } = this.deps;
    return {
      ...this.#now(),
      ...lookupsFor(tournament),
      tableNamesElsewhere: (states) => this.sharingRoomWith(tournament).flatMap((other) => tableNamesOf(other, states)),
      tillInUse: (request) => accepted(tillInUse(origin, tournament, request)),
      action_id,
      operator_id,
      late,
      role: (operator_id === null ? undefined : operator_records.find(operator_id))?.role ?? null,
      random: system.random,
      newId: system.newId,
    };
  }
}
