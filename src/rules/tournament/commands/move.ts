import { z } from 'zod';
import { present } from '../../assert.ts';
import { Refusal } from '../../refusal.ts';
import type { Move } from '../../seating/seating.ts';
import { SeatNumber } from '../../seating/table-plan.ts';
import { Id } from '../../units.ts';
import { command } from '../command.ts';
import { eventOf, type Action } from '../events.ts';
import { wordsFor } from '../words.ts';
import { findSeatOf, ifOver, ifSeatNotFree } from './guards.ts';
import { NOTHING_MORE } from './replies.ts';

function moveOf(action: Action): Move {
  return present(eventOf(action, 'seating.moved').moves[0], 'the move');
}

export const moveCommands = {
  move: command({
    summary: 'Move a player to a free seat',
    role: 'floor',
    input: z.strictObject({ player_id: Id, table_id: Id, seat: SeatNumber }),
    decide(tournament, { player_id, ...to }, context) {
      const words = wordsFor(tournament, context);
      const from = ifOver(tournament) ?? findSeatOf(tournament, player_id, words);
      if (from instanceof Refusal) return from;
      return ifSeatNotFree(tournament, to, words) ?? [{ type: 'seating.moved', moves: [{ player_id, from, to }] }];
    },
    tell(action, words) {
      const { player_id, from, to } = moveOf(action);
      return `${words.player(player_id)} moved from ${words.seat(from)} to ${words.seat(to)}.`;
    },
    undo: {
      label: (action, words) => `move of ${words.player(moveOf(action).player_id)}`,
      decide(tournament, action, context) {
        const words = wordsFor(tournament, context);
        const { player_id, from: old_seat, to: moved_to } = moveOf(action);
        const now = ifOver(tournament) ?? findSeatOf(tournament, player_id, words);
        if (now instanceof Refusal) return now;
        if (now.table_id !== moved_to.table_id || now.seat !== moved_to.seat) {
          return new Refusal('moved_since', `${words.player(player_id)} has moved again. Undo that move first.`);
        }
        const moves = [{ player_id, from: now, to: old_seat }];
        return ifSeatNotFree(tournament, old_seat, words) ?? [{ type: 'seating.moved', moves, is_undo: true }];
      },
    },
    reply: NOTHING_MORE,
  }),
};
