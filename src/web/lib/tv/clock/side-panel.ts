import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
import { HOUR_MS } from '#rules/core/durations.ts';
import { calledClocksAt } from '#rules/screens/active-notices.ts';

export type Panel = 'called_clock' | 'deal' | 'moves' | 'seats' | 'leaders';

/** From this long before a bagged tournament resumes, its players are arriving and want their seats. */
const ARRIVING_MS = 3 * HOUR_MS;

/** Players have stacks from an earlier day's play, and the next has not begun. */
export function isBetweenDays({ view: { status, event_part, players_left } }: PublicFeed): boolean {
  return status === 'bagged' || (status === 'registering' && event_part === 'final' && players_left > 0);
}

/** Picks the panel that stands beside the clock for a while, in place of the usual figures. */
export function panelOf({ view, clock: { server_time_ms: now_ms } }: PublicFeed): Panel | null {
  const has_no_seats =
    view.event_part === 'flight' ? view.status === 'bagged' : view.event?.is_draw_published === false;
  if (has_no_seats) return view.players_left > 0 ? 'leaders' : null;
  if (view.status === 'registering') return view.players_left > 0 ? 'seats' : null;
  if (view.status === 'bagged') {
    const is_just_drawn = view.seat_moves.some(({ until_ms }) => now_ms < until_ms);
    return is_just_drawn || (view.resumes_at_ms ?? Infinity) - now_ms < ARRIVING_MS ? 'seats' : 'leaders';
  }
  if (view.status !== 'running') return null;
  if (calledClocksAt(view.notices, now_ms).length > 0) return 'called_clock';
  if (view.proposed_deal) return 'deal';
  if (now_ms < (view.mass_move_until_ms ?? 0)) return 'seats';
  return view.seat_moves.some(({ until_ms }) => now_ms < until_ms) ? 'moves' : null;
}
