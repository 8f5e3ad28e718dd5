import { present } from '../../core/assert.ts';
import { message, type Message } from '../../core/message.ts';
import { finalDayOf } from '../../multi-day/days.ts';
import type { NameStyle } from '../../players/public-name.ts';
import { isCheckInHidden } from '../../sign-ups/hidden-check-in.ts';
import { lineOf, type LineRow } from '../../sign-ups/line.ts';
import { eventsOf, findEvent, type Action } from '../../tournament/events.ts';
import { namesFor, type Lookups } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { drawChangesIn } from '../multi-day/draw-news.ts';
import { ticketChangesIn } from '../satellites/ticket-news.ts';
import { calledToMatchBy, matchTitle } from '../shootouts/match-news.ts';

/** News replaces any earlier news of the same topic, so a correction takes the place of what it corrects. */
export type Topic = 'seat' | 'list' | 'game';

/** A person is known as a player, or by their sign-ups, or as both. */
interface Person {
  player_id: string | null;
  sign_up_ids: string[];
}

/** News is something that one person would want to hear with their screen off. */
export interface News extends Person {
  topic: Topic;
  title: Message;
  body: Message;
}

function startOf({ notices }: Tournament, { writeTime }: Lookups): { when: string; has_start: boolean } {
  const { planned_start_ms } = notices;
  return { when: planned_start_ms === null ? '' : writeTime(planned_start_ms), has_start: planned_start_ms !== null };
}

/** A name that was withdrawn is told nothing more, even if the player whom it was taken for is still coming. */
function personIn({ sign_ups }: Tournament, { player_id, ids }: LineRow): Person {
  return { player_id, sign_up_ids: ids.filter((id) => sign_ups.states.get(id)?.answer !== 'no') };
}

/** Says how each player's seat changed. The seat of a buy-in is left out, since the player is told it at the desk. */
function seatChangesIn(
  tournament: Tournament,
  action: Action,
): Map<string, 'moved' | 'moved_back' | 'called' | 'unseated'> {
  const changes: ReturnType<typeof seatChangesIn> = new Map(
    calledToMatchBy(tournament, action).map((id) => [id, 'called']),
  );
  const left_ids = new Set(eventsOf(action, 'seating.left').map(({ player_id }) => player_id));
  for (const event of action.events) {
    if (event.type === 'seating.moved') {
      // A redraw may give a player the seat that they had.
      const moves = event.moves.filter(({ from, to }) => from.table_id !== to.table_id || from.seat !== to.seat);
      for (const { player_id } of moves) changes.set(player_id, event.is_undo ? 'moved_back' : 'moved');
    } else if (event.type === 'seating.called') changes.set(event.player_id, 'called');
    else if (event.type === 'seating.queued' && left_ids.has(event.player_id)) changes.set(event.player_id, 'unseated');
  }
  return changes;
}

function seatNews(tournament: Tournament, action: Action, lookups: Lookups, style: NameStyle): News[] {
  const changes = seatChangesIn(tournament, action);
  if (changes.size === 0) return [];
  const names = namesFor(tournament, lookups);
  const rows = new Map(lineOf(tournament, lookups).map((row) => [row.player_id, row]));
  const mayBeTold = (id: string): boolean =>
    !isCheckInHidden(present(tournament.sign_ups.states.get(id), "the sign-up's state"), lookups, style);
  return [...changes].map(([player_id, change]) => {
    const seat = tournament.seating.seats.get(player_id);
    const row = rows.size > 0 ? rows.get(lookups.idsOf(player_id)[0] ?? player_id) : undefined;
    return {
      player_id,
      sign_up_ids: row ? personIn(tournament, row).sign_up_ids.filter(mayBeTold) : [],
      topic: 'seat',
      title:
        seat && change !== 'unseated'
          ? (matchTitle(tournament, player_id, change === 'moved_back', names) ??
            message(`push.seat.${change}`, { table: names.table(seat.table_id), seat: seat.seat }))
          : message('push.seat.unseated'),
      body: message('push.seat.whose', { player: names.player(player_id), game: tournament.name }),
    };
  });
}

/** News of a ticket takes the place of any about the seat that its player no longer needs. */
function ticketNews(tournament: Tournament, action: Action, lookups: Lookups): News[] {
  return Array.from(ticketChangesIn(tournament, action), ([player_id, change]) => ({
    player_id,
    sign_up_ids: [],
    topic: 'seat',
    title: message(`push.ticket.${change}`),
    body: message('push.seat.whose', {
      player: namesFor(tournament, lookups).player(player_id),
      game: tournament.name,
    }),
  }));
}

/** Until a final day starts its players are away, and each is told their seat with their count and the start. */
function drawNews(tournament: Tournament, action: Action, lookups: Lookups): News[] {
  const names = namesFor(tournament, lookups);
  const game = { game: tournament.name, ...startOf(tournament, lookups) };
  return drawChangesIn(tournament, action).map((player_id) => {
    const [seat, chips] = [tournament.seating.seats.get(player_id), tournament.stacks.counts.get(player_id)];
    const player = names.player(player_id);
    return {
      player_id,
      sign_up_ids: [],
      topic: 'seat',
      title: seat
        ? message('push.draw.seat', { table: names.table(seat.table_id), seat: seat.seat })
        : message('push.draw.taken_down'),
      body: chips
        ? message('push.draw.stack', { ...game, player, chips })
        : message('push.seat.whose', { player, game: tournament.name }),
    };
  });
}

function listNews(tournament: Tournament, action: Action, lookups: Lookups): News[] {
  const moved = eventsOf(action, 'sign_ups.line_moved');
  const ids = new Set(moved.flatMap(({ in_ids, waiting_ids }) => [...in_ids, ...waiting_ids]));
  if (ids.size === 0) return [];
  const body = message('push.list.game', { game: tournament.name, ...startOf(tournament, lookups) });
  return lineOf(tournament, lookups)
    .filter((row) => !row.is_checked_in && row.ids.some((id) => ids.has(id)))
    .map((row) => ({
      ...personIn(tournament, row),
      topic: 'list',
      title:
        row.waiting_place === null
          ? message('push.list.in')
          : message('push.list.waiting', { place: row.waiting_place }),
      body,
    }));
}

function gameTitle({ cancelled, name: game }: Tournament, action: Action): Message | null {
  if (findEvent(action, 'tournament.cancelled')) return message('push.game.cancelled', { game });
  if (findEvent(action, 'tournament.reinstated')) return message('push.game.reinstated', { game });
  const is_moved = eventsOf(action, 'notices.posted').some(
    ({ from, to }) => to.planned_start_ms !== from.planned_start_ms,
  );
  return is_moved && !cancelled ? message('push.game.moved', { game }) : null;
}

/** Those who have paid in advance are told too. Once play has begun, everyone is in the room. */
function gameNews(tournament: Tournament, action: Action, lookups: Lookups): News[] {
  const title = tournament.started_at_ms === null && gameTitle(tournament, action);
  if (!title) return [];
  const body = message('push.game.start', { ...startOf(tournament, lookups), is_off: tournament.cancelled });
  const signed_up = lineOf(tournament, lookups).filter(({ status }) => status !== 'out');
  return [
    ...signed_up.map((row) => personIn(tournament, row)),
    ...[...tournament.field.player_ids].map((player_id) => ({ player_id, sign_up_ids: [] })),
  ].map((person) => ({ ...person, topic: 'game', title, body }));
}

/** Gives the news of an action, from the tournament as the action left it. `lookups` names players in `style`. */
export function newsOf(tournament: Tournament, action: Action, lookups: Lookups, style: NameStyle): News[] {
  return [
    ...(finalDayOf(tournament) && tournament.started_at_ms === null
      ? drawNews(tournament, action, lookups)
      : seatNews(tournament, action, lookups, style)),
    ...ticketNews(tournament, action, lookups),
    ...listNews(tournament, action, lookups),
    ...gameNews(tournament, action, lookups),
  ];
}
