import { describeBounties } from '#lib/leagues/league-night.ts';
import { describeStakes, type Stakes } from '#lib/stakes/live-stakes.svelte.ts';
import type { PublicSidePot } from '#rules/views/side-pots/side-pot-views.ts';
import type { PublicView } from '#rules/views/tournament/public-view.ts';

const TURN_MS = 8000;

export function inTurn<Item>(items: readonly Item[], now_ms: number): Item | undefined {
  return items[Math.floor(now_ms / TURN_MS) % items.length];
}

/**
 * Picks the pot, or the line about the league, that a TV shows now above its footer. High hands and the league's lines
 * take turns, and after the close the last-longers join them.
 */
export function stripOnTv(
  { side_pots, status, league }: PublicView,
  stakes: Stakes | undefined,
  now_ms: number,
): PublicSidePot | string | undefined {
  const pots = side_pots.filter(({ kind }) => kind === 'high_hand' || status === 'completed');
  return inTurn([...pots, ...describeBounties(league), ...(stakes ? describeStakes(stakes) : [])], now_ms);
}
