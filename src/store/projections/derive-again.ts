import type { Database } from 'bun:sqlite';
import { applyEach } from '../../rules/tournament/applied-action.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { Journal } from '../journal/journal.ts';
import type { Projection } from './projection.ts';
import { project, projectionsOf } from './projections.ts';

/** A fault is something that is wrong with the journal itself. Its tournament is null if it is in an action of the venue's own. */
interface JournalFault {
  tournament_id: string | null;
  fault: string;
}

interface Derivation {
  tournaments: number;
  /** These tournaments could not be replayed, and are left with no derived rows. */
  unplayable: (JournalFault & { tournament_id: string })[];
  /** These are the faults of tournaments that could be replayed all the same. */
  faults: JournalFault[];
}

function causeOf(work: () => void): string | null {
  try {
    work();
    return null;
  } catch (error) {
    // A disk that fails says nothing about the journal, and must undo the whole transaction.
    if (/^SQLITE_(FULL|IOERR|READONLY|NOMEM)/.test((error as { code?: string }).code ?? '')) throw error;
    return (error as Error).message;
  }
}

/**
 * Empties the tables of these projections, and fills them again from the journal. It must run within a transaction.
 * `check` is given each tournament after its replay, and whatever it throws counts as a fault of that tournament.
 */
export function deriveAgain(
  db: Database,
  projections: readonly Projection[],
  check: (tournament: Tournament) => void = () => undefined,
): Derivation {
  const journal = new Journal(db);
  // The clocks' checkpoints refer to listings, which are missing until the replay has written them again.
  db.run('PRAGMA defer_foreign_keys = ON');
  for (const { name } of projections.flatMap(({ tables }) => tables).reverse()) db.run(`DELETE FROM ${name}`);

  const ids = journal.tournamentIds();
  const derivation: Derivation = { tournaments: ids.length, unplayable: [], faults: [] };
  // Each tournament has its own savepoint, so that one which fails leaves no rows behind.
  const derive = db.transaction((tournament_id: string): void => {
    const actions = journal.actionsOf(tournament_id);
    if (actions.some(({ seq }, index) => seq !== index + 1)) throw new Error('an action is missing');
    const report = (fault: string | null): void => {
      if (fault !== null) derivation.faults.push({ tournament_id, fault });
    };
    for (const tournament of project(projections, applyEach(actions), report)) report(causeOf(() => check(tournament)));
  });
  for (const tournament_id of ids) {
    const fault = causeOf(() => derive(tournament_id));
    if (fault !== null) derivation.unplayable.push({ tournament_id, fault });
  }
  project(projections, journal.venueActions(), (fault) => derivation.faults.push({ tournament_id: null, fault }));
  return derivation;
}

/** Derives what it can of a damaged tournament: from the actions that it still has, or else from its listing. */
function salvage(db: Database, projections: readonly Projection[], tournament_id: string): void {
  const replayWhatIsLeft = db.transaction(() =>
    project(projections, applyEach(new Journal(db).actionsOf(tournament_id)), () => undefined),
  );
  if (causeOf(replayWhatIsLeft) === null) return;
  for (const projection of projections) projection.projectListing?.(tournament_id);
}

/**
 * Fills the derived tables that a file has gained in an upgrade. A damaged tournament must neither stop the upgrade nor
 * drop out of the venue's money, so it is salvaged, and left for `felt verify` to report.
 */
export function deriveTablesAddedAfter(db: Database, old_format: number): void {
  const added = Object.values<Projection>(projectionsOf(db)).filter(({ since_format }) => since_format > old_format);
  if (added.length === 0) return;
  for (const { tournament_id } of deriveAgain(db, added).unplayable) salvage(db, added, tournament_id);
}
