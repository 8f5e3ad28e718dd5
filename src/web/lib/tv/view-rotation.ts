import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
import type { ScreenView } from '#rules/screens/screen-views.ts';
import { panelOf } from '#lib/tv/clock/side-panel.ts';

/** A shootout's bracket joins the clock or the seating by itself. A screen that is left with nothing shows the clock. */
function withBracket(views: ScreenView[], { view }: PublicFeed): ScreenView[] {
  const others = views.filter((one) => one !== 'bracket');
  if (!view.shootout?.is_drawn || view.status === 'cancelled') return others.length > 0 ? others : ['clock'];
  const is_added = !views.includes('bracket') && views.some((one) => one === 'clock' || one === 'seating');
  return is_added ? [...views, 'bracket'] : views;
}

/** Picks which of a screen's views take turns now. An empty view is left out, and news holds the clock in place. */
export function viewsInRotation(
  assigned: readonly ScreenView[],
  feed: PublicFeed | undefined,
  has_standings: boolean,
): ScreenView[] {
  const chosen = assigned.filter((view) => view !== 'standings' || has_standings);
  if (!feed || chosen.length === 0) return chosen.filter((view) => view === 'lobby' || view === 'standings');
  const views = withBracket(chosen, feed);
  const { status, players_left, field_size, prize_pool, hand_number } = feed.view;
  const panel = panelOf(feed);
  const has_news = status === 'running' && (panel !== null || hand_number !== null);
  // After a draw, the bracket is as much news as the seats are.
  const is_draw = views.includes('bracket') && (panel === 'seats' || panel === 'moves');
  if (has_news && views.includes('clock')) return is_draw ? ['clock', 'bracket'] : ['clock'];
  const is_over = status === 'completed';
  const empty: Partial<Record<ScreenView, boolean>> = {
    seating:
      feed.view.timing === 'over' ||
      players_left === 0 ||
      (feed.view.event_part === 'final' && !feed.view.event?.is_draw_published),
    leaders: is_over || feed.view.players_counted === 0,
    structure: is_over,
    prizes: prize_pool === 0,
    results: players_left === field_size,
  };
  const filled = views.filter((view) => !empty[view]);
  return filled.length > 0 ? filled : is_over ? ['results'] : views.slice(0, 1);
}
