import type { SeatedTable } from '#lib/tournament/floor-plan.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import type { PlayerRow } from '#rules/views/entries/player-rows.ts';

export type SeatChange = { player: PlayerRow; table_id: string; seat: number } & (
  | { command: 'move'; occupant?: undefined }
  | { command: 'swap' | 'take-seat'; occupant: PlayerRow }
);

/** Says what putting a player on a seat would do, by two taps or by a drag. Gives null if it would do nothing. */
export function seatChangeOf(player: PlayerRow, table: SeatedTable, seat: number): SeatChange | null {
  const occupant = table.occupants[seat - 1];
  const is_seated = player.table_id !== null;
  const where = { player, table_id: table.id, seat };
  // Felt itself gives free seats to those who wait, in their order.
  if (!occupant) return is_seated && table.free_seats.includes(seat) ? { ...where, command: 'move' } : null;
  if (occupant.player_id === player.player_id) return null;
  return { ...where, command: is_seated ? 'swap' : 'take-seat', occupant };
}

export function sendSeatChange(tournament: TournamentClient, change: SeatChange): Promise<unknown> {
  const { command, occupant, table_id, seat } = change;
  const { player_id } = change.player;
  if (command === 'move') return tournament.sendWithUndo(command, { player_id, table_id, seat });
  if (command === 'swap') return tournament.sendWithUndo(command, { player_ids: [player_id, occupant.player_id] });
  return tournament.sendWithUndo(command, { player_id, from_player_id: occupant.player_id });
}
