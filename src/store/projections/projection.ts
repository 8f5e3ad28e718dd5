import type { VenueAction } from '../../rules/commands/venue/venue-action.ts';
import type { AppliedAction } from '../../rules/tournament/applied-action.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';

/** A derived table holds nothing but what the journal gives. */
export interface DerivedTable {
  readonly name: string;
  /** These columns are the table's primary key. */
  readonly key: readonly string[];
  /** This SQL expression gives the id of the tournament that a row belongs to. It knows the row as `derived`, and gives null for a row of the venue as a whole. */
  readonly tournament_id: string;
  /** `felt verify` says this of a tournament, or of the venue, whose rows in this table are wrong. */
  readonly difference: string;
}

/**
 * Keeps one or more derived tables in step with the journal. Live play, imports, replicas, `felt rebuild` and
 * `felt verify` all work from this declaration, so a new projection needs only its tables and a place in `projectionsOf`.
 */
export interface Projection {
  /** A table comes after those that it refers to. */
  readonly tables: readonly DerivedTable[];
  /** This data format added the tables. An upgrade from an earlier format fills them from the journal. */
  readonly since_format: number;
  /** Writes the rows that follow from one action. It calls `onConflict` if the action contradicts an earlier one. */
  projectAction?(applied: AppliedAction, onConflict: (fault: string) => void): void;
  /**
   * Writes the rows that follow from an action of the venue's own. A rebuild takes these in order, but only after all the
   * tournaments, so the rows must not depend on which of the two came first.
   */
  projectVenueAction?(action: VenueAction, onConflict: (fault: string) => void): void;
  /** Writes the rows that follow from a tournament's state. It runs after the first action, and after each run of actions. */
  projectState?(tournament: Tournament): void;
  /** Writes the rows that follow from a tournament's listing alone. An upgrade calls it if the journal can't be replayed. */
  projectListing?(tournament_id: string): void;
}
