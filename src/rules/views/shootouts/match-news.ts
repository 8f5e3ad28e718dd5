import { message, type Message } from '../../core/message.ts';
import { matchOfPlayer } from '../../shootouts/matches.ts';
import { isHeadsUp } from '../../shootouts/shootout.ts';
import { eventsOf, findEvent, type Action } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { ownMatchOf } from './own-match.ts';

/** Lists those who have a new match to play, even if it is in the seat that they had: by a draw, or when a bye is filled. */
export function calledToMatchBy(tournament: Tournament, action: Action): string[] {
  const draw = findEvent(action, 'shootout.drawn');
  if (draw) return draw.to.length > 0 ? draw.players.flatMap(({ player_id, to }) => (to ? player_id : [])) : [];
  if (!isHeadsUp(tournament.config.shootout)) return [];
  return [...eventsOf(action, 'field.entered'), ...eventsOf(action, 'field.revived')].flatMap(({ player_id }) => {
    const ids = matchOfPlayer(tournament, player_id)?.survivors.map((one) => one.player_id) ?? [];
    return ids.filter((id) => id !== player_id);
  });
}

/** Gives the title of the news of a seat in a shootout, where there is more to say than the seat. */
export function matchTitle(tournament: Tournament, player_id: string, is_undo: boolean, names: Names): Message | null {
  const match = ownMatchOf(tournament, player_id, names);
  const seat = tournament.seating.seats.get(player_id);
  if (!match || !seat) return null;
  const { round, state, opponent } = match;
  if (state !== 'playing')
    return message('push.match.through', { is_undo, is_bye: state === 'bye', round: names.shootoutRound(round + 1) });
  return opponent === null
    ? null
    : message('push.match.opponent', { is_undo, opponent, table: names.table(seat.table_id), seat: seat.seat });
}
