import { describeBounties } from '#lib/leagues/league-night.ts';
import { describeStatement, type Stakes } from '#lib/stakes/live-stakes.svelte.ts';
import type { PublicSidePot } from '#rules/views/side-pots/side-pot-views.ts';
import type { PublicView } from '#rules/views/tournament/public-view.ts';

const TURN_MS = 8000;

export function inTurn<Item>(items: readonly Item[], now_ms: number): Item | undefined {
  return items[Math.floor(now_ms / TURN_MS) % items.length];
}

/** That a leader is safely near the top is too little news for the clock, unless it settles a place in the final. */
function newsIn(stakes: Stakes): string[] {
  return stakes.statements
    .filter(({ top, place }) => top === 1 || place !== null || stakes.decides_final)
    .map((statement) => describeStatement(statement, stakes));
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
  return inTurn([...pots, ...describeBounties(league), ...(stakes ? newsIn(stakes) : [])], now_ms);
}
