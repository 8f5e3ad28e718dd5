import type { Database } from 'bun:sqlite';
import type { VenueAction } from '../../rules/commands/venue/venue-action.ts';
import type { AppliedAction } from '../../rules/tournament/applied-action.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { Appearances } from './appearances.ts';
import { CountChanges } from './count-changes.ts';
import { EventDays } from './event-days.ts';
import { Knockouts } from './knockouts.ts';
import { Listings } from './listings.ts';
import type { Projection } from './projection.ts';
import { MoneyLines } from './money-lines.ts';
import { NightResults } from './night-results.ts';
import { StoredPenalties } from './penalties.ts';
import { Postings } from './postings.ts';
import { ReceiptNumbers } from './receipt-numbers.ts';
import { ReceiptPrints } from './receipt-prints.ts';
import { SeasonMarks } from './season-marks.ts';
import { ShiftProjection } from './shifts.ts';
import { SoldTerms } from './sold-terms.ts';
import { Tickets } from './tickets.ts';
import { VenueLedger } from './venue-ledger.ts';

/** Makes every projection of one data file. A projection comes after those whose tables it refers to. */
export function projectionsOf(db: Database): {
  listings: Listings;
  event_days: EventDays;
  appearances: Appearances;
  night_results: NightResults;
  knockouts: Knockouts;
  penalties: StoredPenalties;
  receipt_numbers: ReceiptNumbers;
  receipt_prints: ReceiptPrints;
  ledger: VenueLedger;
  money_lines: MoneyLines;
  postings: Postings;
  shifts: ShiftProjection;
  count_changes: CountChanges;
  sold_terms: SoldTerms;
  season_marks: SeasonMarks;
  tickets: Tickets;
} {
  return {
    listings: new Listings(db),
    event_days: new EventDays(db),
    appearances: new Appearances(db),
    night_results: new NightResults(db),
    knockouts: new Knockouts(db),
    penalties: new StoredPenalties(db),
    receipt_numbers: new ReceiptNumbers(db),
    receipt_prints: new ReceiptPrints(db),
    ledger: new VenueLedger(db),
    money_lines: new MoneyLines(db),
    postings: new Postings(db),
    shifts: new ShiftProjection(db),
    count_changes: new CountChanges(db),
    sold_terms: new SoldTerms(db),
    season_marks: new SeasonMarks(db),
    tickets: new Tickets(db),
  };
}

/**
 * Brings the derived tables up to date with some actions, and gives the tournaments that they belong to. Each action
 * is projected before the next is asked for, so `actions` may apply them as it goes.
 */
export function project(
  projections: readonly Projection[],
  actions: Iterable<AppliedAction | VenueAction>,
  onConflict: (fault: string) => void,
): Tournament[] {
  const changed = new Set<Tournament>();
  const projectState = (tournament: Tournament): void => {
    for (const projection of projections) projection.projectState?.(tournament);
  };
  for (const applied of actions) {
    if (!('tournament' in applied)) {
      for (const projection of projections) projection.projectVenueAction?.(applied, onConflict);
      continue;
    }
    // The other tables refer to the listing, so a new tournament needs one at once.
    if (applied.action.seq === 1) projectState(applied.tournament);
    for (const projection of projections) projection.projectAction?.(applied, onConflict);
    changed.add(applied.tournament);
  }
  // Deriving the results after each action would make a long journal take minutes.
  changed.forEach(projectState);
  return [...changed];
}
