import type { Sheets } from '#lib/ui/sheets/sheets.svelte.ts';
import PlayerSheet from './PlayerSheet.svelte';
import WhichPlayerSheet from './WhichPlayerSheet.svelte';

/**
 * Opens a player's sheet, or asks which of several is meant. If one of `sheets` is open already, the player's goes in the
 * layer `above` it, so that what was typed or ticked there is kept.
 */
export function showPlayers(player_ids: readonly string[], sheets: Sheets, above: Sheets): void {
  const layer = sheets.current || above.current ? above : sheets;
  const [player_id, another] = player_ids;
  if (another) layer.open(WhichPlayerSheet, { player_ids });
  else if (player_id) layer.open(PlayerSheet, { player_id });
}
