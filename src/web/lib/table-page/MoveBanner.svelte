<script lang="ts">
  import { t } from '#lib/text/table.ts';
  import Button from '#lib/ui/Button.svelte';
  import type { MoveNews } from './move-news.svelte.ts';
  import MoveLine from './MoveLine.svelte';
  import type { TableControls } from './table-controls.svelte.ts';

  let { controls, news }: { controls: TableControls; news: MoveNews } = $props();

  const { view } = $derived(controls.feed);
  const { due, is_halted } = $derived(view.moves);
  const { made } = $derived(news);
</script>

{#if made.length > 0 || due}
  <section class="stack" role="alert" aria-label={t('table.move.title')}>
    {#if made.length > 0}
      <div class="banner solid" data-tone="paused">
        <h2 class="eyebrow">{t(view.ended === 'table_closed' ? 'table.move.broken' : 'table.move.now')}</h2>
        <ul>
          {#each made as move (move.player_id)}<MoveLine {move} />{/each}
        </ul>
        {#if !view.ended}<Button onclick={() => news.acknowledge()}>{t('phone.got_it')}</Button>{/if}
      </div>
    {/if}
    {#if due}
      <div class={['banner', { solid: due.move ?? controls.is_button_asked }]} data-tone="paused">
        {#if is_halted}<strong class="ask">{t('table.move.halt')}</strong>{/if}
        <h2 class="eyebrow">{t('table.move.due', { is_leaving: due.is_leaving, table: due.other_table })}</h2>
        {#if due.move}
          <ul><MoveLine move={due.move} /></ul>
          <p>{t('table.move.not_yet')}</p>
        {:else if controls.is_button_asked}
          <strong class="ask">{t('table.move.where_is_the_button')}</strong>
        {:else if !due.asks_button}
          <p>{t('table.move.waits_for', { table: due.other_table })}</p>
        {/if}
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    --gap: var(--space-2);
  }
  .banner {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--tone);
    border-radius: var(--radius-large);
    background: var(--wash);
  }
  .solid {
    --text: var(--on-colour);
    --muted: var(--on-colour);
    --tint: rgb(0 0 0 / 0.12);
    background: var(--tone);
    color: var(--on-colour);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    margin-bottom: var(--space-1);
  }
  .ask {
    font-size: 1.375em;
    letter-spacing: -0.02em;
    line-height: 1.15;
  }
</style>
