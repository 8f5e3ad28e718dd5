import type { PlayerRow } from '#rules/tournament/views/player-rows.ts';

/** A player who is about to be busted, as the sheet holds them. */
export interface Casualty {
  player: PlayerRow;
  hitman_ids: string[];
  rebuy: boolean;
}
