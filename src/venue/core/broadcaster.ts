import type { Cue } from '../../rules/clock/cues.ts';
import type { ClockSnapshot } from '../../rules/clock/snapshot.ts';
import type { Action } from '../../rules/tournament/events.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { PoolFigures } from '../../rules/views/tournament/pool-figures.ts';
import type { CommitHooks } from '../../store/commit-hooks.ts';

/** Tells the open screens what has happened. It is told of a change only after that change is committed. */
export interface Broadcaster {
  isWatching(tournament_id: string): boolean;
  acted(tournament: Tournament, action: Action): void;
  /** Says that another day has changed what a flight shows of its event. */
  eventChanged(flight: Tournament, figures: PoolFigures): void;
  /** `is_busy` says that other work is holding the thread, so nothing that waits for the event loop will leave. */
  ticked(clock: ClockSnapshot, is_busy?: boolean): void;
  cued(tournament_id: string, cue: Cue): void;
  /** Says that a name or a venue setting has changed, which outdates the views although no tournament has acted. */
  recordsChanged(): void;
  /** Says that an operator has changed or signed out, which may have ended a session. */
  staffChanged(): void;
}

/** Joins two broadcasters. Each hears everything, so it must ignore the tournaments that only the other is watching. */
export function bothOf(first: Broadcaster, second: Broadcaster): Broadcaster {
  const both = [first, second];
  return {
    isWatching: (tournament_id) => both.some((one) => one.isWatching(tournament_id)),
    acted: (tournament, action) => both.forEach((one) => one.acted(tournament, action)),
    eventChanged: (flight, figures) => both.forEach((one) => one.eventChanged(flight, figures)),
    ticked: (clock, is_busy) => both.forEach((one) => one.ticked(clock, is_busy)),
    cued: (tournament_id, cue) => both.forEach((one) => one.cued(tournament_id, cue)),
    recordsChanged: () => both.forEach((one) => one.recordsChanged()),
    staffChanged: () => both.forEach((one) => one.staffChanged()),
  };
}

interface BroadcastRelayDeps {
  commit_hooks: CommitHooks;
  /** This is called as soon as records change, even when there is no target, and again if the change is rolled back. */
  onRecordsChanged: () => void;
  /** This is called if a change to the records is rolled back, to drop whatever was cached from it. */
  onRecordsRolledBack: () => void;
}

/**
 * Forwards to the server's broadcaster while the venue is open. The venue's modules are made before there is one.
 * A change to the records that is part of a larger transaction is held back until that commits.
 */
export class BroadcastRelay implements Broadcaster {
  target: Broadcaster | null = null;

  constructor(private readonly deps: BroadcastRelayDeps) {}

  isWatching(tournament_id: string): boolean {
    return this.target?.isWatching(tournament_id) ?? false;
  }

  acted(tournament: Tournament, action: Action): void {
    this.target?.acted(tournament, action);
  }

  eventChanged(flight: Tournament, figures: PoolFigures): void {
    this.target?.eventChanged(flight, figures);
  }

  ticked(clock: ClockSnapshot, is_busy?: boolean): void {
    this.target?.ticked(clock, is_busy);
  }

  cued(tournament_id: string, cue: Cue): void {
    this.target?.cued(tournament_id, cue);
  }

  recordsChanged(): void {
    const { commit_hooks, onRecordsChanged, onRecordsRolledBack } = this.deps;
    onRecordsChanged();
    commit_hooks.onRollback(onRecordsChanged);
    commit_hooks.onRollback(onRecordsRolledBack);
    commit_hooks.afterCommit(() => this.target?.recordsChanged());
  }

  staffChanged(): void {
    this.deps.commit_hooks.afterCommit(() => this.target?.staffChanged());
  }
}
