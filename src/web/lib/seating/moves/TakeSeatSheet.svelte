<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import SeatedPlayerPicker from '#lib/seating/player-picker/SeatedPlayerPicker.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';

  let { player }: { player: PlayerRow } = $props();

  const tournament = useTournament();
  const sheets = useSheets();

  let table_id: string | null = $state(null);

  async function take({ player_id: from_player_id }: PlayerRow): Promise<void> {
    await sheets.closeAfter(tournament.sendWithUndo('take-seat', { player_id: player.player_id, from_player_id }));
  }
</script>

<Sheet
  title={t('seating.whose_seat', { name: player.name })}
  tall
  onback={table_id ? () => (table_id = null) : undefined}
>
  <SeatedPlayerPicker except={[]} onpick={take} bind:table_id />
</Sheet>
