import { z } from 'zod';
import { MAX_SIGN_UPS_BY_LINK } from '../../core/limits.ts';
import { message } from '../../core/message.ts';
import { refuse } from '../../core/refusal.ts';
import { Id, Name } from '../../core/units.ts';
import { guestsOf, lineOf } from '../../sign-ups/line.ts';
import { isAtTypedLimit } from '../../sign-ups/sign-up-rules.ts';
import { withAnswer } from '../../sign-ups/sign-ups.ts';
import { command } from '../command.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { changesOf, joinLine, undoChanges, unlessSame, whoIn, withGuests } from './state-changes.ts';
import { requireListInUse, requireOpenToPlayers, requireRoomFor } from './sign-up-guards.ts';

const UNDO_SIGN_UP = undoChanges((action, names) => message('undo_label.sign_up', whoIn(action, names)));

/**
 * Players send these with no sign-in, through routes that first find out who they are. So they are not in the table of
 * commands, and their role is the least that can undo them.
 */
export const PLAYER_SIGN_UP_COMMANDS = {
  'sign-up/by-name': command({
    summary: 'Sign up by typing a name',
    role: 'floor',
    input: z.strictObject({ name: Name }),
    // The name is compared with no other. A refusal would tell who has signed up, and let one person keep another out.
    decide(tournament, { name }, context) {
      const refusal = requireOpenToPlayers(tournament, context) ?? requireRoomFor(tournament, 1);
      if (refusal) return refusal;
      const { sign_ups, config } = tournament;
      if (isAtTypedLimit(sign_ups, config.sign_up)) return refuse('too_many_sign_ups.by_name');
      return joinLine(sign_ups, { id: context.newId(), source: 'typed', name });
    },
    describe: (action, names) => message('feed.signed_up_by_name', whoIn(action, names)),
    undo: UNDO_SIGN_UP,
    reply: EMPTY_REPLY,
  }),

  'sign-up/by-link': command({
    summary: 'Sign up by a personal link',
    role: 'floor',
    input: z.strictObject({ player_id: Id }),
    decide(tournament, { player_id }, context) {
      const refusal = requireOpenToPlayers(tournament, context) ?? requireRoomFor(tournament, 1);
      if (refusal) return refusal;
      if (context.membershipOf(player_id).status === 'barred') return refuse('sign_up_refused');
      const { sign_ups } = tournament;
      const own_ids = context.idsOf(player_id);
      const earlier = [...sign_ups.all.values()].filter(
        (one) => one.source === 'link' && own_ids.includes(one.player_id ?? ''),
      );
      if (earlier.length >= MAX_SIGN_UPS_BY_LINK) return refuse('too_many_sign_ups.by_link');
      return joinLine(sign_ups, { id: context.newId(), source: 'link', player_id });
    },
    describe: (action, names) => message('feed.signed_up_by_link', whoIn(action, names)),
    undo: UNDO_SIGN_UP,
    reply: EMPTY_REPLY,
  }),

  'sign-up/withdraw-own': command({
    summary: "Withdraw one's own sign-ups, which can be done even once the list is closed",
    role: 'floor',
    input: z.strictObject({ sign_up_ids: z.array(Id) }),
    decide(tournament, { sign_up_ids }, context) {
      const { sign_ups } = tournament;
      const line = lineOf(tournament, context);
      const isWithdrawn = (id: string): boolean => sign_up_ids.includes(id) || sign_ups.states.get(id)?.answer === 'no';
      const guest_ids = line
        .filter(({ ids }) => ids.some((id) => sign_up_ids.includes(id)) && ids.every(isWithdrawn))
        .flatMap((row) => guestsOf(sign_ups, line, row).map(({ id }) => id));
      const changes = changesOf(sign_ups, [...sign_up_ids, ...guest_ids], (state) => withAnswer(state, 'no', 0));
      return requireListInUse(tournament) ?? unlessSame(changes);
    },
    describe: (action, names) => withGuests(message('feed.withdrew', whoIn(action, names)), action, names),
    undo: undoChanges((action, names) => message('undo_label.withdrawal_of', whoIn(action, names))),
    reply: EMPTY_REPLY,
  }),
};
