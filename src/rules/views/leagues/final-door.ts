import type { Names } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import type { SignUpRow } from '../sign-ups/sign-up-rows.ts';
import { finalView } from './final-view.ts';

const AT_THE_DOOR = { invited: 'in', tied: 'waiting', reserve: 'waiting', declined: 'out' } as const;

/** Gives a final's invitations as the rows of a door list, so that its door works as any other does. */
export function finalDoorRows(tournament: Tournament, names: Names): SignUpRow[] {
  return (finalView(tournament, names)?.invitations ?? []).map(
    ({ player_id, name, status, is_checked_in, is_extra }) => ({
      id: player_id,
      name,
      status: is_checked_in ? 'in' : AT_THE_DOOR[status],
      waiting_place: null,
      is_checked_in,
      is_let_in: is_extra,
      player_id,
      typed_name: null,
      is_guest: false,
      is_clearable: false,
      source: 'staff',
      at_ms: tournament.created_at_ms,
    }),
  );
}
