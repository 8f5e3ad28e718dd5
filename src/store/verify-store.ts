import { checkReconciled } from '../rules/accounts/ledger-invariant.ts';
import { checkInvariants } from '../rules/tournament/invariants.ts';
import { EventChecks } from '../rules/tournament/multi-day/event-invariant.ts';
import { compareTables, type TableDifference } from './projections/compare-tables.ts';
import { deriveAgain } from './projections/derive-again.ts';
import type { Store } from './store.ts';

export interface VerifyReport {
  tournaments: number;
  actions: number;
  /** Each fault is a line for the person at the keyboard. */
  faults: string[];
  /** This many of the faults, at the end of the list, are in what `felt rebuild` makes again. */
  mendable: number;
}

function ownerOf(tournament_id: string | null): string {
  return tournament_id === null ? 'The venue' : `Tournament ${tournament_id}`;
}

function describeDifference({ table, tournament_id, missing, extra, changed, columns }: TableDifference): string {
  const counts = [
    missing > 0 && `${missing} missing`,
    extra > 0 && `${extra} extra`,
    changed > 0 && `${changed} changed in ${[...columns].join(' and ')}`,
  ];
  const rows = `rows of ${table.name}: ${counts.filter(Boolean).join(', ')}`;
  return `${ownerOf(tournament_id)}: ${table.difference} (${rows}).`;
}

/** Replays every tournament, checks its invariants, and compares every derived table with the journal. It changes nothing. */
export function verifyStore(store: Store): VerifyReport {
  const { integrity, projections, ledger } = store;
  const events = new EventChecks();
  const tables = projections.flatMap((projection) => projection.tables);
  const { result, differences } = compareTables(store.file.db, tables, () => ({
    ...deriveAgain(store.file.db, projections, (tournament) => {
      checkInvariants(tournament);
      checkReconciled(ledger.reconciliationOf(tournament));
      events.add(tournament, (account, currency) => ledger.balanceOf(account, currency));
    }),
    // A reference that dangles only because a derived table is wrong shows as a difference, and is not reported twice.
    dangling: integrity.danglingReferences(),
  }));
  const { tournaments, unplayable, faults, dangling } = result;
  const unplayable_ids = new Set<string | null>(unplayable.map(({ tournament_id }) => tournament_id));
  // The venue's own totals can't be right without every tournament, so they are not reported either.
  if (unplayable.length > 0) unplayable_ids.add(null);
  const isDerived = ({ parent }: { parent: string }): boolean => tables.some(({ name }) => name === parent);
  const describeDangling = ({ table }: { table: string }): string => `A row of ${table} refers to one that is missing.`;

  const lone_days = (unplayable.length > 0 ? [] : events.unchecked_ids).map((tournament_id) => ({
    tournament_id,
    fault: 'another day of its event is missing',
  }));

  const beyond_mending = [
    ...(integrity.hasJournalGap() ? ['The journal has a gap.'] : []),
    ...(integrity.endsInsideTransaction() ? ['The journal ends in the middle of a transaction.'] : []),
    ...dangling.filter((reference) => !isDerived(reference)).map(describeDangling),
    ...[...unplayable, ...faults, ...lone_days].map(
      ({ tournament_id, fault }) => `${ownerOf(tournament_id)}: ${fault}.`,
    ),
  ];
  const mendable = [
    ...(integrity.isPlayerSearchSound() ? [] : ["The index of players' names differs from their records."]),
    ...(unplayable.length > 0 ? [] : dangling.filter(isDerived).map(describeDangling)),
    ...differences.filter(({ tournament_id }) => !unplayable_ids.has(tournament_id)).map(describeDifference),
  ];
  const actions = store.journal.lastPosition();
  return { tournaments, actions, faults: [...beyond_mending, ...mendable], mendable: mendable.length };
}
