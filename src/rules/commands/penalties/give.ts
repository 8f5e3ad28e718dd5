import { z } from 'zod';
import { present } from '../../core/assert.ts';
import { MAX_PENALTIES } from '../../core/limits.ts';
import { message } from '../../core/message.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { Id } from '../../core/units.ts';
import { describeTerms, termsOf } from '../../penalties/terms.ts';
import type { Context } from '../../tournament/context.ts';
import { eventOf, type Action } from '../../tournament/events.ts';
import { namesFor } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { command, type Decision } from '../command.ts';
import { NOTHING_TO_UNDO, requireEntered } from '../guards.ts';
import { findStart, Length, Reason, reasonToKeep, requireNotTooLong, setPenalty, Unit } from './set-penalty.ts';

/** Voids a penalty as it now stands, whatever has been changed or served, or puts it back as it then stood. */
function undoGiving(tournament: Tournament, action: Action, context: Context): Decision {
  const { penalty_id, player_id, from, to } = eventOf(action, 'penalties.set');
  const standing = tournament.penalties.given.get(penalty_id) ?? null;
  if (!standing !== !to) return NOTHING_TO_UNDO;
  return (from && requireEntered(tournament, player_id, namesFor(tournament, context))) ?? [setPenalty(standing, from)];
}

export const givePenaltyCommand = command({
  summary: 'Give a player a warning, or a penalty of hands, rounds or minutes of play',
  role: 'floor',
  input: z.strictObject({ player_id: Id, unit: Unit, length: Length.default(1), reason: Reason.default('') }),
  decide(tournament, { player_id, unit, length, reason: typed }, context) {
    const start = requireNotTooLong(unit, length) ?? findStart(tournament, player_id, unit, context);
    if (start instanceof Refusal) return start;
    if (tournament.penalties.given.size >= MAX_PENALTIES) return refuse('too_many_penalties', { most: MAX_PENALTIES });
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
});
