import { refuse, type Refusal } from '../../core/refusal.ts';
import { lineOf, rowOfSignUp } from '../../sign-ups/line.ts';
import type { Context } from '../../tournament/context.ts';
import type { Event } from '../../tournament/events.ts';
import { namesFor } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { NO_SUCH_SIGN_UP } from './sign-up-guards.ts';

/**
 * Ticks the row of the door list that a buy-in was made from. Two doors may each make a new player of one typed name, so
 * the second is refused here. A row that has gone from the list refuses nothing, since the money has been taken.
 */
export function checkIn(
  tournament: Tournament,
  { sign_up_id, player_id }: { sign_up_id?: string; player_id: string },
  context: Context,
): Event[] | Refusal {
  // A final's rows are its invitations, which the buy-in itself ticks.
  if (sign_up_id === undefined || tournament.final) return [];
  if (!tournament.sign_ups.all.has(sign_up_id)) return NO_SUCH_SIGN_UP;
  const row = rowOfSignUp(lineOf(tournament, context), sign_up_id);
  if (row?.is_checked_in) return refuse('checked_in_already', { name: namesFor(tournament, context).signUp(row.id) });
  if (!row || row.player_id !== null) return [];
  const { id, state } = row;
  return [
    {
      type: 'sign_ups.changed',
      changes: [{ id, from: state, to: { ...state, entered_as: player_id, is_identified: true } }],
    },
  ];
}
