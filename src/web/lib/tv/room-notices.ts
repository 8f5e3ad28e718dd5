import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
import { describeCalledClock } from '#lib/public/status-line.ts';
import { t } from '#lib/text/public.ts';
import { MAX_CALLED_CLOCKS } from '#rules/core/limits.ts';
import { announcementsAt, calledClocksAt, inTurn } from '#rules/screens/active-notices.ts';
import type { Notices } from '#rules/screens/notices.ts';

/** These are one tournament's notices. They have no name where the screen shows only that tournament. */
export interface PostedNotices extends Pick<Notices, 'announcements' | 'called_clocks'> {
  name?: string;
}

export interface TvNotice {
  text: string;
  /** This is the name of the tournament that it comes from. */
  name?: string;
  /** The notice is the box's own warning that it is not sure of what it shows. */
  is_box_warning?: boolean;
}

/** Picks the notices to show now. Called clocks come first and stand side by side, and announcements take turns. */
export function noticesInTurn(posted: readonly PostedNotices[], now_ms: number): TvNotice[] {
  const called_clocks = posted.flatMap((notices) =>
    calledClocksAt(notices, now_ms).map((called) => ({ name: notices.name, text: describeCalledClock(called) })),
  );
  if (called_clocks.length > 0) return inTurn(called_clocks, MAX_CALLED_CLOCKS, now_ms);
  const announcements = posted.flatMap((notices) =>
    announcementsAt(notices, now_ms).map(({ text }) => ({ name: notices.name, text })),
  );
  return inTurn(announcements, 1, now_ms);
}

/** Picks the notices to show under a view of one tournament, which may have a panel for its own called clocks. */
export function noticesBeside(feed: PublicFeed, others: readonly PostedNotices[], has_panel: boolean): TvNotice[] {
  const { view, clock, socket, live_clock } = feed;
  if (socket.is_offline) return [{ text: t('room.offline') }];
  if (feed.notice) return [{ text: feed.notice, is_box_warning: true }];
  const own = has_panel ? { ...view.notices, called_clocks: [] } : view.notices;
  const warning = live_clock.warning?.message;
  if (warning && calledClocksAt(own, clock.server_time_ms).length === 0) return [{ text: warning }];
  return noticesInTurn([own, ...others], clock.server_time_ms);
}

function numbersIn({ announcements, called_clocks }: PostedNotices): number[] {
  return [...announcements, ...called_clocks].map(({ number }) => number);
}

/** Finds the tournaments that have put up an announcement, or called a clock, between two check-ins. */
export function withNews<Posted extends PostedNotices & { tournament_id: string }>(
  before: readonly Posted[],
  after: readonly Posted[],
): Posted[] {
  return after.filter((notices) => {
    const known = before.filter(({ tournament_id }) => tournament_id === notices.tournament_id).flatMap(numbersIn);
    return numbersIn(notices).some((number) => !known.includes(number));
  });
}
