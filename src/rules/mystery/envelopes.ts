import { assert } from '../core/assert.ts';
import type { Slice } from '../core/slice.ts';
import { sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';

/**
 * An opened envelope is the price on one player's head. Whoever knocks that player out wins it, so it follows a
 * corrected hitman, and outlasts an undone bust, with no rule of its own. If a correction leaves that player with no
 * envelope to lose, it passes to another knockout: see `envelopesByOwner`.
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
export interface EarnedDraw {
  owner_id: string;
  player_ids: string[];
  /** A paper envelope was recorded for this draw and undone, so Felt must not draw it afresh. */
  is_on_paper?: true;
}

/** A held envelope is open, but no knockout has won it. It waits for its owner's next bust, or with none for anyone's. */
export interface HeldEnvelope {
  owner_id: string | null;
  amount: Money;
}

/** The envelope that was opened for `owner_id` is on the head of `heir_id`, for as long as its own owner can have none. */
export interface Succession {
  owner_id: string;
  heir_id: string;
}

export interface Mystery {
  /** Hands that begin with no more than this many players earn draws. It is null until the bounties have begun. */
  from_players_left: number | null;
  /** The bounties last began at this time, which is when the TVs announce them. */
  begun_at_ms: number | null;
  /** This many players were out when entry closed by its own cut-off. It is kept only for bounties that wait for that. */
  out_at_cut_off: number | null;
  /** These amounts are still sealed, largest first. They belong to nobody, so nothing says which comes next. */
  sealed: Money[];
  /**
   * These were the sealed amounts when the TD last edited or opened one. Corrections are fitted to them, so undoing a
   * correction brings them back. While this is null, Felt's proposal stands.
   */
  agreed: Money[] | null;
  /** The envelopes are kept under their owners' ids, in the order that they were opened. */
  opened: Map<string, OpenedEnvelope>;
  /** None is ever removed, so undoing a correction, and redoing it, each put the envelopes back where they were. */
  successions: Succession[];
  /** A paper envelope was recorded for each of these owners and undone, and has yet to be recorded again. */
  unrecorded_ids: Set<string>;
}

type MysteryEvent =
  | { type: 'mystery.begun'; from_players_left: number }
  | { type: 'mystery.postponed' }
  | { type: 'mystery.cut_off_noted'; players_out: number | null }
  | { type: 'mystery.filled'; amounts: Money[] }
  | { type: 'mystery.edited'; from: Money[] | null; to: Money[] | null }
  /**
   * The event records what the TD was told. Which draws are waiting is derived from the busts. `unwon_ids` are those
   * who went out with no hitman named.
   */
  | { type: 'mystery.draws_announced'; draws: EarnedDraw[]; unwon_ids?: string[] }
  /** This too records only what the TD was told. */
  | { type: 'mystery.changes_announced'; closes_entry: boolean; held: HeldEnvelope[]; awaited_ids: string[] }
  | ({ type: 'mystery.passed_on'; amount: Money } & Succession)
  | { type: 'mystery.opened'; envelope: OpenedEnvelope }
  | { type: 'mystery.opening_voided'; envelope: OpenedEnvelope };

export function largestFirst(amounts: readonly Money[]): Money[] {
  return amounts.toSorted((a, b) => b - a);
}

export function totalOpened({ opened }: Mystery): Money {
  return sum(Array.from(opened.values(), ({ amount }) => amount));
}

export const MYSTERY_SLICE: Slice<{ readonly mystery: Mystery }, MysteryEvent> = {
  initial: () => ({
    mystery: {
      from_players_left: null,
      begun_at_ms: null,
      out_at_cut_off: null,
      sealed: [],
      agreed: null,
      opened: new Map(),
      successions: [],
      unrecorded_ids: new Set(),
    },
  }),
  events: {
    'mystery.begun': 'prizes',
    'mystery.postponed': null,
    'mystery.cut_off_noted': null,
    'mystery.filled': 'prizes',
    'mystery.edited': 'prizes',
    'mystery.draws_announced': null,
    'mystery.changes_announced': null,
    'mystery.passed_on': 'prizes',
    'mystery.opened': 'prizes',
    'mystery.opening_voided': 'prizes',
  },
  evolve({ mystery }, event, { at_ms }) {
    switch (event.type) {
      case 'mystery.begun':
        mystery.begun_at_ms ??= at_ms;
        mystery.from_players_left = event.from_players_left;
        return;
      case 'mystery.postponed':
        mystery.from_players_left = mystery.begun_at_ms = null;
        return;
      case 'mystery.cut_off_noted':
        mystery.out_at_cut_off = event.players_out;
        return;
      case 'mystery.filled':
        mystery.sealed = event.amounts;
        return;
      case 'mystery.edited':
        mystery.agreed = event.to;
        return;
      case 'mystery.draws_announced':
      case 'mystery.changes_announced':
        return;
      case 'mystery.passed_on':
        return void mystery.successions.push({ owner_id: event.owner_id, heir_id: event.heir_id });
      case 'mystery.opened': {
        const index = mystery.sealed.indexOf(event.envelope.amount);
        assert(index >= 0, 'the envelope was sealed');
        mystery.agreed = mystery.sealed = mystery.sealed.toSpliced(index, 1);
        mystery.unrecorded_ids.delete(event.envelope.owner_id);
        return void mystery.opened.set(event.envelope.owner_id, event.envelope);
      }
      case 'mystery.opening_voided':
        mystery.agreed = mystery.sealed = largestFirst([...mystery.sealed, event.envelope.amount]);
        mystery.unrecorded_ids.add(event.envelope.owner_id);
        return void mystery.opened.delete(event.envelope.owner_id);
    }
  },
};
