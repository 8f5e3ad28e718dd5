import { lastNewsMsOf, type ShownReport } from '#lib/report-sending/shown-report.ts';

const ANSWER_SHOWN_MS = 2 * 60_000;
const MOST_SHOWN = 2;

/** Picks the reports that have the latest news, which stay in view. An answer gives its room back after a while. */
export function latestOf(reports: ShownReport[], now_ms: number): ShownReport[] {
  const [first] = reports;
  if (!first || now_ms - (first.answered_at_ms ?? now_ms) > ANSWER_SHOWN_MS) return [];
  return reports.filter((report) => lastNewsMsOf(report) === lastNewsMsOf(first)).slice(0, MOST_SHOWN);
}
