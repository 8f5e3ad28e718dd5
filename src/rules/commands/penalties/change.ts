import { z } from 'zod';
import { present } from '../../core/assert.ts';
import { isSame } from '../../core/equality.ts';
import { message } from '../../core/message.ts';
import { notFound, Refusal, refuse } from '../../core/refusal.ts';
import { Id } from '../../core/units.ts';
import { beginsAgain, describeTerms, termsOf } from '../../penalties/terms.ts';
import { eventOf } from '../../tournament/events.ts';
import { reasonIn } from '../../tournament/penalties/reasons.ts';
import { penaltiesOf } from '../../tournament/penalties/serving.ts';
import { command } from '../command.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { findStart, Length, Reason, reasonToKeep, requireNotTooLong, setPenalty, Unit } from './set-penalty.ts';

export const changePenaltyCommand = command({
  summary:
    "Correct a penalty's length or reason. What has been served counts, unless it changes between hands and minutes",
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
    const old_reason = reasonIn(from.reason_action_id, context.findAction) ?? '';
    const { unit = from.unit, length = unit === from.unit ? from.length : 1, reason: typed = old_reason } = wanted;
    if (tournament.penalties.early_ends.has(penalty_id) && (unit !== from.unit || length !== from.length))
      return refuse('penalty_ended_early');
    const is_new = beginsAgain(from.unit, unit);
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
      ? message('feed.penalty_reason_changed', { player, unit: present(to, 'the penalty').unit })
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
});
