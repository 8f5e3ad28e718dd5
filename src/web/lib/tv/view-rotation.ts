import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
import type { ScreenView } from '#rules/screens/screen-views.ts';
import { panelOf } from '#lib/tv/clock/side-panel.ts';

/** Picks which of a screen's views take turns now. An empty view is left out, and news holds the clock in place. */
export function viewsInRotation(
  assigned: readonly ScreenView[],
  feed: PublicFeed | undefined,
  has_standings: boolean,
): ScreenView[] {
  const views = assigned.filter((view) => view !== 'standings' || has_standings);
  if (!feed || views.length === 0) return views.filter((view) => view === 'lobby' || view === 'standings');
  const { status, players_left, field_size, prize_pool, hand_number } = feed.view;
  const has_news = status === 'running' && (panelOf(feed) !== null || hand_number !== null);
  if (has_news && views.includes('clock')) return ['clock'];
  const is_over = status === 'completed';
  const empty: Partial<Record<ScreenView, boolean>> = {
    seating: is_over || players_left === 0,
    leaders: is_over || feed.view.players_counted === 0,
    structure: is_over,
    prizes: prize_pool === 0,
    results: players_left === field_size,
  };
  const filled = views.filter((view) => !empty[view]);
  return filled.length > 0 ? filled : is_over ? ['results'] : views.slice(0, 1);
}
