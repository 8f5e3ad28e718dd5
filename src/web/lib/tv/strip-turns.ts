import type { Format } from '#lib/format.ts';
import { describeBounties } from '#lib/leagues/league-night.ts';
import { describeMysteryStart } from '#lib/public/mystery-text.ts';
import { describeStakes, type Stakes } from '#lib/stakes/live-stakes.svelte.ts';
import type { AmountCount } from '#rules/mystery/amount-counts.ts';
import type { PublicSidePot } from '#rules/views/side-pots/side-pot-views.ts';
import type { PublicView } from '#rules/views/tournament/public-view.ts';

const TURN_MS = 8000;

export function inTurn<Item>(items: readonly Item[], now_ms: number): Item | undefined {
  return items[Math.floor(now_ms / TURN_MS) % items.length];
}

/** Gives the mystery envelopes that are left, or before that a line that says when they begin. */
function mysteryStrips({ mystery, status }: PublicView, format: Format): (AmountCount[] | string)[] {
  if (!mystery || status === 'completed') return [];
  if (mystery.left.length > 0) return [mystery.left];
  return !mystery.has_begun && mystery.pool > 0 ? [describeMysteryStart(mystery, format)] : [];
}

/**
 * Picks what a TV shows now above its footer. Mystery envelopes, high hands and the league's lines take turns, and after
 * the close the last-longers join them.
 */
export function stripOnTv(
  view: PublicView,
  format: Format,
  stakes: Stakes | undefined,
  now_ms: number,
): PublicSidePot | AmountCount[] | string | undefined {
  const { side_pots, status, league } = view;
  const pots = side_pots.filter(({ kind }) => kind === 'high_hand' || status === 'completed');
  return inTurn(
    [...mysteryStrips(view, format), ...pots, ...describeBounties(league), ...(stakes ? describeStakes(stakes) : [])],
    now_ms,
  );
}
