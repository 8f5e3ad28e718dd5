<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { describeStatus } from '#lib/tournament/player-status.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import PlayerSheet from './PlayerSheet.svelte';

  let { player_ids }: { player_ids: readonly string[] } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const players = $derived(player_ids.flatMap((id) => tournament.floor.player(id) ?? []));
</script>

<!-- Names in a sentence are too small and too close for a finger, so a line with several opens this. -->
<Sheet title={t('entries.which_player')}>
  <ChoiceGroup label={t('seating.players')} across={1}>
    {#each players as player (player.player_id)}
      <Choice
        title={player.name}
        detail={describeStatus(player, tournament.floor)}
        onclick={() => sheets.open(PlayerSheet, { player_id: player.player_id })}
      />
    {/each}
  </ChoiceGroup>
</Sheet>
