<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import NamedPlayerChoice from './NamedPlayerChoice.svelte';

  let { player_ids }: { player_ids: readonly string[] } = $props();
</script>

<!-- Names in a sentence are too small and too close for a finger, so a line with several opens this. -->
<Sheet title={t('entries.which_player')}>
  <div class="stack" style:--gap="var(--space-2)">
    {#each player_ids as player_id (player_id)}<NamedPlayerChoice {player_id} />{/each}
  </div>
</Sheet>
