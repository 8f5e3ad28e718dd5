import type { Slice } from '../core/slice.ts';

/** While a tournament is bagged, each player's bag is their count in the `stacks` slice. */
export interface Bagging {
  readonly at_ms: number;
  /** This is the number of the action that bagged. */
  readonly seq: number;
  /** The corrections to the chips in play came to this before the bags, and an undo goes back to it. */
  readonly correction_before: number;
  readonly resumes_at_ms: number | null;
}

/** `players` and `chips` say how many bags there were, and what they held in all. */
type BagsEvent =
  | { type: 'bags.sealed'; bagging: Bagging; players: number; chips: number }
  | { type: 'bags.opened'; bagging: Bagging; players: number; chips: number }
  | { type: 'bags.rescheduled'; from: number | null; to: number | null };

export const BAGS_SLICE: Slice<{ bagging: Bagging | null }, BagsEvent> = {
  initial: () => ({ bagging: null }),
  events: {
    'bags.sealed': 'chips',
    'bags.opened': 'chips',
    'bags.rescheduled': 'chips',
  },
  evolve(tournament, event) {
    if (event.type === 'bags.sealed') tournament.bagging = event.bagging;
    else if (event.type === 'bags.opened') tournament.bagging = null;
    else tournament.bagging &&= { ...tournament.bagging, resumes_at_ms: event.to };
  },
};
