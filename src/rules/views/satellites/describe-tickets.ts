import { message, type Message } from '../../core/message.ts';
import type { Names } from '../../tournament/lookups.ts';
import type { Results } from '../../tournament/recorded-results.ts';

const MAX_WINNERS_NAMED = 8;

/** Says who has won a satellite's tickets. Gives null if nobody has won one. */
export function describeTicketsWon({ standings }: Results, names: Names): Message | null {
  const winners = standings.filter(({ ticket }) => ticket);
  const [value, count] = [winners[0]?.ticket, winners.length];
  if (!value) return null;
  const players =
    count > MAX_WINNERS_NAMED
      ? message('name.players', { count })
      : winners.map(({ player_id }) => names.player(player_id));
  return message('feed.won_tickets', { players, count, value: names.money(value) });
}
