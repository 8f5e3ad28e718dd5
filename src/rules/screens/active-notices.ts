import type { Announcement, CalledClock, Notices } from './notices.ts';

/** The TDA gives 25 seconds to act, and a count of five. */
export const CALLED_CLOCK_MS = 30_000;
/** The table must have time to see that the count ran out. */
const TIME_UP_SHOWN_MS = 4000;
/** A seat move stays on the screens for this long. */
export const MOVE_SHOWN_MS = 3 * 60_000;
const TURN_MS = 6000;

export function isShowing(notice: Announcement | CalledClock, now_ms: number): boolean {
  return now_ms < ('text' in notice ? (notice.until_ms ?? Infinity) : notice.ends_at_ms + TIME_UP_SHOWN_MS);
}

export function announcementsAt({ announcements }: Pick<Notices, 'announcements'>, now_ms: number): Announcement[] {
  return announcements.filter((announcement) => isShowing(announcement, now_ms));
}

export function calledClocksAt(
  { called_clocks }: Pick<Notices, 'called_clocks'>,
  now_ms: number,
): (CalledClock & { left_ms: number })[] {
  return called_clocks
    .filter((called) => isShowing(called, now_ms))
    .map((called) => ({ ...called, left_ms: Math.min(CALLED_CLOCK_MS, Math.max(0, called.ends_at_ms - now_ms)) }));
}

/** Picks the notices whose turn it is, on a screen that has room for `at_once` of them. */
export function inTurn<Notice>(notices: readonly Notice[], at_once: number, now_ms: number): Notice[] {
  const first = (Math.floor(now_ms / TURN_MS) % Math.ceil(notices.length / at_once)) * at_once;
  return notices.slice(first, first + at_once);
}

/** Leaves out the clocks that were called at any other table. */
export function noticesAtTable(notices: Notices, table_id: string): Notices {
  return { ...notices, called_clocks: notices.called_clocks.filter((called) => called.table_id === table_id) };
}
