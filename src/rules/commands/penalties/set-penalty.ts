// Giving a penalty and changing one both set it whole, and share these inputs and steps.
import { z } from 'zod';
import { present } from '../../core/assert.ts';
import { MAX_PENALTY_LENGTHS } from '../../core/limits.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { Note } from '../../core/units.ts';
import type { Penalty, PenaltyStart } from '../../penalties/penalties.ts';
import { PENALTY_UNITS, type PenaltyUnit } from '../../penalties/terms.ts';
import { tableOf } from '../../seating/seating.ts';
import type { Context } from '../../tournament/context.ts';
import type { EventOf } from '../../tournament/events.ts';
import { namesFor } from '../../tournament/lookups.ts';
import { playedMsAt } from '../../tournament/penalties/serving.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { findSeatOf, requireEntered, requireNotCancelled, requireNotOver } from '../guards.ts';

export const Unit = z.enum(PENALTY_UNITS);
export const Length = z.int().min(1).max(MAX_PENALTY_LENGTHS.minutes);
export const Reason = Note.describe("Private: only the player's history shows it");

export function requireNotTooLong(unit: PenaltyUnit, length: number): Refusal | null {
  if (unit === 'warning' || length <= MAX_PENALTY_LENGTHS[unit]) return null;
  return refuse('penalty_too_long', { unit, most: MAX_PENALTY_LENGTHS[unit] }, 'invalid');
}

/** Says how things stand as a penalty begins. Anyone who entered can be warned, but sitting out takes a seat. */
export function findStart(
  tournament: Tournament,
  player_id: string,
  unit: PenaltyUnit,
  context: Context,
): PenaltyStart | Refusal {
  const names = namesFor(tournament, context);
  const seat =
    unit === 'warning'
      ? (requireNotCancelled(tournament) ?? requireEntered(tournament, player_id, names))
      : (requireNotOver(tournament) ?? findSeatOf(tournament, player_id, names));
  if (seat instanceof Refusal) return seat;
  return {
    seq: tournament.seq + 1,
    played_ms: playedMsAt(tournament, context),
    players_at_table: seat ? tableOf(tournament.seating, seat.table_id).occupants.size : 0,
    given_in_hand_id: tournament.hands.current?.hand_id ?? null,
  };
}

export function setPenalty(from: Penalty | null, to: Penalty | null, reason = ''): EventOf<'penalties.set'> {
  const { id, player_id } = present(to ?? from, 'the penalty');
  return { type: 'penalties.set', penalty_id: id, player_id, from, to, ...(reason && { reason }) };
}

/** Nothing would erase a reason that was typed for a player who is erased already. */
export function reasonToKeep(reason: string, player_id: string, { isErased }: Context): string {
  return isErased(player_id) ? '' : reason;
}
