import type { RefusalActions } from '#lib/staff/session.svelte.ts';
import { t } from '#lib/text/staff.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';

export function recordBalancingMove(
  tournament: TournamentClient,
  move: { player_id: string; table_id: string; seat: number; waits_a_hand?: boolean },
): Promise<unknown> {
  // The player may be in the new seat already, and then the move must be recorded whatever Felt thinks of it.
  const refusalActions: RefusalActions = ({ code }) =>
    code === 'stale_suggestion'
      ? [{ label: t('seating.balance.move_anyway'), run: () => tournament.sendWithUndo('move', move) }]
      : null;
  return tournament.sendWithUndo('move', { ...move, balancing: true }, { refusalActions });
}
