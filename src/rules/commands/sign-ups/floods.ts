import { z } from 'zod';
import { message } from '../../core/message.ts';
import { refuse } from '../../core/refusal.ts';
import { lineOf, type LineRow } from '../../sign-ups/line.ts';
import type { SignUps } from '../../sign-ups/sign-ups.ts';
import { eventOf } from '../../tournament/events.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { command, type Command, type Decision } from '../command.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { changesIn, changesOf, undoChanges } from './state-changes.ts';
import { requireListInUse } from './sign-up-guards.ts';

/** Says whether a row is only a name that somebody typed. The staff vouch for one by matching it, pasting it or letting it in. */
export function isClearable({ all }: SignUps, { id, player_id, state }: LineRow): boolean {
  return all.get(id)?.source === 'typed' && player_id === null && !state.is_let_in && !state.pasted_answer;
}

function setClosed(tournament: Tournament, is_closed: boolean): Decision {
  const is_so = tournament.sign_ups.is_closed === is_closed;
  return (
    requireListInUse(tournament) ??
    (is_so ? refuse('nothing_changed.sign_ups_closed', { is_closed }) : [{ type: 'sign_ups.closed_set', is_closed }])
  );
}

/** The venue records this action, together with the erasure itself. */
export const NAME_ERASURE_ACTIONS: Record<string, Pick<Command, 'describe' | 'undo'>> = {
  'sign-up/erase': { describe: () => message('feed.sign_up_erased'), undo: null },
};

export const floodCommands = {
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
      return (
        requireListInUse(tournament) ??
        (changes.length > 0 ? [{ type: 'sign_ups.changed', changes }] : refuse('nothing_changed.no_typed_names'))
      );
    },
    describe: (action) => message('feed.sign_ups_cleared', { count: changesIn(action).length }),
    undo: undoChanges((action) => message('undo_label.sign_ups_cleared', { count: changesIn(action).length })),
    reply: EMPTY_REPLY,
  }),

  'sign-up/close': command({
    summary: 'Close sign-ups to players, or open them again. They can still withdraw, and the staff can still add',
    role: 'floor',
    input: z.strictObject({ is_closed: z.boolean().default(true) }),
    decide: (tournament, { is_closed }) => setClosed(tournament, is_closed),
    describe: (action) =>
      message('feed.sign_ups_closed', { is_closed: eventOf(action, 'sign_ups.closed_set').is_closed }),
    undo: {
      label: (action) =>
        message('undo_label.sign_ups_closed', { is_closed: eventOf(action, 'sign_ups.closed_set').is_closed }),
      decide: (tournament, action) => setClosed(tournament, !eventOf(action, 'sign_ups.closed_set').is_closed),
    },
    reply: EMPTY_REPLY,
  }),
};
