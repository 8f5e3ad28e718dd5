import { timingOf } from '../../rules/calendar/schedule.ts';
import { recoverClock, type Checkpoint, type Moment } from '../../rules/clock/clock.ts';
import type { CommandCall } from '../../rules/commands/run-command.ts';
import { alignClock, dueClockAction, recoverAfterRestart } from '../../rules/commands/system-actions.ts';
import { present } from '../../rules/core/assert.ts';
import { accepted, notFound, Refusal, unlessGivenUp } from '../../rules/core/refusal.ts';
import { areFlightAndItsFinal } from '../../rules/multi-day/days.ts';
import type { TillRequest } from '../../rules/tills/till-request.ts';
import type { Context } from '../../rules/tournament/context.ts';
import type { Action } from '../../rules/tournament/events.ts';
import { planOf } from '../../rules/tournament/plan.ts';
import { readingAt, type Tournament } from '../../rules/tournament/tournament.ts';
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
import type { LookupsFor } from './lookups.ts';
import { TournamentCache } from './tournament-cache.ts';
import {
  VenueTransaction,
  type RepeatableRequest,
  type TournamentsInMemory,
  type VenueTransactionDeps,
} from './venue-transaction.ts';

export interface TournamentsDeps extends VenueTransactionDeps {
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

/** Finds tournaments, and starts the transactions by which they change. */
export class Tournaments {
  readonly cache: TournamentCache;
  readonly #memory: TournamentsInMemory = {
    find: (id) => this.find(id),
    contextFor: (tournament, origin) => this.#contextFor(tournament, origin),
    restore: (tournament, clock) => this.cache.restore(tournament, clock),
  };

  constructor(private readonly deps: TournamentsDeps) {
    const { journal, commit_hooks, broadcaster, system, box, is_read_only } = deps;
    this.cache = new TournamentCache({
      journal,
      commit_hooks,
      broadcaster,
      system,
      takesWrites: () => box.state.role === 'main' && !is_read_only,
      recoverClock: (tournament) => this.#recoverClock(tournament),
    });
  }

  get loaded(): Tournament[] {
    return this.cache.loaded;
  }

  find(id: string): Tournament | Refusal {
    return this.cache.find(id);
  }

  findAll(ids: readonly string[]): Tournament[] {
    return this.cache.findAll(ids);
  }

  /** Gives the tournaments that hold tables and players now, oldest first. */
  inTheRoom(except_id?: string): Tournament[] {
    return this.findAll(this.deps.calendar.unfinished('now').flatMap(({ id }) => (id === except_id ? [] : id)));
  }

  sharingRoomWith(tournament: Tournament): Tournament[] {
    if (timingOf(planOf(tournament), this.deps.calendar.today()) !== 'now') return [];
    return this.inTheRoom(tournament.id).filter((other) => !areFlightAndItsFinal(tournament, other));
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
    this.cache.allowLongReplays();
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

  #now(): Moment {
    return this.deps.system.time.now();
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
