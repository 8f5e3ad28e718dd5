import type { Clock } from '../clock/clock.ts';
import type { Slice } from '../core/slice.ts';
import type { PlayTime } from './play-time.ts';
import type { PenaltyTerms } from './terms.ts';

/** A penalty, or a warning, belongs to a player and not to a seat or an entry. Its id is that of the action that gave it. */
export interface Penalty extends PenaltyTerms {
  readonly id: string;
  readonly player_id: string;
  /** A player serves their penalties one after another, in the order of the actions that gave them. */
  readonly seq: number;
  readonly at_ms: number;
  /** It was given at this play time, at a table of this many players. */
  readonly played_ms: number;
  readonly players_at_table: number;
  /** This hand of hand-for-hand play was under way when it was given, and so is not one of those missed. */
  readonly given_in_hand_id: string | null;
  /** This action holds the reason. Keeping the text out of the state keeps it out of every view. */
  readonly reason_action_id: string | null;
}

/** A missed hand has the id of the action that counted it, or of its hand in hand-for-hand play. */
export interface MissedHand {
  readonly id: string;
  readonly played_ms: number;
}

interface OfPenalty {
  penalty_id: string;
  player_id: string;
}

type PenaltiesEvent =
  /** A penalty is given from null, and is voided to null. */
  | ({ type: 'penalties.set'; from: Penalty | null; to: Penalty | null; reason?: string } & OfPenalty)
  /** The TD ended it early at this play time, or takes that back with null. */
  | ({ type: 'penalties.end_set'; from: number | null; to: number | null } & OfPenalty)
  | ({ type: 'penalties.hand_missed'; hand: MissedHand; hands_left: number } & OfPenalty)
  | { type: 'penalties.missed_hand_voided'; penalty_id: string; hand_id: string };

/** Each map is by the penalty's id. What has been served outlasts an undo of the penalty, so that a redo brings it back. */
export interface Penalties {
  readonly given: Map<string, Penalty>;
  readonly missed_hands: Map<string, readonly MissedHand[]>;
  readonly ended_at_played_ms: Map<string, number>;
}

interface PenaltiesState {
  readonly penalties: Penalties;
  play_time: PlayTime;
}

export const PENALTIES_SLICE: Slice<PenaltiesState, PenaltiesEvent, { readonly clock: Clock }> = {
  initial: ({ clock }) => ({
    penalties: { given: new Map(), missed_hands: new Map(), ended_at_played_ms: new Map() },
    play_time: { played_ms: 0, reading: clock.reading },
  }),
  events: {
    'penalties.set': 'penalties',
    'penalties.end_set': 'penalties',
    'penalties.hand_missed': 'penalties',
    'penalties.missed_hand_voided': null,
  },
  evolve({ penalties: { given, missed_hands, ended_at_played_ms } }, event) {
    const id = event.penalty_id;
    const missed = missed_hands.get(id) ?? [];
    switch (event.type) {
      case 'penalties.set':
        return void (event.to ? given.set(id, event.to) : given.delete(id));
      case 'penalties.end_set':
        return void (event.to === null ? ended_at_played_ms.delete(id) : ended_at_played_ms.set(id, event.to));
      case 'penalties.hand_missed':
        return void missed_hands.set(id, [...missed, event.hand]);
      case 'penalties.missed_hand_voided':
        return void missed_hands.set(
          id,
          missed.filter((hand) => hand.id !== event.hand_id),
        );
    }
  },
};
