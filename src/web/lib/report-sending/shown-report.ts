import type { OwnReport } from '#rules/views/table-reports/own-reports.ts';

/** This is what a report says. */
export interface Said extends Partial<Pick<OwnReport, 'players' | 'seat' | 'reason' | 'hand_number'>> {
  kind: OwnReport['kind'];
  /** The one player in a bust also wishes to rebuy. */
  wants_rebuy?: boolean;
}

/** A report is `sent` from the box's answer until the page's view has it, and `given_up` if no answer ever came. */
export type ReportStatus = OwnReport['status'] | 'unsent' | 'sent' | 'refused' | 'given_up';

/** A page shows the reports that are still on its device in the same way as those that the box has. */
export interface ShownReport extends Said, Partial<Pick<OwnReport, 'answered_at_ms' | 'is_changed' | 'why'>> {
  id: string;
  at_ms: number;
  status: ReportStatus;
}

/** Says whether a report may still come to count. */
export function isPending({ status }: ShownReport): boolean {
  return status === 'unsent' || status === 'sent' || status === 'waiting';
}

/** Says whether the device has stopped sending a report that the box is not known to have. */
export function hasFailed({ status }: ShownReport): boolean {
  return status === 'refused' || status === 'given_up';
}

/** Says whether two reports are of one kind and about the same players. */
export function isSameTopic(a: Said, b: Said): boolean {
  const namesIn = ({ players = [] }: Said): string => players.map(({ name }) => name).join();
  return a.kind === b.kind && namesIn(a) === namesIn(b);
}

export function lastNewsMsOf({ at_ms, answered_at_ms }: ShownReport): number {
  return answered_at_ms ?? at_ms;
}
