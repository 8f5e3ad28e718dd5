import type { ShownReport } from '#lib/report-sending/shown-report.ts';
import type { TableFeed } from './table-feed.svelte.ts';

const ANSWER_SHOWN_MS = 2 * 60_000;

/** An answer gives its room back after a while. */
function isNews({ kind, status, answered_at_ms }: ShownReport, { view, clock }: TableFeed): boolean {
  // The hand's own panel says what follows, and a move that is due goes by the button without waiting for the floor.
  if (kind === 'hand' && status === 'accepted') return false;
  if (kind === 'button' && status === 'waiting' && view.moves.due) return false;
  return !answered_at_ms || clock.server_time_ms - answered_at_ms <= ANSWER_SHOWN_MS;
}

/** Picks the report with the latest news, which stays in view, and with a bust the wish to rebuy that came with it. */
export function latestOf(reports: ShownReport[], feed: TableFeed): ShownReport[] {
  const [first, second] = reports.filter((report) => isNews(report, feed));
  if (!first) return [];
  return second?.at_ms === first.at_ms ? [first, second] : [first];
}
