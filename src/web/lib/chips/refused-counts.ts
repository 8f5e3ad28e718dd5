import type { InputOf } from '#lib/api/send.ts';
import type { OutboxEntry } from '#lib/outbox/outbox-entry.ts';
import type { PlayerRow } from '#rules/views/entries/player-rows.ts';

/** Finds the last count of one player that waited on this device and was refused, if it differs from theirs. */
export function refusedCountOf(
  refused: readonly OutboxEntry[],
  tournament_id: string,
  player: PlayerRow,
): { entry: OutboxEntry; chips: number } | undefined {
  const last = refused
    .filter(({ tap, tournament }) => tap?.command === 'count-chips' && tournament?.id === tournament_id)
    .map((entry) => ({ entry, counts: (entry.request.body as InputOf<'count-chips'>).counts }))
    .findLast(({ counts }) => counts.length === 1 && counts[0]?.player_id === player.player_id);
  const chips = last?.counts[0]?.chips;
  return last && chips && chips !== player.chips ? { entry: last.entry, chips } : undefined;
}
