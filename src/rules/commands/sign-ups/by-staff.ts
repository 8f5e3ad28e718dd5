import { z } from 'zod';
import { present } from '../../core/assert.ts';
import { message } from '../../core/message.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { because } from '../../core/schema-messages.ts';
import { Id, Name } from '../../core/units.ts';
import { guestsOf, lineOf, rowOfPlayer } from '../../sign-ups/line.ts';
import { ANSWERS } from '../../sign-ups/sign-ups.ts';
import { namesFor } from '../../tournament/lookups.ts';
import { command } from '../command.ts';
import { EMPTY_REPLY } from '../replies.ts';
import {
  answerFor,
  changesOf,
  firstChangeIn,
  joinLine,
  undoChanges,
  unlessSame,
  whoIn,
  withGuests,
} from './state-changes.ts';
import { findRow, requireListable, requireListInUse, requireRoomFor } from './sign-up-guards.ts';

const Row = z.strictObject({ sign_up_id: Id });

const UNDO_CHANGE = undoChanges((action, names) => message('undo_label.sign_up_change', whoIn(action, names)));

export const signUpCommands = {
  'sign-up/add': command({
    summary: 'Sign a player up, or a name that is matched at the door. They join the back of the line',
    role: 'cashier',
    input: z
      .strictObject({ player_id: Id.optional(), name: Name.optional() })
      .refine(({ player_id, name }) => (player_id === undefined) !== (name === undefined), {
        path: ['player_id'],
        message: because('invalid.player_or_name'),
      }),
    decide(tournament, who, context) {
      const { player_id } = who;
      const refusal =
        requireListInUse(tournament) ??
        requireRoomFor(tournament, 1) ??
        (player_id === undefined ? null : requireListable(player_id, context));
      if (refusal) return refusal;
      const row = player_id && rowOfPlayer(lineOf(tournament, context), player_id, context);
      if (row && row.state.answer === 'yes')
        return refuse('already_signed_up', { player: namesFor(tournament, context).player(player_id) });
      return joinLine(tournament.sign_ups, { id: context.newId(), source: 'staff', ...who });
    },
    describe: (action, names) => message('feed.signed_up_by_staff', whoIn(action, names)),
    undo: undoChanges((action, names) => message('undo_label.sign_up', whoIn(action, names))),
    reply: { schema: z.object({ sign_up_id: z.string() }), of: (action) => ({ sign_up_id: firstChangeIn(action).id }) },
  }),

  'sign-up/answer': command({
    summary: 'Withdraw someone, mark them as a maybe, or put them at the back of the line again',
    role: 'cashier',
    input: Row.extend({ answer: z.enum(ANSWERS) }),
    decide(tournament, { sign_up_id, answer }, context) {
      const row = findRow(tournament, sign_up_id, context);
      if (row instanceof Refusal) return row;
      if (row.is_checked_in)
        return refuse('checked_in_already', { name: namesFor(tournament, context).signUp(row.id) });
      const { sign_ups } = tournament;
      const guests = answer === 'yes' ? [] : guestsOf(sign_ups, lineOf(tournament, context), row);
      const rows = [row, ...guests.filter(({ status }) => status !== 'out')];
      return unlessSame(rows.flatMap((one) => answerFor(sign_ups, one, answer)));
    },
    describe(action, names) {
      const { answer } = present(firstChangeIn(action).to, 'a state');
      return withGuests(message('feed.sign_up_answered', { ...whoIn(action, names), answer }), action, names);
    },
    undo: undoChanges((action, names) =>
      firstChangeIn(action).to?.answer === 'no'
        ? message('undo_label.withdrawal_of', whoIn(action, names))
        : message('undo_label.sign_up_change', whoIn(action, names)),
    ),
    reply: EMPTY_REPLY,
  }),

  'sign-up/let-in': command({
    summary: 'Give a place past the cap to someone who waits. Nobody loses theirs',
    role: 'floor',
    input: Row,
    decide(tournament, { sign_up_id }, context) {
      const row = findRow(tournament, sign_up_id, context);
      if (row instanceof Refusal) return row;
      if (row.status !== 'waiting')
        return refuse('not_on_waiting_list', { name: namesFor(tournament, context).signUp(row.id) });
      // At the head of the waiting list they take the next place that comes free, which brings the list back to its cap.
      const { order } = (lineOf(tournament, context).find(({ waiting_place }) => waiting_place === 1) ?? row).state;
      return unlessSame(changesOf(tournament.sign_ups, [row.id], (state) => ({ ...state, order, is_let_in: true })));
    },
    describe: (action, names) => message('feed.let_in_past_cap', whoIn(action, names)),
    undo: UNDO_CHANGE,
    reply: EMPTY_REPLY,
  }),

  'sign-up/match': command({
    summary: 'Say which player a typed or pasted name is',
    role: 'cashier',
    input: Row.extend({ player_id: Id.nullable().describe('Null takes a match back') }),
    decide(tournament, { sign_up_id, player_id }, context) {
      const row = findRow(tournament, sign_up_id, context);
      if (row instanceof Refusal) return row;
      const { sign_ups } = tournament;
      const ids = row.ids.filter((id) => sign_ups.all.get(id)?.player_id === undefined);
      if (ids.length === 0) return refuse('sign_up_has_player', { name: namesFor(tournament, context).signUp(row.id) });
      return (
        (player_id === null ? null : requireListable(player_id, context)) ??
        unlessSame(
          changesOf(sign_ups, ids, (state) => ({ ...state, player_id, entered_as: null, is_identified: false })),
        )
      );
    },
    describe(action, names) {
      const { player_id } = present(firstChangeIn(action).to, 'a state');
      return player_id === null
        ? message('feed.sign_up_unmatched', whoIn(action, names))
        : message('feed.sign_up_matched', { ...whoIn(action, names), player: names.player(player_id) });
    },
    undo: UNDO_CHANGE,
    reply: EMPTY_REPLY,
  }),

  'sign-up/remove': command({
    summary: 'Take someone off the list altogether, such as a name that was typed twice',
    role: 'floor',
    input: Row,
    decide(tournament, { sign_up_id }, context) {
      const row = findRow(tournament, sign_up_id, context);
      if (row instanceof Refusal) return row;
      const { sign_ups } = tournament;
      const ids = [row, ...guestsOf(sign_ups, lineOf(tournament, context), row)].flatMap((one) => one.ids);
      return unlessSame(changesOf(sign_ups, ids, () => null));
    },
    describe: (action, names) => withGuests(message('feed.sign_up_removed', whoIn(action, names)), action, names),
    undo: undoChanges((action, names) => message('undo_label.sign_up_removal', whoIn(action, names))),
    reply: EMPTY_REPLY,
  }),
};
