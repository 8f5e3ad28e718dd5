import type { EventTime } from '../core/slice.ts';
import type { Move } from './seating.ts';

/** A stamp says when something happened. Two things in one millisecond are told apart by `seq`. */
export type Stamp = Pick<EventTime, 'seq' | 'at_ms'>;

/** The real button moves every hand, so these times say whether Felt's copy of one can still be believed. */
export interface SeatingTimes {
  /** The map says when each table's button was last set. A button that an undo put back is not in it. */
  readonly buttons_set: Map<string, Stamp>;
  /** The map has the `seq` of the last action in which a player went out at each table, or joined it from outside. */
  readonly field_changes: Map<string, number>;
  /** The map has each seated player's last move, oldest first. */
  readonly last_moves: Map<string, Move & Pick<Stamp, 'at_ms'>>;
  last_move_at_ms: number;
  /** A hand of hand-for-hand play last ended in this action, and every button then moved on. */
  hand_end_seq: number;
  undo_seq: number;
}

export function noSeatingTimes(): SeatingTimes {
  return {
    buttons_set: new Map(),
    field_changes: new Map(),
    last_moves: new Map(),
    last_move_at_ms: 0,
    hand_end_seq: 0,
    undo_seq: 0,
  };
}
