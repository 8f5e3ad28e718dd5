import { MAX_OWN_REPORTS, MAX_REPORTS_A_LINK } from '../../core/limits.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { reportsFrom, type ReportSource } from '../../table-reports/reports.ts';
import type { Tournament } from '../tournament.ts';

/** Rates only slow a flood down. This ends it, since nothing can be taken out of the journal. */
export function requireRoomForReport({ table_reports }: Tournament, source: ReportSource): Refusal | null {
  const count = reportsFrom(table_reports, source).length;
  if (source.kind === 'table') return count < MAX_REPORTS_A_LINK ? null : refuse('report_limit.table');
  return count < MAX_OWN_REPORTS ? null : refuse('report_limit.player');
}
