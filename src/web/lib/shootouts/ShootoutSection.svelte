<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import type { Config } from '#rules/settings/config.ts';
  import { isHeadsUp } from '#rules/shootouts/shootout.ts';
  import ShootoutFields from './ShootoutFields.svelte';

  let { config = $bindable() }: { config: Partial<Pick<Config, 'shootout'>> } = $props();
</script>

{#if config.shootout}
  {const { seats, advance } = $derived(config.shootout)}
  <Collapsible
    title={isHeadsUp(config.shootout) ? t('formats.name.heads_up') : t('formats.name.shootout')}
    status={t('shootouts.form.status', { seats, advance })}
  >
    <ShootoutFields bind:config />
  </Collapsible>
{/if}
