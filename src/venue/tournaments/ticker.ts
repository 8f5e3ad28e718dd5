import type { Moment } from '../../rules/clock/clock.ts';
import { cuesAfterJump, cuesAfterRun, type CueState, type CueUpdate } from '../../rules/clock/cues.ts';
import type { Reading } from '../../rules/clock/reading.ts';
import { msToNextTick } from '../../rules/clock/ticks.ts';
import { readingAt, type Tournament } from '../../rules/tournament/tournament.ts';
import { clockOf } from '../../rules/views/tournament/headline.ts';
import type { EssentialWrites } from '../../store/connection/essential-writes.ts';
import type { BoxRecord } from '../../store/records/box.ts';
import type { FileUpkeep } from '../box/file-upkeep.ts';
import type { Broadcaster } from '../core/broadcaster.ts';
import { attempt, type SystemServices } from '../core/system-services.ts';
import type { CommittedAction } from './committed-action.ts';
import type { Tournaments } from './tournaments.ts';

const CHECKPOINT_EVERY_MS = 1000;

/** The ticker remembers this about one tournament's clock. */
interface TickState {
  cue_state: CueState;
  /** The clock's digits next change at this instant. */
  due_ms: number;
  /** This is the tournament's last action that is known to be committed and broadcast. */
  seq: number;
}

interface TickerDeps {
  tournaments: Tournaments;
  box: BoxRecord;
  essential_writes: EssentialWrites;
  file_upkeep: FileUpkeep;
  keepCalendarUp: () => void;
  broadcaster: Broadcaster;
  system: SystemServices;
}

/** One timer serves every clock in the venue. It only reads the clocks, so a late or failed tick can't make one drift. */
export class Ticker {
  readonly #states = new Map<string, TickState>();
  #checkpoint_due_ms = 0;
  #cancelTimer: (() => void) | null = null;

  constructor(private readonly deps: TickerDeps) {}

  start(): void {
    this.#onTimer();
  }

  /** Saves the clocks one last time, so that a clean stop loses not even a second. */
  stop(): void {
    if (!this.#cancelTimer) return;
    this.#cancelTimer();
    this.#cancelTimer = null;
    attempt(this.deps.system, 'Could not save the clocks', () => this.#saveCheckpoints());
  }

  /** Saves the clocks and unloads their tournaments. A replaced box then loads each one paused where it was. */
  halt(): void {
    const { essential_writes, tournaments, broadcaster } = this.deps;
    essential_writes.saveCheckpoints(tournaments.checkpoints());
    tournaments.cache.unloadAll();
    broadcaster.recordsChanged();
  }

  /** Sends the cues that were due before an action that set the clock, and then those that the action brought about. */
  afterAction({ tournament, action, clock, config, reading_before }: CommittedAction): void {
    const known = this.#states.get(tournament.id);
    if (known) known.seq = action.seq;
    if (clock.seq !== action.seq) return;
    const state = this.#stateOf(tournament, reading_before);
    state.seq = action.seq;
    this.#sendCues(tournament, state, cuesAfterRun(state.cue_state, reading_before, config));
    this.#sendCues(tournament, state, cuesAfterJump(state.cue_state, clock.reading));
    state.due_ms = clock.instant_ms + msToNextTick(clock.reading);
    if (this.#cancelTimer) this.#setTimer();
  }

  /**
   * Sends the ticks that fall due while a long transaction holds the thread. It writes nothing, and leaves out each
   * tournament that has an action which the screens have yet to hear of, since that may still be rolled back.
   */
  tickWhileBusy(): void {
    const { system, tournaments } = this.deps;
    for (const tournament of this.#cancelTimer ? tournaments.loaded : []) {
      const [state, now] = [this.#states.get(tournament.id), system.time.now()];
      if (state?.seq === tournament.seq && now.instant_ms >= state.due_ms)
        attempt(system, 'Could not send a tick', () => this.#tick(tournament, now, true));
    }
  }

  #stateOf({ id }: Tournament, reading: Reading): TickState {
    const state = this.#states.get(id) ?? { cue_state: { reading, warned_seconds: [] }, due_ms: 0, seq: 0 };
    this.#states.set(id, state);
    return state;
  }

  #sendCues({ id }: Tournament, state: TickState, update: CueUpdate): void {
    state.cue_state = update.state;
    for (const cue of update.cues) this.deps.broadcaster.cued(id, cue);
  }

  #onTimer(): void {
    const { system, tournaments, file_upkeep, keepCalendarUp } = this.deps;
    const { time } = system;
    for (const tournament of tournaments.loaded) {
      const now = time.now();
      if (now.instant_ms < (this.#states.get(tournament.id)?.due_ms ?? 0)) continue;
      // The tick goes first, because the screens must not wait for the disk or depend on it.
      attempt(system, 'Could not send a tick', () => this.#tick(tournament, now));
      attempt(system, 'Could not record the end of a level', () => tournaments.journalElapsedTime(tournament, now));
    }
    if (time.now().instant_ms >= this.#checkpoint_due_ms) {
      this.#checkpoint_due_ms = time.now().instant_ms + CHECKPOINT_EVERY_MS;
      attempt(system, 'Could not save the clocks', () => this.#saveCheckpoints());
      attempt(system, 'Could not bring the data file up to date', () => file_upkeep.run());
      attempt(system, 'Could not bring the calendar up to date', keepCalendarUp);
      this.#unloadIdle();
    }
    this.#setTimer();
  }

  #tick(tournament: Tournament, now: Moment, is_busy = false): void {
    const { broadcaster } = this.deps;
    const reading = readingAt(tournament, now);
    const state = this.#stateOf(tournament, reading);
    state.due_ms = now.instant_ms + msToNextTick(reading);
    state.seq = tournament.seq;
    this.#sendCues(tournament, state, cuesAfterRun(state.cue_state, reading, tournament.config));
    if (broadcaster.isWatching(tournament.id)) broadcaster.ticked(clockOf(tournament, now), is_busy);
  }

  /** Saves all running clocks in one write. A replica's checkpoints come from the main box instead. */
  #saveCheckpoints(): void {
    const { essential_writes, box, tournaments } = this.deps;
    essential_writes.saveCheckpoints(box.state.role === 'main' ? tournaments.checkpoints() : []);
  }

  #unloadIdle(): void {
    const { tournaments } = this.deps;
    tournaments.cache.unloadIdle();
    const loaded_ids = new Set(tournaments.loaded.map(({ id }) => id));
    for (const id of this.#states.keys()) if (!loaded_ids.has(id)) this.#states.delete(id);
  }

  #setTimer(): void {
    const { time } = this.deps.system;
    const due_ms = Math.min(this.#checkpoint_due_ms, ...[...this.#states.values()].map((state) => state.due_ms));
    this.#cancelTimer?.();
    this.#cancelTimer = time.after(Math.max(1, due_ms - time.now().instant_ms), () => this.#onTimer());
  }
}
