import type { Clock } from '../clock/clock.ts';
import type { Slice } from '../core/slice.ts';
import type { PlayTime } from './play-time.ts';
import type { PenaltyTerms } from './terms.ts';

/** A point in play has an action's `seq` as well as the play time, since the clock often stands still. */
export interface PointInPlay {
  readonly seq: number;
  readonly played_ms: number;
}

/** This is how things stood when a penalty was given. A player serves their penalties in the order of these points. */
export interface PenaltyStart extends PointInPlay {
  readonly players_at_table: number;
  /** This hand of hand-for-hand play was under way, and so is not one of those missed. */
  readonly given_in_hand_id: string | null;
}

/** A penalty, or a warning, belongs to a player and not to a seat or an entry. Its id is that of the action that gave it. */
export interface Penalty extends PenaltyTerms, PenaltyStart {
  readonly id: string;
  readonly player_id: string;
  readonly at_ms: number;
  /** This action holds the reason. Keeping the text out of the state keeps it out of every view. */
  readonly reason_action_id: string | null;
}

/** A missed hand has the id of the action that counted it, or of its hand in hand-for-hand play. */
export interface MissedHand extends PointInPlay {
  readonly id: string;
}

interface OfPenalty {
  penalty_id: string;
  player_id: string;
}

type PenaltiesEvent =
  /** A penalty is given from null, and is voided to null. */
  | ({ type: 'penalties.set'; from: Penalty | null; to: Penalty | null; reason?: string } & OfPenalty)
  /** The TD ended it early at this point, or takes that back with null. */
  | ({ type: 'penalties.end_set'; from: PointInPlay | null; to: PointInPlay | null } & OfPenalty)
  | { type: 'penalties.hand_missed'; player_id: string; hand: MissedHand; hands_left: number }
  | { type: 'penalties.missed_hand_voided'; player_id: string; hand_id: string };

/** What has been served outlasts an undo of the penalty, so that it counts towards the next one, or again after a redo. */
export interface Penalties {
  readonly given: Map<string, Penalty>;
  /** These are by the player's id, oldest first. Which penalty each one counts towards is derived. */
  readonly missed_hands: Map<string, readonly MissedHand[]>;
  /** These are by the penalty's id. */
  readonly early_ends: Map<string, PointInPlay>;
}

interface PenaltiesState {
  readonly penalties: Penalties;
  play_time: PlayTime;
}

export const PENALTIES_SLICE: Slice<PenaltiesState, PenaltiesEvent, { readonly clock: Clock }> = {
  initial: ({ clock }) => ({
    penalties: { given: new Map(), missed_hands: new Map(), early_ends: new Map() },
    play_time: { played_ms: 0, withheld_ms: 0, reading: clock.reading },
  }),
  events: {
    'penalties.set': 'penalties',
    'penalties.end_set': 'penalties',
    'penalties.hand_missed': 'penalties',
    'penalties.missed_hand_voided': null,
  },
  evolve({ penalties: { given, missed_hands, early_ends } }, event) {
    const missed = missed_hands.get(event.player_id) ?? [];
    switch (event.type) {
      case 'penalties.set':
        return void (event.to ? given.set(event.penalty_id, event.to) : given.delete(event.penalty_id));
      case 'penalties.end_set':
        return void (event.to ? early_ends.set(event.penalty_id, event.to) : early_ends.delete(event.penalty_id));
      case 'penalties.hand_missed':
        return void missed_hands.set(
          event.player_id,
          [...missed, event.hand].sort((a, b) => a.seq - b.seq),
        );
      case 'penalties.missed_hand_voided':
        return void missed_hands.set(
          event.player_id,
          missed.filter((hand) => hand.id !== event.hand_id),
        );
    }
  },
};
