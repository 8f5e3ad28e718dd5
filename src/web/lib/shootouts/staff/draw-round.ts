import { WAITING } from '#lib/outbox/outbox.svelte.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import type { Sheets } from '#lib/ui/sheets/sheets.svelte.ts';
import RoundSheet from './RoundSheet.svelte';

/** Draws the next round, or round 1 again, and opens the list to read out. */
export async function drawRound(tournament: TournamentClient, sheets: Sheets, again = false): Promise<void> {
  const done = await tournament.send('shootout/draw', { again });
  if (done && done !== WAITING) sheets.open(RoundSheet, { action_id: done.action_id });
}
