import { allAccepted, Refusal, refuse } from '../../core/refusal.ts';
import type { Bust, BustedPlayer } from '../../entries/field.ts';
import { reseatPlayers, SeatDraw } from '../../seating/draw.ts';
import { matchLostBy } from '../../shootouts/matches.ts';
import type { Context } from '../../tournament/context.ts';
import { namesFor } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import type { Decision } from '../command.ts';
import { findOpenTable } from '../guards.ts';

/** In a shootout, a player whose bust is undone goes back to the table where they lost, or the undo is refused. */
export function returnToTables(
  tournament: Tournament,
  bust: Bust | undefined,
  players: BustedPlayer[],
  context: Context,
): Decision {
  const names = namesFor(tournament, context);
  for (const { player_id } of players) {
    const match = matchLostBy(tournament, player_id, bust);
    if (match?.is_drawn_on)
      return refuse('round_drawn.bust', {
        round: names.shootoutRound(match.round + 1),
        player: names.player(player_id),
      });
  }
  const decisions = [...Map.groupBy(players, ({ seat }) => seat.table_id)].map(([table_id, own]): Decision => {
    const table = findOpenTable(tournament, table_id);
    if (table instanceof Refusal) return table;
    const events = reseatPlayers(new SeatDraw([table], context), own);
    return events.every(({ type }) => type === 'seating.seated') ? events : refuse('table_full', { table: table.name });
  });
  const seated = allAccepted(decisions);
  return seated instanceof Refusal ? seated : seated.flat();
}
