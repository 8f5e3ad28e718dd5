import { Refusal } from '../../refusal.ts';
import { isSame } from '../../same.ts';
import { tableOf, type Move } from '../../seating/seating.ts';
import type { Context, Decision } from '../command.ts';
import { eventOf, eventsOf, type Action, type Event } from '../events.ts';
import type { Tournament } from '../tournament.ts';
import { wordsFor } from '../words.ts';
import { ifOver, ifSeatNotFree } from './guards.ts';

/**
 * Undoes a move, a swap, a break or a redraw, while the old seats are free. Those who still sit where it put them go
 * back. Any later seat is a fact of its own, and stays.
 */
export function moveBack(tournament: Tournament, action: Action, context: Context): Decision {
  const { seating } = tournament;
  const words = wordsFor(tournament, context);
  // A redraw may give a player the same seat by chance, which must not pass for their never having moved.
  const last_redraw = seating.redraws.at(-1) ?? 0;
  if (last_redraw > action.seq)
    return new Refusal('moved_since', 'All seats have been redrawn since. Undo that first.');
  const made = eventOf(action, 'seating.moved').moves;
  const moves = made.flatMap(({ player_id, from, to }): Move[] =>
    isSame(seating.seats.get(player_id), to) ? [{ player_id, from: to, to: from }] : [],
  );
  const closings = eventsOf(action, 'seating.table_set').filter(
    ({ table_id, to }) => tableOf(seating, table_id).state === to,
  );
  if (moves.length + closings.length === 0) {
    return new Refusal(
      'moved_since',
      `${made.length === 1 ? words.player(made[0]?.player_id ?? '') : 'Each of them'} has moved again or is out. Undo that first.`,
    );
  }

  const leaving = new Set(moves.map(({ player_id }) => player_id));
  const reopened = new Set(closings.map(({ table_id }) => table_id));
  const contested = moves.filter(
    ({ to }) => !reopened.has(to.table_id) && !leaving.has(tableOf(seating, to.table_id).occupants.get(to.seat) ?? ''),
  );
  const blocked = moves.filter(({ to }) => tableOf(seating, to.table_id).blocked.has(to.seat));
  const objection =
    ifOver(tournament) ??
    [...contested, ...blocked].map(({ to }) => ifSeatNotFree(tournament, to, words)).find(Boolean);
  return (
    objection ?? [
      ...closings.map(({ table_id, from, to }): Event => ({ type: 'seating.table_set', table_id, from: to, to: from })),
      { type: 'seating.moved', moves, is_undo: true },
      ...(last_redraw === action.seq ? [{ type: 'seating.redraw_voided' } as const] : []),
      ...eventsOf(action, 'seating.button_set').map((event): Event => ({
        ...event,
        from: tableOf(seating, event.table_id).button,
        to: event.from,
      })),
    ]
  );
}
