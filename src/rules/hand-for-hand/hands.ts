import { nextBreakMs, readingAfter, type Reading, type Schedule } from '../clock/reading.ts';
import type { Slice } from '../core/slice.ts';
import { openTables, type Seat, type Seating, type Table } from '../seating/seating.ts';
import { isRound, levelAt } from '../structure/structure.ts';

export interface Hand {
  /** Busts that share this id count as simultaneous. */
  readonly hand_id: string;
  readonly number: number;
  readonly finished_table_ids: readonly string[];
  /** Hand-for-hand play began short of the money, so it ends when the bubble bursts. */
  readonly is_for_bubble: boolean;
}

/** The state of hand-for-hand play is small, so each change replaces all of it. */
interface HandForHandState {
  /** The current hand is null in normal play. */
  readonly current: Hand | null;
  /** Dealers report late, so a bust can still be put on the hand that just ended. */
  readonly last_hand_id: string | null;
}

/** `is_held` says that every table has now finished, and the hand waits for a reported bust to be answered. */
type HandsEvent = { type: 'hands.set'; from: HandForHandState; to: HandForHandState; is_held?: true };

export const NORMAL_PLAY: HandForHandState = { current: null, last_hand_id: null };

export function setHands(from: HandForHandState, to: HandForHandState): HandsEvent {
  return { type: 'hands.set', from, to };
}

/** Gives the open tables that have at least two players. */
export function dealingTables(seating: Seating): Table[] {
  return openTables(seating).filter(({ occupants }) => occupants.size > 1);
}

export function isHandOver({ finished_table_ids }: Hand, seating: Seating): boolean {
  return finished_table_ids.length > 0 && dealingTables(seating).every(({ id }) => finished_table_ids.includes(id));
}

export function isOnBreak({ level }: Reading, { levels }: Schedule): boolean {
  return !isRound(levelAt(levels, level));
}

/**
 * Takes a hand's time off the clock, so that levels still rise. A hand never shortens a break, which runs by the clock
 * once it is reached.
 */
export function readingAfterHand(reading: Reading, schedule: Schedule, hand_ms: number): Reading {
  if (reading.state === 'stopped' || isOnBreak(reading, schedule)) return reading;
  const run_ms = Math.min(hand_ms, nextBreakMs(reading, schedule) ?? hand_ms);
  const after = readingAfter({ ...reading, state: 'running' }, schedule, run_ms);
  return after.state === 'running' && !isOnBreak(after, schedule) ? { ...after, state: 'paused' } : after;
}

/**
 * Runs the clock through a break during hand-for-hand play. The clock then pauses at the start of the next round, since
 * only hands take time off a round.
 */
export function readingThroughBreak(start: Reading, schedule: Schedule, passed_ms: number): Reading {
  const run_ms = Math.min(passed_ms, start.remaining_ms);
  const after = readingAfter(start, schedule, run_ms);
  if (after.state !== 'running') return after;
  if (!isOnBreak(after, schedule)) return { ...after, state: 'paused' };
  return run_ms < passed_ms ? readingThroughBreak(after, schedule, passed_ms - run_ms) : after;
}

interface HandsSliceState {
  hands: HandForHandState;
  /** The map says where everyone sat when the last hand of hand-for-hand play ended. */
  last_hand_seats: ReadonlyMap<string, Seat>;
  /** This is the `seq` of the action that ended that hand. */
  last_hand_seq: number;
}

export const HANDS_SLICE: Slice<HandsSliceState, HandsEvent, { readonly seating: Seating }> = {
  initial: () => ({ hands: NORMAL_PLAY, last_hand_seats: new Map(), last_hand_seq: 0 }),
  events: {
    'hands.set': 'clock',
  },
  evolve(tournament, { from, to }, { seq }) {
    tournament.hands = to;
    if (from.last_hand_id === to.last_hand_id) return;
    tournament.last_hand_seats = new Map(tournament.seating.seats);
    tournament.last_hand_seq = seq;
  },
};
