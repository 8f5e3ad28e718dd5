import { z } from 'zod';
import { message } from '../../core/message.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { Id } from '../../core/units.ts';
import { isMissedDuring } from '../../penalties/progress.ts';
import { eventOf } from '../../tournament/events.ts';
import { namesFor } from '../../tournament/lookups.ts';
import { beingServedAt, penaltiesOf, playedMsAt } from '../../tournament/penalties/serving.ts';
import { command } from '../command.ts';
import { findSeatOf, NOTHING_TO_UNDO, requireRunning } from '../guards.ts';
import { EMPTY_REPLY } from '../replies.ts';

export const countHandCommand = command({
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
    const hand = { id: context.action_id, seq: tournament.seq + 1, played_ms };
    return [{ type: 'penalties.hand_missed', player_id, hand, hands_left: penalty.hands_left - 1 }];
  },
  describe(action, names) {
    const { player_id, hands_left } = eventOf(action, 'penalties.hand_missed');
    return message('feed.hand_missed', { player: names.player(player_id), hands_left });
  },
  undo: {
    label: (action, names) =>
      message('undo_label.hand_missed', { player: names.player(eventOf(action, 'penalties.hand_missed').player_id) }),
    decide({ penalties }, action) {
      const { player_id, hand } = eventOf(action, 'penalties.hand_missed');
      if (!penalties.missed_hands.get(player_id)?.some(({ id }) => id === hand.id)) return NOTHING_TO_UNDO;
      return [{ type: 'penalties.missed_hand_voided', player_id, hand_id: hand.id }];
    },
    redo(tournament, _undo, _context, original) {
      const event = eventOf(original, 'penalties.hand_missed');
      const penalty = penaltiesOf(tournament).find(
        (one) =>
          one.player_id === event.player_id &&
          one.hands_left > 0 &&
          isMissedDuring(one, event.hand, tournament.penalties),
      );
      return penalty ? [{ ...event, hands_left: penalty.hands_left - 1 }] : refuse('changed_since.penalty');
    },
  },
  reply: EMPTY_REPLY,
});
