import type { OwnReport } from '#rules/views/table-reports/own-reports.ts';

/** This is what a report says. */
export type Said = Pick<OwnReport, 'kind'> & Partial<Pick<OwnReport, 'players' | 'seat' | 'reason' | 'hand_number'>>;

/** A report is `sent` from the box's answer until the page's view has it. */
export type ReportStatus = OwnReport['status'] | 'unsent' | 'sent' | 'refused';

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

export function lastNewsMsOf({ at_ms, answered_at_ms }: ShownReport): number {
  return answered_at_ms ?? at_ms;
}
