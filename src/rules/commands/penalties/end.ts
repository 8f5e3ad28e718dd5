import { z } from 'zod';
import { isSame } from '../../core/equality.ts';
import { message } from '../../core/message.ts';
import { notFound, refuse } from '../../core/refusal.ts';
import { Id } from '../../core/units.ts';
import { isUnservedAt } from '../../penalties/progress.ts';
import { eventOf } from '../../tournament/events.ts';
import { penaltiesOf, playedMsAt } from '../../tournament/penalties/serving.ts';
import { command } from '../command.ts';
import { requireNotOver } from '../guards.ts';
import { EMPTY_REPLY } from '../replies.ts';

export const endPenaltyCommand = command({
  summary: "End a penalty early. It stays in the player's history",
  role: 'floor',
  input: z.strictObject({ penalty_id: Id }),
  decide(tournament, { penalty_id }, context) {
    const penalty = penaltiesOf(tournament).find(({ id }) => id === penalty_id);
    if (!penalty) return notFound('penalty');
    const played_ms = playedMsAt(tournament, context);
    if (!isUnservedAt(penalty, played_ms)) return refuse('penalty_over');
    const { player_id } = penalty;
    const to = { seq: tournament.seq + 1, played_ms };
    return requireNotOver(tournament) ?? [{ type: 'penalties.end_set', penalty_id, player_id, from: null, to }];
  },
  describe: (action, names) =>
    message('feed.penalty_ended', { player: names.player(eventOf(action, 'penalties.end_set').player_id) }),
  undo: {
    label: (action, names) =>
      message('undo_label.penalty_end', { player: names.player(eventOf(action, 'penalties.end_set').player_id) }),
    decide({ penalties }, action) {
      const event = eventOf(action, 'penalties.end_set');
      const is_as_left = isSame(penalties.early_ends.get(event.penalty_id) ?? null, event.to);
      return is_as_left ? [{ ...event, from: event.to, to: event.from }] : refuse('changed_since.penalty');
    },
  },
  reply: EMPTY_REPLY,
});
