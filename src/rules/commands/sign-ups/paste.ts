import { message } from '../../core/message.ts';
import { refuse } from '../../core/refusal.ts';
import { lineOf } from '../../sign-ups/line.ts';
import { PastedList, effectOfPaste, type PasteEffect } from '../../sign-ups/pasted-list.ts';
import type { SignUpsEvent } from '../../sign-ups/sign-ups.ts';
import { command } from '../command.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { changesIn, undoChanges } from './state-changes.ts';
import { requireListable, requireListInUse, requireRoomFor } from './sign-up-guards.ts';

export function eventsOfPaste({ made, changes }: PasteEffect): SignUpsEvent[] {
  const changed = { type: 'sign_ups.changed', changes } as const;
  return made.length > 0 ? [{ type: 'sign_ups.made', sign_ups: made }, changed] : [changed];
}

export const pasteCommands = {
  'sign-up/paste': command({
    summary:
      "Bring the sign-ups into line with a chat's list, as `sign-ups/preview` read it. Only what differs changes",
    role: 'floor',
    input: PastedList,
    decide(tournament, list, context) {
      const refusal =
        requireListInUse(tournament) ??
        list.people.map(({ player_id }) => (player_id ? requireListable(player_id, context) : null)).find(Boolean);
      if (refusal) return refusal;
      const effect = effectOfPaste(tournament.sign_ups, lineOf(tournament, context), list, context);
      if (effect.changes.length === 0) return refuse('nothing_changed.pasted_list');
      return requireRoomFor(tournament, effect.made.length) ?? eventsOfPaste(effect);
    },
    describe(action) {
      const changes = changesIn(action);
      const added = changes.filter(({ from }) => !from);
      return message('feed.sign_ups_pasted', {
        added: added.filter(({ to }) => to?.answer === 'yes').length,
        others: added.filter(({ to }) => to?.answer !== 'yes').length,
        changed: changes.filter(({ from, to }) => from && from.answer !== to?.answer).length,
      });
    },
    undo: undoChanges(() => message('undo_label.pasted_list')),
    reply: EMPTY_REPLY,
  }),
};
