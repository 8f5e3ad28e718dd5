import type { Slice } from '../core/slice.ts';
import { sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';

/**
 * An opened envelope is the price on one player's head. Whoever knocks that player out wins it, so it follows a
 * corrected hitman, and outlasts an undone bust, with no rule of its own.
 */
export interface OpenedEnvelope {
  /** The envelope was drawn for knocking this player out, or is the winner's own. */
  owner_id: string;
  amount: Money;
  /** These players drew it. A later correction changes who has won it, but not this record. */
  drawn_by_ids: string[];
  /** The TVs begin its reveal at this time, or never if too many were waiting for theirs. */
  reveal_at_ms: number | null;
}

/** A draw is an envelope that some players have earned, and have yet to open. */
export interface Draw {
  owner_id: string;
  player_ids: string[];
}

export interface Mystery {
  /** Hands that begin with no more than this many players earn draws. It is null until the bounties have begun. */
  from_players_left: number | null;
  /** These amounts are still sealed, largest first. They belong to nobody, so nothing says which comes next. */
  sealed: Money[];
  /**
   * These were the sealed amounts when the TD last edited or opened one. Corrections are fitted to them, so undoing a
   * correction brings them back. While this is null, Felt's proposal stands.
   */
  agreed: Money[] | null;
  /** The envelopes are kept under their owners' ids, in the order that they were opened. */
  opened: Map<string, OpenedEnvelope>;
}

type MysteryEvent =
  | { type: 'mystery.begun'; from_players_left: number }
  | { type: 'mystery.postponed' }
  | { type: 'mystery.filled'; amounts: Money[] }
  | { type: 'mystery.edited'; from: Money[] | null; to: Money[] | null }
  /**
   * The event records what the TD was told. Which draws are waiting is derived from the busts. `unwon_ids` are those
   * who went out with no hitman named.
   */
  | { type: 'mystery.draws_announced'; draws: Draw[]; unwon_ids?: string[] }
  | { type: 'mystery.opened'; envelope: OpenedEnvelope }
  | { type: 'mystery.opening_voided'; envelope: OpenedEnvelope };

export function largestFirst(amounts: readonly Money[]): Money[] {
  return amounts.toSorted((a, b) => b - a);
}

export function totalOpened({ opened }: Mystery): Money {
  return sum(Array.from(opened.values(), ({ amount }) => amount));
}

export const MYSTERY_SLICE: Slice<{ readonly mystery: Mystery }, MysteryEvent> = {
  initial: () => ({ mystery: { from_players_left: null, sealed: [], agreed: null, opened: new Map() } }),
  events: {
    'mystery.begun': 'prizes',
    'mystery.postponed': null,
    'mystery.filled': 'prizes',
    'mystery.edited': 'prizes',
    'mystery.draws_announced': null,
    'mystery.opened': 'prizes',
    'mystery.opening_voided': 'prizes',
  },
  evolve({ mystery }, event) {
    switch (event.type) {
      case 'mystery.begun':
        mystery.from_players_left = event.from_players_left;
        return;
      case 'mystery.postponed':
        mystery.from_players_left = null;
        return;
      case 'mystery.filled':
        mystery.sealed = event.amounts;
        return;
      case 'mystery.edited':
        mystery.agreed = event.to;
        return;
      case 'mystery.draws_announced':
        return;
      case 'mystery.opened':
        mystery.agreed = mystery.sealed = mystery.sealed.toSpliced(mystery.sealed.indexOf(event.envelope.amount), 1);
        return void mystery.opened.set(event.envelope.owner_id, event.envelope);
      case 'mystery.opening_voided':
        mystery.agreed = mystery.sealed = largestFirst([...mystery.sealed, event.envelope.amount]);
        return void mystery.opened.delete(event.envelope.owner_id);
    }
  },
};
