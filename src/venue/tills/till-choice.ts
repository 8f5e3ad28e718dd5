import type { Tournament } from '../../rules/tournament/tournament.ts';

interface TillChoiceDeps {
  /** Gives the tournaments that are on now, oldest first. */
  inTheRoom: () => Tournament[];
}

/** Chooses the till that money goes through. */
export class TillChoice {
  constructor(private readonly deps: TillChoiceDeps) {}

  /** A tournament's money goes through its own box, and any other through the box of the tournament that is on now. */
  inUse(tournament: Tournament | null): string | null {
    return (tournament ?? this.deps.inTheRoom().at(-1))?.id ?? null;
  }
}
