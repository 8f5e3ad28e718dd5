import { z } from 'zod';
import { message } from '../../core/message.ts';
import { refuse } from '../../core/refusal.ts';
import { lineOf, type LineRow } from '../../sign-ups/line.ts';
import type { SignUps } from '../../sign-ups/sign-ups.ts';
import { command } from '../command.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { changesIn, changesOf, undoChanges, unlessSame } from './state-changes.ts';
import { requireListInUse } from './sign-up-guards.ts';

/** Says whether a row is only a name that somebody typed. The staff vouch for one by matching it, pasting it or letting it in. */
export function isClearable({ all }: SignUps, { id, player_id, state }: LineRow): boolean {
  return all.get(id)?.source === 'typed' && player_id === null && !state.is_let_in && !state.pasted_answer;
}

export const clearCommands = {
  'sign-up/clear': command({
    summary: 'Take off every name that was typed since a time, but for those matched, pasted or let in',
    role: 'admin',
    input: z.strictObject({ since_ms: z.int().min(0).max(8e15).default(0) }),
    decide(tournament, { since_ms }, context) {
      const { sign_ups } = tournament;
      const ids = lineOf(tournament, context)
        .filter((row) => isClearable(sign_ups, row) && (sign_ups.all.get(row.id)?.at_ms ?? 0) >= since_ms)
        .map(({ id }) => id);
      const changes = changesOf(sign_ups, ids, () => null);
      return requireListInUse(tournament) ?? unlessSame(changes, refuse('nothing_changed.no_typed_names'));
    },
    describe: (action) => message('feed.sign_ups_cleared', { count: changesIn(action).length }),
    undo: undoChanges((action) => message('undo_label.sign_ups_cleared', { count: changesIn(action).length })),
    reply: EMPTY_REPLY,
  }),
};
