import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import type { Sheets } from '#lib/ui/sheets/sheets.svelte.ts';
import PlayerSheet from './PlayerSheet.svelte';
import WhichPlayerSheet from './WhichPlayerSheet.svelte';

/**
 * Opens a player's sheet, or asks which of several is meant. If a sheet is open already, the player's goes in the layer
 * `above` it, so that what was typed or ticked there is kept.
 */
export function showPlayers({ floor, sheets }: TournamentClient, above: Sheets, player_ids: readonly string[]): void {
  const layer = sheets.current || above.current ? above : sheets;
  const entered_ids = [...new Set(player_ids)].filter((id) => floor.player(id));
  const player_id = entered_ids[0] ?? player_ids[0];
  if (entered_ids.length > 1) layer.open(WhichPlayerSheet, { player_ids: entered_ids });
  else if (player_id) layer.open(PlayerSheet, { player_id });
}
