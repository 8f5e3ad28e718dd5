import { POSTING_PART_COMMAND, postingPartsOf } from '../../rules/commands/accounts/posting-parts.ts';
import type { Decision } from '../../rules/commands/command.ts';
import type { VenueAction } from '../../rules/commands/venue/venue-action.ts';
import type { Clock, Moment } from '../../rules/clock/clock.ts';
import { runCommand, type CommandCall } from '../../rules/commands/run-command.ts';
import { dueClockAction, runClockAction } from '../../rules/commands/system-actions.ts';
import { assert } from '../../rules/core/assert.ts';
import { accepted, Refusal, RefusalError } from '../../rules/core/refusal.ts';
import { applyEach } from '../../rules/tournament/applied-action.ts';
import { applyDecision } from '../../rules/tournament/apply-decision.ts';
import type { Context } from '../../rules/tournament/context.ts';
import type { Action, Event } from '../../rules/tournament/events.ts';
import { contributionsOf, transfersOf } from '../../rules/tournament/money/contributions.ts';
import { readingAt, type Tournament } from '../../rules/tournament/tournament.ts';
import type { CommitHooks } from '../../store/commit-hooks.ts';
import type { JournalWriter } from '../../store/journal/journal-writer.ts';
import type { Journal, RecordEvent } from '../../store/journal/journal.ts';
import type { PrintQueue } from '../../store/records/print-queue.ts';
import type { WriteOrigin, WriteRequest, Requests } from '../core/requests.ts';
import type { SystemServices } from '../core/system-services.ts';
import type { RunInTransaction } from '../core/transaction.ts';
import { EventDaysInStep } from './days-in-step.ts';
import { ActionOrigins } from './action-origins.ts';
import { checkBooks, type BooksToCheck } from './check-books.ts';
import { queueReceipts } from './queue-receipts.ts';
import { committedAction, type CommittedAction } from './committed-action.ts';

/** An ordinary action is over well within this time, and leaves the ticks to their timer. */
const LONG_TRANSACTION_MS = 10;

export interface VenueTransactionDeps extends BooksToCheck {
  journal: Journal;
  journal_writer: JournalWriter;
  print_queue: PrintQueue;
  transaction: RunInTransaction;
  commit_hooks: CommitHooks;
  requests: Requests;
  system: SystemServices;
  /** Broadcasts an action and follows it up. It must not throw, since the action is on disk by then. */
  onCommitted: (committed: CommittedAction) => void;
  /** Follows up an action of the venue's own, and must not throw either. */
  onVenueAction: (action: VenueAction) => void;
  /** Sends the other tournaments' ticks that are due, between two steps of a long transaction. */
  tickWhileBusy: () => void;
}

/** A transaction needs these things of the tournaments that are in memory. */
export interface TournamentsInMemory {
  find(id: string): Tournament | Refusal;
  contextFor(tournament: Tournament, origin: WriteOrigin): Context;
  /** Makes the tournament what its journal says again, with its clock running on from that anchor. */
  restore(tournament: Tournament, clock: Clock): void;
}

/** A repeatable request is carried out at most once. `onRepeat` gives the reply if it has been carried out before. */
export interface RepeatableRequest<Value> extends WriteRequest {
  onRepeat: (first: { tournament_id: string | null }) => Value | Refusal;
}

/**
 * This class is the write path. One transaction may hold actions of any tournaments and changes to the venue's records,
 * and either all of them are committed or none is. Nothing is broadcast or printed before the commit. The work is
 * synchronous, so two transactions never interleave.
 */
export class VenueTransaction {
  readonly #changed = new Map<string, Tournament>();
  readonly #began_ms: number;
  readonly #event_days: EventDaysInStep;
  readonly #origins: ActionOrigins;

  private constructor(
    private readonly deps: VenueTransactionDeps,
    private readonly memory: TournamentsInMemory,
    private readonly request: WriteRequest | null,
  ) {
    this.#began_ms = deps.system.time.now().instant_ms;
    this.#origins = new ActionOrigins(request, deps.requests, deps.system.newId);
    this.#event_days = new EventDaysInStep({
      journal: deps.journal,
      balanceOf: deps.accounts.balanceOf,
      find: (id) => accepted(memory.find(id)),
      perform: (tournament, call) => this.perform(tournament, call),
      decide: (tournament, command, decide) => this.decide(tournament, command, decide),
    });
  }

  /**
   * Commits what `work` does, and gives its result. A refusal rolls everything back, whether `work` returns it, throws it
   * with `accepted`, or overdraws an account. `request` is null for what Felt does by itself.
   */
  static run<Value>(
    deps: VenueTransactionDeps,
    memory: TournamentsInMemory,
    request: RepeatableRequest<Value> | null,
    work: (transaction: VenueTransaction) => Value | Refusal,
  ): Value | Refusal {
    const repeat = request && deps.requests.findRepeat(request);
    if (repeat) return repeat instanceof Refusal ? repeat : request.onRepeat(repeat);
    const transaction = new VenueTransaction(deps, memory, request);
    try {
      return deps.transaction(() => {
        const start_position = deps.journal.lastPosition();
        const outcome = work(transaction);
        if (outcome instanceof Refusal) throw new RefusalError(outcome);
        transaction.#event_days.settle();
        transaction.#finish(start_position);
        transaction.#keepTicking();
        return outcome;
      });
    } catch (error) {
      if (error instanceof RefusalError) return error.refusal;
      throw error;
    }
  }

  /** Carries out a command. The first command or record change of a transaction takes the request's action id. */
  perform(tournament: Tournament, call: CommandCall): Action | Refusal {
    const context = this.memory.contextFor(tournament, this.#origins.next());
    // A level may have ended since the last tick, and the journal keeps things in the order that they happened.
    this.journalElapsedTime(tournament, context);
    return this.#announced(tournament, context, () => runCommand(tournament, call, context));
  }

  /** Journals the end of a level, or a cut-off, if time has brought one about. */
  journalElapsedTime(tournament: Tournament, { at_ms, instant_ms }: Moment): void {
    const due = dueClockAction(tournament, instant_ms);
    if (!due) return;
    const context = { ...this.#ownContext(tournament, null), at_ms, instant_ms };
    this.#announced(tournament, context, () => runClockAction(tournament, due, context));
  }

  /** Journals events that were decided elsewhere, whatever the tournament would say to a command. */
  record(tournament: Tournament, command: string, events: Event[]): void {
    const context = this.#ownContext(tournament, this.request?.operator_id ?? null);
    this.#announced(tournament, context, () => applyDecision(tournament, command, events, context));
  }

  /** Journals what `decide` gives, if that is anything. A refusal gives up the transaction. */
  decide(tournament: Tournament, command: string, decide: (context: Context) => Decision): void {
    const context = this.#ownContext(tournament, this.request?.operator_id ?? null);
    this.journalElapsedTime(tournament, context);
    const events = accepted(decide(context));
    this.#keepTicking();
    if (events.length > 0)
      this.#announced(tournament, context, () => applyDecision(tournament, command, events, context));
  }

  /** Journals an action of a tournament that is only now being loaded. No screen has seen it yet, so none is told. */
  recordWhileLoading(tournament: Tournament, act: (context: Context) => Action): void {
    this.#apply(tournament, () => act(this.#ownContext(tournament, null)));
  }

  /** Starts a new tournament's journal with these actions. No screen can be watching it yet, so none is told. */
  create(actions: readonly [Action, ...Action[]]): void {
    const digest = this.#origins.digestFor(actions[0].action_id);
    for (const tournament of this.deps.journal_writer.appendActions(applyEach(actions), digest))
      this.#changed.set(tournament.id, tournament);
  }

  journalVenueAction(action: VenueAction): VenueAction {
    const { journal_writer, print_queue } = this.deps;
    journal_writer.appendVenueAction(action, this.#origins.digestFor(action.action_id));
    queueReceipts(print_queue, action);
    this.deps.commit_hooks.afterCommit(() => this.deps.onVenueAction(action));
    this.#settleWithTournaments(action);
    return action;
  }

  /** Journals a change to the venue's records. The caller makes the change itself, within this transaction. */
  journalRecordChange(command: string, event: RecordEvent): RecordEvent {
    const { journal_writer, system } = this.deps;
    const { action_id, operator_id } = this.#origins.next();
    const { at_ms } = system.time.now();
    journal_writer.appendRecordAction(
      { action_id, at_ms, operator_id, command, events: [event] },
      this.#origins.digestFor(action_id),
    );
    return event;
  }

  /** Has each tournament record its part of an action's postings, so that its own books stay whole. */
  #settleWithTournaments(action: Action | VenueAction): void {
    for (const [id, events] of postingPartsOf(action))
      this.record(accepted(this.memory.find(id)), POSTING_PART_COMMAND, events);
  }

  #ownContext(tournament: Tournament, operator_id: string | null): Context {
    return this.memory.contextFor(tournament, { action_id: this.deps.system.newId(), operator_id });
  }

  #announced(tournament: Tournament, moment: Moment, act: () => Action | Refusal): Action | Refusal {
    const reading_before = readingAt(tournament, moment);
    const action = this.#apply(tournament, act);
    if (action instanceof Refusal) return action;
    const committed = committedAction(tournament, action, reading_before);
    this.deps.commit_hooks.afterCommit(() => {
      this.#keepTicking();
      this.deps.onCommitted(committed);
      this.#keepTicking();
    });
    this.#event_days.note(tournament, action);
    this.#settleWithTournaments(action);
    return action;
  }

  /** Lets `act` change the tournament in memory, and appends the action that it gives. */
  #apply(tournament: Tournament, act: () => Action | Refusal): Action | Refusal {
    const { journal_writer, print_queue, commit_hooks } = this.deps;
    const { clock } = tournament;
    const contributions = contributionsOf(tournament);
    let needs_restoring = this.#changed.get(tournament.id) !== tournament;
    commit_hooks.onRollback(() => needs_restoring && this.memory.restore(tournament, clock));
    const action = act();
    if (action instanceof Refusal) {
      // A command that refuses has changed nothing, so the cost of a replay can be saved.
      needs_restoring = false;
      return action;
    }
    this.#changed.set(tournament.id, tournament);
    const transfers = transfersOf(action, tournament, contributions);
    this.#keepTicking();
    journal_writer.appendActions([{ action, tournament, transfers }], this.#origins.digestFor(action.action_id));
    queueReceipts(print_queue, action);
    this.#keepTicking();
    return action;
  }

  /** Bagging a flight of thousands takes longer than a tick may be late, so the other clocks tick between its steps. */
  #keepTicking(): void {
    if (this.deps.system.time.now().instant_ms - this.#began_ms >= LONG_TRANSACTION_MS) this.deps.tickWhileBusy();
  }

  /** Checks the transaction as a whole, just before it is committed. */
  #finish(start_position: number): void {
    const { journal, journal_writer } = this.deps;
    const rows = journal.lastPosition() - start_position;
    assert(
      !this.#origins.is_request_waiting || this.#changed.size === 0,
      'a request that changes a tournament is journalled under its own id',
    );
    const refusal = checkBooks(this.deps, start_position, [...this.#changed.values()], this.request);
    if (refusal) throw new RefusalError(refusal);
    if (rows > 1) journal_writer.groupRows(start_position + 1, start_position + rows);
  }
}
