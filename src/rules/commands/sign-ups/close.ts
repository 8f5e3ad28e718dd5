import { z } from 'zod';
import { message } from '../../core/message.ts';
import { refuse } from '../../core/refusal.ts';
import { eventOf } from '../../tournament/events.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { command, type Decision } from '../command.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { requireListInUse } from './sign-up-guards.ts';

function setClosed(tournament: Tournament, is_closed: boolean): Decision {
  const is_so = tournament.sign_ups.is_closed === is_closed;
  return (
    requireListInUse(tournament) ??
    (is_so ? refuse('nothing_changed.sign_ups_closed', { is_closed }) : [{ type: 'sign_ups.closed_set', is_closed }])
  );
}

export const closeCommands = {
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
