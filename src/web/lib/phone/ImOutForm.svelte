<script lang="ts">
  import { t } from '#lib/text/public.ts';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { settle } from '#lib/ui/toasts/settle.ts';
  import type { OwnReports } from './own-reports.svelte.ts';

  let { own }: { own: OwnReports } = $props();

  let named_ids: string[] = $state.raw([]);
  let wants_rebuy = $state(false);
  const { view } = $derived(own);
  const tablemate_ids = $derived(view?.tablemates.map(({ player_id }) => player_id) ?? []);
  const hitman_ids = $derived(
    tablemate_ids.length === 1 ? tablemate_ids : named_ids.filter((id) => tablemate_ids.includes(id)),
  );

  function name(id: string): void {
    named_ids = named_ids.includes(id) ? named_ids.filter((other) => other !== id) : [...named_ids, id];
  }
</script>

<div class="stack form" style:--gap="var(--space-2)">
  {#if view}
    <h3>{t('im_out.who', { is_needed: view.needs_hitman })}</h3>
    <div class="columns" style:--column="130px" style:gap="var(--space-2)">
      {#each view.tablemates as { player_id, name: title, seat } (player_id)}
        <Choice mark={seat} {title} chosen={hitman_ids.includes(player_id)} onclick={() => name(player_id)} />
      {/each}
    </div>
    {#if view.can_rebuy}
      <Choice
        ticks
        bare
        title={t('im_out.wants_rebuy')}
        chosen={wants_rebuy}
        onclick={() => (wants_rebuy = !wants_rebuy)}
      />
    {/if}
  {:else}
    <Skeleton heights={[120]} />
  {/if}
  <div class="row" {@attach settle}>
    <Button onclick={() => (own.is_open = false)}>{t('im_out.still_in')}</Button>
    <Button
      kind="solid"
      tone="danger"
      wide
      disabled={!view?.can_report || (view.needs_hitman && hitman_ids.length === 0)}
      onclick={() => own.report({ hitman_ids, wants_rebuy: wants_rebuy && view?.can_rebuy })}
    >
      {t('im_out.send')}
    </Button>
  </div>
</div>

<style>
  .form {
    margin-top: var(--space-2);
  }
</style>
