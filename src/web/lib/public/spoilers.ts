import { countAmounts, listAmounts } from '#rules/mystery/amount-counts.ts';
import { SUSPENSE_MS } from '#rules/mystery/reveal-times.ts';
import type { PublicView } from '#rules/views/tournament/public-view.ts';

export interface ShownView {
  view: PublicView;
  /** The next envelope's amount can be shown from this time. It is null if none is held back. */
  until_ms: number | null;
}

/** The winner's total includes the envelopes that are still sealed, which the room has yet to see opened. */
function withoutWinnersTotal(view: PublicView): PublicView {
  return { ...view, finishers: view.finishers.map((one) => (one.place === 1 ? { ...one, bounty_won: 0 } : one)) };
}

/** Puts back on the list each mystery envelope that the TVs have yet to open, and hides the sums that would tell it. */
export function withoutSpoilers(view: PublicView, now_ms: number): ShownView {
  const { mystery, finishers } = view;
  const shut = mystery?.reveals.filter(({ at_ms }) => now_ms < at_ms + SUSPENSE_MS) ?? [];
  if (!mystery) return { view, until_ms: null };
  if (shut.length === 0) return { view: mystery.left.length > 0 ? withoutWinnersTotal(view) : view, until_ms: null };
  const left = countAmounts([...listAmounts(mystery.left), ...shut.map(({ amount }) => amount)]);
  return {
    view: {
      ...view,
      mystery: { ...mystery, left, in_deal: 0 },
      finishers: finishers.map((one) => ({ ...one, bounty_won: 0 })),
    },
    until_ms: Math.min(...shut.map(({ at_ms }) => at_ms)) + SUSPENSE_MS,
  };
}
