import { z } from 'zod';
import { present } from '../../assert.ts';
import { notFound, Refusal } from '../../refusal.ts';
import { Id } from '../../units.ts';
import { command, type Command } from '../command.ts';
import { eventOf, type Event } from '../events.ts';
import type { Words } from '../words.ts';
import { NOTHING_MORE } from './replies.ts';

const Target = z.strictObject({ action_id: Id });

/** What the floor now has to do: hand money back, or show a player to a seat. */
function tellAftermath(event: Event, words: Words): string[] {
  switch (event.type) {
    case 'ledger.refunded':
      return event.amount > 0 ? [`Refund ${words.money(event.amount)}.`] : [];
    case 'seating.seated':
      return [`${words.player(event.player_id)} is back at ${words.seat(event.to)}.`];
    case 'seating.moved':
      return event.moves.map(({ player_id, to }) => `${words.player(player_id)} is back at ${words.seat(to)}.`);
    case 'seating.queued':
      return [`${words.player(event.player_id)} is first in line for a seat.`];
    default:
      return [];
  }
}

/** Undo is one command for all the others: each of them declares how it is undone. */
export function undoCommand(commands: Record<string, Command>): Command<typeof Target, typeof NOTHING_MORE.schema> {
  return command({
    summary: 'Void an earlier action. Places and prizes follow',
    role: 'floor',
    input: Target,
    decide(tournament, { action_id }, context) {
      const action = context.findAction(action_id);
      if (!action) return notFound('action');
      const undo = commands[action.command]?.undo;
      if (!undo) return new Refusal('cannot_undo', 'That kind of action has no undo. Do its opposite instead.');
      if (tournament.undone_action_ids.has(action_id)) {
        return new Refusal('already_undone', 'That has been undone already.');
      }
      const decision = undo.decide(tournament, action, context);
      return decision instanceof Refusal ? decision : [{ type: 'tournament.action_undone', action_id }, ...decision];
    },
    tell(action, words) {
      const undone = present(words.findAction(eventOf(action, 'tournament.action_undone').action_id), 'the action');
      const label = present(commands[undone.command]?.undo, 'its undo').label(undone, words);
      return [`The ${label} was undone.`, ...action.events.flatMap((event) => tellAftermath(event, words))].join(' ');
    },
    undo: null,
    reply: NOTHING_MORE,
  });
}
