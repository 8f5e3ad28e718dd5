import { z } from 'zod';
import { message, sentences } from '../../core/message.ts';
import { allAccepted, Refusal, refuse } from '../../core/refusal.ts';
import { DistinctIds, Id } from '../../core/units.ts';
import { suggestBalance } from '../../seating/balance.ts';
import { tableOf, type Move } from '../../seating/seating.ts';
import { SeatNumber } from '../../seating/table-plan.ts';
import type { Context } from '../../tournament/context.ts';
import { eventOf, type Action } from '../../tournament/events.ts';
import { namesFor, type Names } from '../../tournament/lookups.ts';
import { floorRulesOf } from '../../tournament/seating/seating-rules.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import { command, type Decision } from '../command.ts';
import { findSeatOf, requireNotOver, requireFreeSeat } from '../guards.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { redoMoves, undoMoves } from './move-undo.ts';

function movers(action: Action, names: Names): string[] {
  return eventOf(action, 'seating.moved').moves.map(({ player_id }) => names.player(player_id));
}

/** The suggestion that a move was made from may be out of date by the time that it is recorded. */
function requireNoWorseBalance(tournament: Tournament, move: Move, context: Context): Refusal | null {
  const { seating } = tournament;
  const from = tableOf(seating, move.from.table_id);
  const to = tableOf(seating, move.to.table_id);
  const now = suggestBalance(seating, floorRulesOf(tournament, readingAt(tournament, context), context.keptApartFrom));
  if (now?.kind === 'break' && now.table_id === to.id) {
    return refuse('stale_suggestion.can_break', { table: to.name });
  }
  if (from.occupants.size > to.occupants.size) return null;
  return refuse('stale_suggestion.balanced', {
    from: from.name,
    from_count: from.occupants.size,
    to: to.name,
    to_count: to.occupants.size,
  });
}

/**
 * Gives a waiting player another player's seat. This corrects a wrong bust whose seat went to an alternate, who then
 * becomes an alternate again, with no chips in play.
 */
function takeSeat(tournament: Tournament, player_id: string, from_player_id: string, context: Context): Decision {
  const names = namesFor(tournament, context);
  const position = tournament.seating.queue.findIndex((waiting) => waiting.player_id === player_id);
  const waiting = tournament.seating.queue[position];
  if (!waiting) return refuse('not_waiting', { player: names.player(player_id) });
  const to = requireNotOver(tournament) ?? findSeatOf(tournament, from_player_id, names);
  if (to instanceof Refusal) return to;
  return [
    { type: 'seating.left', player_id: from_player_id },
    { type: 'seating.called', ...waiting, to },
    { type: 'seating.queued', player_id: from_player_id, returning: !waiting.returning, position },
  ];
}

export const moveCommands = {
  move: command({
    summary: 'Move a player to a free seat',
    role: 'floor',
    input: z.strictObject({
      player_id: Id,
      table_id: Id,
      seat: SeatNumber,
      balancing: z
        .boolean()
        .default(false)
        .describe('It follows a suggestion, so refuse it if it would now make things worse'),
      waits_a_hand: z.boolean().default(false).describe("The suggestion said so. Both tables' pages go on saying it"),
    }),
    decide(tournament, { player_id, balancing, waits_a_hand, ...to }, context) {
      const names = namesFor(tournament, context);
      const from = requireNotOver(tournament) ?? findSeatOf(tournament, player_id, names);
      if (from instanceof Refusal) return from;
      const move = { player_id, from, to, ...(waits_a_hand && { waits_a_hand }) };
      const refusal =
        requireFreeSeat(tournament, to, names) ?? (balancing ? requireNoWorseBalance(tournament, move, context) : null);
      return refusal ?? [{ type: 'seating.moved', moves: [move] }];
    },
    describe: (action, names) =>
      sentences(
        ...eventOf(action, 'seating.moved').moves.map(({ player_id, from, to }) =>
          message('feed.moved', { player: names.player(player_id), from: names.seat(from), to: names.seat(to) }),
        ),
      ),
    undo: {
      label: (action, names) => message('undo_label.move', { players: movers(action, names) }),
      decide: undoMoves,
      redo: redoMoves,
    },
    reply: EMPTY_REPLY,
  }),

  swap: command({
    summary: 'Two players change seats with each other',
    role: 'floor',
    input: z.strictObject({ player_ids: DistinctIds.length(2) }),
    decide(tournament, { player_ids }, context) {
      const names = namesFor(tournament, context);
      const seats =
        requireNotOver(tournament) ?? allAccepted(player_ids.map((id) => findSeatOf(tournament, id, names)));
      if (seats instanceof Refusal) return seats;
      const moves = seats.map((from, index) => ({
        player_id: player_ids[index] ?? '',
        from,
        to: seats[1 - index] ?? from,
      }));
      return [{ type: 'seating.moved', moves }];
    },
    describe: (action, names) =>
      message('feed.swapped', {
        moves: eventOf(action, 'seating.moved').moves.map(({ player_id, to }) =>
          message('feed.swapped.move', { player: names.player(player_id), seat: names.seat(to) }),
        ),
      }),
    undo: {
      label: (action, names) => message('undo_label.swap', { players: movers(action, names) }),
      decide: undoMoves,
      redo: redoMoves,
    },
    reply: EMPTY_REPLY,
  }),

  'take-seat': command({
    summary: "A waiting player takes a seated one's seat, and the other takes their place in the queue",
    role: 'floor',
    input: z.strictObject({ player_id: Id, from_player_id: Id }),
    decide: (tournament, { player_id, from_player_id }, context) =>
      takeSeat(tournament, player_id, from_player_id, context),
    describe: (action, names) =>
      message('feed.sent_to_queue', { player: names.player(eventOf(action, 'seating.queued').player_id) }),
    undo: {
      label: (action, names) =>
        message('undo_label.seat_taken', { player: names.player(eventOf(action, 'seating.called').player_id) }),
      decide(tournament, action, context) {
        const queued = eventOf(action, 'seating.queued');
        const called = eventOf(action, 'seating.called');
        return takeSeat(tournament, queued.player_id, called.player_id, context);
      },
    },
    reply: EMPTY_REPLY,
  }),
};
