import { z } from 'zod';
import { message } from '../../core/message.ts';
import { notFound, Refusal, refuse } from '../../core/refusal.ts';
import { Id } from '../../core/units.ts';
import { isUnservedAt } from '../../penalties/progress.ts';
import { eventOf } from '../../tournament/events.ts';
import { namesFor } from '../../tournament/lookups.ts';
import { beingServedAt, penaltiesOf, playedMsAt } from '../../tournament/penalties/serving.ts';
import { command } from '../command.ts';
import { findSeatOf, NOTHING_TO_UNDO, requireNotOver, requireRunning } from '../guards.ts';
import { EMPTY_REPLY } from '../replies.ts';

const CHANGED_SINCE = refuse('changed_since.penalty');

export const servingCommands = {
  'penalty/count-hand': command({
    summary: 'A player on a penalty has missed one more hand. In hand for hand, Felt counts them by itself',
    role: 'floor',
    input: z.strictObject({ player_id: Id }),
    decide(tournament, { player_id }, context) {
      const names = namesFor(tournament, context);
      const seat = requireRunning(tournament) ?? findSeatOf(tournament, player_id, names);
      if (seat instanceof Refusal) return seat;
      const played_ms = playedMsAt(tournament, context);
      const penalty = beingServedAt(tournament, played_ms).get(player_id);
      if (!penalty?.hands_left) return refuse('no_hands_to_miss', { player: names.player(player_id) });
      if (tournament.hands.current) return refuse('hands_count_themselves');
      const hand = { id: context.action_id, played_ms };
      return [
        { type: 'penalties.hand_missed', penalty_id: penalty.id, player_id, hand, hands_left: penalty.hands_left - 1 },
      ];
    },
    describe(action, names) {
      const { player_id, hands_left } = eventOf(action, 'penalties.hand_missed');
      return message('feed.hand_missed', { player: names.player(player_id), hands_left });
    },
    undo: {
      label: (action, names) =>
        message('undo_label.hand_missed', { player: names.player(eventOf(action, 'penalties.hand_missed').player_id) }),
      decide({ penalties }, action) {
        const { penalty_id, hand } = eventOf(action, 'penalties.hand_missed');
        if (!penalties.missed_hands.get(penalty_id)?.some(({ id }) => id === hand.id)) return NOTHING_TO_UNDO;
        return [{ type: 'penalties.missed_hand_voided', penalty_id, hand_id: hand.id }];
      },
      redo(tournament, _undo, _context, original) {
        const event = eventOf(original, 'penalties.hand_missed');
        const hands_left = penaltiesOf(tournament).find(({ id }) => id === event.penalty_id)?.hands_left;
        return hands_left ? [{ ...event, hands_left: hands_left - 1 }] : CHANGED_SINCE;
      },
    },
    reply: EMPTY_REPLY,
  }),

  'penalty/end': command({
    summary: "End a penalty early. It stays in the player's history",
    role: 'floor',
    input: z.strictObject({ penalty_id: Id }),
    decide(tournament, { penalty_id }, context) {
      const penalty = penaltiesOf(tournament).find(({ id }) => id === penalty_id);
      if (!penalty) return notFound('penalty');
      const played_ms = playedMsAt(tournament, context);
      if (!isUnservedAt(penalty, played_ms)) return refuse('penalty_over');
      const { player_id } = penalty;
      return (
        requireNotOver(tournament) ?? [{ type: 'penalties.end_set', penalty_id, player_id, from: null, to: played_ms }]
      );
    },
    describe: (action, names) =>
      message('feed.penalty_ended', { player: names.player(eventOf(action, 'penalties.end_set').player_id) }),
    undo: {
      label: (action, names) =>
        message('undo_label.penalty_end', { player: names.player(eventOf(action, 'penalties.end_set').player_id) }),
      decide({ penalties }, action) {
        const event = eventOf(action, 'penalties.end_set');
        const is_as_left = (penalties.ended_at_played_ms.get(event.penalty_id) ?? null) === event.to;
        return is_as_left ? [{ ...event, from: event.to, to: event.from }] : CHANGED_SINCE;
      },
    },
    reply: EMPTY_REPLY,
  }),
};
