import { z } from 'zod';
import { present } from '../../core/assert.ts';
import { isSame } from '../../core/equality.ts';
import { MAX_PENALTIES, MAX_PENALTY_LENGTHS } from '../../core/limits.ts';
import { message } from '../../core/message.ts';
import { notFound, Refusal, refuse } from '../../core/refusal.ts';
import { Id, Note } from '../../core/units.ts';
import type { Penalty } from '../../penalties/penalties.ts';
import { describeTerms, PENALTY_UNITS, termsOf, type PenaltyUnit } from '../../penalties/terms.ts';
import { tableOf } from '../../seating/seating.ts';
import { isMidHand } from '../../tournament/consequences/hand-for-hand.ts';
import type { Context } from '../../tournament/context.ts';
import { eventOf, type Action, type EventOf } from '../../tournament/events.ts';
import { namesFor } from '../../tournament/lookups.ts';
import { penaltiesOf, playedMsAt } from '../../tournament/penalties/serving.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { command, type Decision } from '../command.ts';
import { findSeatOf, NOTHING_TO_UNDO, requireEntered, requireNotCancelled, requireNotOver } from '../guards.ts';
import { EMPTY_REPLY } from '../replies.ts';

const Unit = z.enum(PENALTY_UNITS);
const Length = z.int().min(1).max(MAX_PENALTY_LENGTHS.minutes);
const Reason = Note.describe("Private: only the player's history shows it");

type Start = Pick<Penalty, 'seq' | 'played_ms' | 'players_at_table' | 'given_in_hand_id'>;

function requireNotTooLong(unit: PenaltyUnit, length: number): Refusal | null {
  if (unit === 'warning' || length <= MAX_PENALTY_LENGTHS[unit]) return null;
  return refuse('penalty_too_long', { unit, most: MAX_PENALTY_LENGTHS[unit] }, 'invalid');
}

/** Says how things stand as a penalty begins. Anyone who entered can be warned, but sitting out takes a seat. */
function findStart(tournament: Tournament, player_id: string, unit: PenaltyUnit, context: Context): Start | Refusal {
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
    given_in_hand_id: isMidHand(tournament) ? (tournament.hands.current?.hand_id ?? null) : null,
  };
}

function setPenalty(from: Penalty | null, to: Penalty | null, reason = ''): EventOf<'penalties.set'> {
  const { id, player_id } = present(to ?? from, 'the penalty');
  return { type: 'penalties.set', penalty_id: id, player_id, from, to, ...(reason && { reason }) };
}

/** Nothing would erase a reason that was typed for a player who is erased already. */
function reasonToKeep(reason: string, player_id: string, { isErased }: Context): string {
  return isErased(player_id) ? '' : reason;
}

function reasonOf({ reason_action_id }: Penalty, { findAction }: Context): string {
  const action = reason_action_id === null ? undefined : findAction(reason_action_id);
  return (action && eventOf(action, 'penalties.set').reason) ?? '';
}

/** Voids a penalty as it now stands, whatever has been changed or served, or puts it back as it then stood. */
function undoGiving({ penalties }: Tournament, action: Action): Decision {
  const { penalty_id, from, to } = eventOf(action, 'penalties.set');
  const standing = penalties.given.get(penalty_id) ?? null;
  if (!standing !== !to) return NOTHING_TO_UNDO;
  return [setPenalty(standing, from)];
}

export const givingCommands = {
  'penalty/give': command({
    summary: 'Give a player a warning, or a penalty of hands, rounds or minutes of play',
    role: 'floor',
    input: z.strictObject({ player_id: Id, unit: Unit, length: Length.default(1), reason: Reason.default('') }),
    decide(tournament, { player_id, unit, length, reason: typed }, context) {
      const start = requireNotTooLong(unit, length) ?? findStart(tournament, player_id, unit, context);
      if (start instanceof Refusal) return start;
      if (tournament.penalties.given.size >= MAX_PENALTIES)
        return refuse('too_many_penalties', { most: MAX_PENALTIES });
      const { action_id: id, at_ms } = context;
      const reason = reasonToKeep(typed, player_id, context);
      const terms = termsOf(unit, length, start.players_at_table);
      return [
        setPenalty(null, { id, player_id, at_ms, ...start, ...terms, reason_action_id: reason ? id : null }, reason),
      ];
    },
    describe(action, names) {
      const penalty = present(eventOf(action, 'penalties.set').to, 'the penalty');
      const player = names.player(penalty.player_id);
      return penalty.unit === 'warning'
        ? message('feed.warned', { player })
        : message('feed.penalty_given', { player, terms: describeTerms(penalty) });
    },
    undo: {
      label(action, names) {
        const { player_id, to } = eventOf(action, 'penalties.set');
        return message(to?.unit === 'warning' ? 'undo_label.warning' : 'undo_label.penalty', {
          player: names.player(player_id),
        });
      },
      decide: undoGiving,
    },
    reply: {
      schema: z.object({ penalty_id: z.string() }),
      of: ({ action_id }) => ({ penalty_id: action_id }),
    },
  }),

  'penalty/change': command({
    summary: "Correct a penalty's length or reason. What has been served still counts",
    role: 'floor',
    input: z.strictObject({
      penalty_id: Id,
      unit: Unit.optional(),
      length: Length.optional(),
      reason: Reason.optional(),
    }),
    decide(tournament, { penalty_id, ...wanted }, context) {
      const from = tournament.penalties.given.get(penalty_id);
      if (!from)
        return penaltiesOf(tournament).some(({ id }) => id === penalty_id)
          ? refuse('penalty_of_flight')
          : notFound('penalty');
      const old_reason = reasonOf(from, context);
      const { unit = from.unit, length = from.length || 1, reason: typed = old_reason } = wanted;
      // A warning that becomes a penalty begins now.
      const is_new = from.unit === 'warning' && unit !== 'warning';
      const start =
        requireNotTooLong(unit, length) ?? (is_new ? findStart(tournament, from.player_id, unit, context) : from);
      if (start instanceof Refusal) return start;
      const reason = typed === old_reason ? null : reasonToKeep(typed, from.player_id, context);
      const reason_action_id = reason === null ? from.reason_action_id : reason ? context.action_id : null;
      const to = { ...from, ...start, ...termsOf(unit, length, start.players_at_table), reason_action_id };
      return isSame(from, to) ? refuse('nothing_changed.penalty') : [setPenalty(from, to, reason ?? '')];
    },
    describe(action, names) {
      const { player_id, from, to } = eventOf(action, 'penalties.set');
      const player = names.player(player_id);
      const [before, after] = [describeTerms(present(from, 'the penalty')), describeTerms(present(to, 'the penalty'))];
      return isSame(before, after)
        ? message('feed.penalty_reason_changed', { player })
        : message('feed.penalty_changed', { player, before, after });
    },
    undo: {
      label: (action, names) =>
        message('undo_label.penalty_change', { player: names.player(eventOf(action, 'penalties.set').player_id) }),
      decide({ penalties }, action) {
        const { penalty_id, from, to } = eventOf(action, 'penalties.set');
        return isSame(penalties.given.get(penalty_id), to) ? [setPenalty(to, from)] : refuse('changed_since.penalty');
      },
    },
    reply: EMPTY_REPLY,
  }),
};
