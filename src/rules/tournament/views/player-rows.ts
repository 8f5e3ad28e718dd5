import { z } from 'zod';
import { knockoutsByPlayer } from '../../entries/field.ts';
import type { Results } from '../results.ts';
import type { Tournament } from '../tournament.ts';
import type { Words } from '../words.ts';

export const PlayerRow = z
  .object({
    player_id: z.string(),
    name: z.string(),
    status: z.enum(['active', 'busted', 'waiting', 'winner', 'refunded']),
    table_id: z.string().nullable(),
    seat: z.int().nullable(),
    place: z.int().nullable(),
    prize: z.int(),
    paid: z.int(),
    knockouts: z.int(),
    out_in_round: z.int().nullable(),
    buy_in_action_id: z.string().describe('Undo it to refund the player'),
    bust_action_id: z.string().nullable().describe('Undo it to put the player back in'),
  })
  .meta({ id: 'PlayerRow' });
export type PlayerRow = z.infer<typeof PlayerRow>;

function statusOfPlayer({ cancelled, field, results, seating }: Tournament, player_id: string): PlayerRow['status'] {
  if (cancelled) return 'refunded';
  if (field.out.has(player_id)) return 'busted';
  if (results) return 'winner';
  return seating.seats.has(player_id) ? 'active' : 'waiting';
}

/** One row a player, in order of entry. */
export function playerRows(tournament: Tournament, results: Results, words: Pick<Words, 'player'>): PlayerRow[] {
  const { field, ledger, seating } = tournament;
  const placings = new Map(results.placings.map((placing) => [placing.player_id, placing]));
  const knockouts = knockoutsByPlayer(field);
  return [...ledger.values()].map(({ player_id, price, action_id }) => {
    const status = statusOfPlayer(tournament, player_id);
    const seat = status === 'active' ? seating.seats.get(player_id) : undefined;
    const placing = placings.get(player_id);
    const bust = field.out.get(player_id);
    return {
      player_id,
      name: words.player(player_id),
      status,
      table_id: seat?.table_id ?? null,
      seat: seat?.seat ?? null,
      place: placing?.place ?? null,
      prize: placing?.prize ?? 0,
      paid: price,
      knockouts: knockouts.get(player_id) ?? 0,
      out_in_round: bust?.round_number ?? null,
      buy_in_action_id: action_id,
      bust_action_id: bust?.action_id ?? null,
    };
  });
}
