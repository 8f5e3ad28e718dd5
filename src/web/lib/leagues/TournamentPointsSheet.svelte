<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
  import PointsAdjustmentForm from './PointsAdjustmentForm.svelte';
  import PointsBountyButton from './PointsBountyButton.svelte';

  let { player }: { player: PlayerRow } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
</script>

<Sheet title={t('adjustment.title', { name: player.name })}>
  <PointsAdjustmentForm
    onsubmit={(points: number, reason: string) =>
      sheets.closeAfter(tournament.sendWithUndo('adjust-points', { player_id: player.player_id, points, reason }))}
  />
  <PointsBountyButton player_id={player.player_id} />
</Sheet>
