<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { watchRollovers } from './watch-rollovers.ts';

  let { pot_id, name }: { pot_id: number; name: string } = $props();

  const tournament = useTournament();
  const rollovers = watchRollovers();
  const waiting = $derived(rollovers.value?.own.find((one) => one.pot_id === pot_id));
</script>

{#if waiting}
  <div>
    <Button wide onclick={() => tournament.sendWithUndo('side-pot/release-rollover', { name })}>
      {t('side_pots.release', { amount: tournament.format.money(waiting.amount) })}
    </Button>
  </div>
{/if}
