import { z } from 'zod';
import { present } from '../../assert.ts';
import { paidFor } from '../../ledger/ledger.ts';
import { notFound, Refusal } from '../../refusal.ts';
import { Id } from '../../units.ts';
import { command, type Command } from '../command.ts';
import { eventOf, type Event } from '../events.ts';
import type { Words } from '../words.ts';
import { NOTHING_MORE } from './replies.ts';

const MOST_MOVES_TOLD = 10;

const Target = z.strictObject({
  action_id: Id,
  player_id: Id.optional().describe("Only this player's part of it"),
  payment_id: Id.optional().describe('Only this payment of it, such as the rebuy of a bust-and-rebuy'),
});

/** What the floor now has to do: hand money back, or show a player to a seat. */
function tellAftermath(event: Event, words: Words): string[] {
  switch (event.type) {
    case 'ledger.refunded':
      if (event.payment.method === 'later')
        return ['It comes off their slate. If they have paid it since, the cash-up shows the refund.'];
      return paidFor([event.payment]) > 0
        ? [`Refund ${words.money(event.payment.price)} to ${words.player(event.payment.player_id)}.`]
        : [];
    case 'field.revival_voided':
      return [`${words.player(event.player_id)} is out again.`];
    case 'seating.seated':
      return [`${words.player(event.player_id)} is back at ${words.seat(event.to)}.`];
    case 'seating.moved':
      if (event.moves.length > MOST_MOVES_TOLD) return [`${event.moves.length} players are back in their old seats.`];
      return event.moves.map(({ player_id, to }) => `${words.player(player_id)} is back at ${words.seat(to)}.`);
    case 'seating.queued':
      return [`${words.player(event.player_id)} goes to the front of the queue.`];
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
    decide(tournament, { action_id, ...part }, context) {
      const action = context.findAction(action_id);
      if (!action) return notFound('action');
      const undo = commands[action.command]?.undo;
      if (action.command.startsWith('past/'))
        return new Refusal(
          'cannot_undo',
          'That was imported, and has no undo. Change its place, hitman or price instead.',
        );
      if (!undo) return new Refusal('cannot_undo', 'That kind of action has no undo. Do its opposite instead.');
      if (tournament.undone_action_ids.has(action_id)) {
        return new Refusal('already_undone', 'That has been undone already.');
      }
      if (!undo.leavesSome && (part.player_id ?? part.payment_id)) {
        return new Refusal('cannot_undo_part', 'That kind of action can only be undone whole.');
      }
      const decision = undo.decide(tournament, action, context, part);
      if (decision instanceof Refusal) return decision;
      const in_part = undo.leavesSome?.(tournament, action, part) ?? false;
      return [{ type: 'tournament.action_undone', action_id, in_part }, ...decision];
    },
    tell(action, words) {
      const { action_id, in_part } = eventOf(action, 'tournament.action_undone');
      const undone = present(words.findAction(action_id), 'the action');
      const label = present(commands[undone.command]?.undo, 'its undo').label(undone, words);
      return [
        `${in_part ? 'Part of the' : 'The'} ${label} was undone.`,
        ...action.events.flatMap((event) => tellAftermath(event, words)),
      ].join(' ');
    },
    undo: null,
    reply: NOTHING_MORE,
  });
}
