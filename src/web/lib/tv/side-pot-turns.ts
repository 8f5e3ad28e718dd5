import type { PublicSidePot } from '#rules/views/side-pots/side-pot-views.ts';
import type { PublicView } from '#rules/views/tournament/public-view.ts';

const TURN_MS = 8000;

/** Picks the pot that a TV shows now. High hands take turns, and after the close the last-longers join them. */
export function sidePotOnTv({ side_pots, status }: PublicView, now_ms: number): PublicSidePot | undefined {
  const pots = side_pots.filter(({ kind }) => kind === 'high_hand' || status === 'completed');
  return pots[Math.floor(now_ms / TURN_MS) % pots.length];
}
