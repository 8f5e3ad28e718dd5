import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';

/** A heads-up result is the loser's bust, with the winner as its hitman. */
export function recordWinner(tournament: TournamentClient, winner_id: string, loser_id: string): Promise<unknown> {
  return tournament.sendWithUndo('bust', { players: [{ player_id: loser_id, hitman_ids: [winner_id] }] });
}
