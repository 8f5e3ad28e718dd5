import { present } from '../core/assert.ts';
import type { Slice } from '../core/slice.ts';
import type { Chips } from '../core/units.ts';
import type { Seat } from '../seating/seating.ts';

/** A match is one table's play in one round. The rounds here are the shootout's, and not the clock's. */
export interface Match {
  /** Rounds count from 1. */
  round: number;
  /** Positions count from 0. In a heads-up bracket, the winners of 0 and 1 meet in the next round's 0, and so on. */
  position: number;
  table_id: string;
  /** Each player began with this stack. It is null in round 1, where each has what they bought. */
  chips: Chips | null;
  /** The match was first drawn by the action with this `seq`. */
  seq: number;
}

/** A player with no seat waits in the queue. */
export interface SeatChange {
  player_id: string;
  from: Seat | null;
  to: Seat | null;
}

/** A draw replaces some of a round's matches with others, so its undo is a draw too. */
export interface RoundDraw {
  round: number;
  from: Match[];
  to: Match[];
  players: SeatChange[];
}

/** Who plays in a match follows from the seats and the busts, so only the draws are kept. */
export interface Shootout {
  /** Each round has the matches that have been drawn, in order of position. */
  rounds: Match[][];
  /** The map has the seat in which a player finished each round that they have been drawn on from. */
  advanced_from: Map<string, Seat[]>;
}

type ShootoutEvent =
  | ({ type: 'shootout.drawn' } & RoundDraw)
  /** The player went through, and not the one who had been recorded. `seat` is given if they were drawn on from it. */
  | { type: 'shootout.replaced'; player_id: string; replaced_id: string; seat: Seat | null }
  /** This only records that the room was told who is through from a round. */
  | { type: 'shootout.announced'; player_ids: string[]; round: number; is_round_over: boolean };

export function isHeadsUp(rules: { seats: number } | null): boolean {
  return rules?.seats === 2;
}

function advance({ advanced_from }: Shootout, player_id: string, seat: Seat): void {
  advanced_from.set(player_id, [...(advanced_from.get(player_id) ?? []), seat]);
}

function applyDraw(shootout: Shootout, { round, from, to, players }: RoundDraw): void {
  const replaced = new Set(from.map(({ position }) => position));
  const kept = (shootout.rounds[round - 1] ?? []).filter(({ position }) => !replaced.has(position));
  shootout.rounds[round - 1] = [...kept, ...to].sort((a, b) => a.position - b.position);
  if (shootout.rounds.at(-1)?.length === 0) shootout.rounds.pop();
  if (round === 1) return;
  for (const { player_id, from: seat } of players) {
    if (to.length > 0) advance(shootout, player_id, present(seat, 'the old seat'));
    else shootout.advanced_from.get(player_id)?.pop();
  }
}

export const SHOOTOUT_SLICE: Slice<{ readonly shootout: Shootout }, ShootoutEvent> = {
  initial: () => ({ shootout: { rounds: [], advanced_from: new Map() } }),
  events: { 'shootout.drawn': 'seats', 'shootout.replaced': 'busts', 'shootout.announced': null },
  evolve({ shootout }, event) {
    if (event.type === 'shootout.drawn') applyDraw(shootout, event);
    if (event.type !== 'shootout.replaced' || !event.seat) return;
    shootout.advanced_from.get(event.replaced_id)?.pop();
    advance(shootout, event.player_id, event.seat);
  },
};
