import { hasFailed, isPending, isSameTopic, lastNewsMsOf, type ShownReport } from '#lib/report-sending/shown-report.ts';

const ANSWER_SHOWN_MS = 20_000;
/** The floor may take a while to come, and the table wants to know meanwhile that they are coming. */
const FLOOR_ANSWER_SHOWN_MS = 2 * 60_000;
/** A page that is opened later than this is not told of a setback. */
const SETBACK_SHOWN_MS = 10 * 60_000;

export interface TableReport extends ShownReport {
  /** This is the id of the wish to rebuy that a bust's line stands for too. */
  wish_id?: string;
}

/** Makes one line of a bust and the wish to rebuy that came with it, for as long as they fare alike. */
export function joinWishes(reports: ShownReport[]): TableReport[] {
  const lines = reports.map((report): TableReport => {
    const isItsWish = (other: ShownReport): boolean =>
      other.at_ms === report.at_ms &&
      other.status === report.status &&
      isSameTopic(other, { ...report, kind: 'rebuy' });
    const wish = report.kind === 'bust' && reports.find(isItsWish);
    return wish ? { ...report, wants_rebuy: true, wish_id: wish.id } : report;
  });
  return lines.filter(({ id }) => lines.every(({ wish_id }) => wish_id !== id));
}

/** A setback is a report that the dealer believes to count, and that doesn't. They have to read it. */
export function setbacksIn(reports: ShownReport[], now_ms: number): ShownReport[] {
  return reports.filter((report) => {
    const { kind, status, at_ms } = report;
    if (hasFailed(report)) return true;
    const is_turned_down = (kind === 'bust' || kind === 'rebuy') && (status === 'dismissed' || status === 'stale');
    const is_said_again = reports.some((other) => other.at_ms > at_ms && isSameTopic(other, report));
    return is_turned_down && !is_said_again && now_ms - lastNewsMsOf(report) <= SETBACK_SHOWN_MS;
  });
}

/** Picks the report that stays in view from those given, which have the latest news first. */
export function latestOf(reports: ShownReport[], now_ms: number): ShownReport | undefined {
  return reports.find((report) => {
    if (isPending(report)) return true;
    const shown_ms = report.kind === 'floor' ? FLOOR_ANSWER_SHOWN_MS : ANSWER_SHOWN_MS;
    return report.status !== 'replaced' && now_ms - lastNewsMsOf(report) <= shown_ms;
  });
}
