<script lang="ts">
  import { t } from '#lib/text/table.ts';
  import Button from '#lib/ui/Button.svelte';
  import { isArriving, type MoveNews } from '#lib/table-page/state/move-news.svelte.ts';
  import MoveLine from './MoveLine.svelte';
  import type { TableControls } from '#lib/table-page/state/table-controls.svelte.ts';

  let { controls, news }: { controls: TableControls; news: MoveNews } = $props();

  const MAX_LISTED = 2;

  const { view } = $derived(controls.feed);
  const { due, is_halted } = $derived(view.moves);
  const { made } = $derived(news);
  const leaving = $derived(made.filter(({ is_leaving }) => is_leaving));
  // A longer list would push the seats off the screen, and they show who sits here now.
  const listed = $derived(made.length > MAX_LISTED ? leaving : made);
  const title = $derived.by(() => {
    if (view.ended) return t('table.move.broken');
    if (leaving.length > 0) return t('table.move.now');
    return t(made.every(isArriving) ? 'table.mark.arrives' : 'table.move.new_seats');
  });
</script>

{#if made.length > 0 || due}
  <section class="stack" role="alert" aria-label={t('table.move.title')} data-tone="paused">
    {#if made.length > 0}
      <div class="banner solid row">
        <div class="grow">
          <h2 class="eyebrow">{title}</h2>
          <ul class={{ stack: view.ended }}>
            {#each listed as move (move.player_id)}
              <MoveLine {move} is_brief={made.length > 1 && !view.ended} />
            {/each}
          </ul>
          {#if listed.length < made.length}
            <strong>{t('table.move.marked', { count: made.length - listed.length })}</strong>
          {/if}
        </div>
        {#if !view.ended}<Button onclick={() => news.acknowledge()}>{t('phone.got_it')}</Button>{/if}
      </div>
    {/if}
    {#if due}
      <div class={['banner row', { solid: due.move ?? controls.is_button_asked }]}>
        <div class="grow">
          {#if is_halted}<strong>{t('table.move.halt')}</strong>{/if}
          {#if due.move}
            <h2 class="eyebrow">{t('table.move.not_yet')}</h2>
            <ul><MoveLine move={due.move} /></ul>
          {:else}
            <h2 class="small">{t('table.move.due', { is_leaving: due.is_leaving, table: due.other_table })}</h2>
            {#if controls.is_button_asked}
              <strong class="ask">{t('table.move.where_is_the_button')}</strong>
            {:else if !due.asks_button}
              <p>{t('table.move.waits_for', { table: due.other_table })}</p>
            {/if}
          {/if}
        </div>
        {#if controls.is_button_asked && controls.feed.can('bust')}
          <Button disabled={controls.task === 'bust'} onclick={() => controls.choose('bust')}>
            {t('table.move.bust_first')}
          </Button>
        {/if}
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    --gap: var(--space-1);
    align-content: stretch;
  }
  .banner {
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-3);
    border: 1px solid var(--tone);
    border-radius: var(--radius-large);
    background: var(--wash);
    line-height: 1.2;
  }
  .solid {
    --text: var(--on-colour);
    --muted: var(--on-colour);
    --tint: rgb(0 0 0 / 0.12);
    background: var(--tone);
    color: var(--on-colour);
  }
  ul.stack {
    --gap: var(--space-3);
    padding-block: var(--space-2);
  }
  h2 {
    margin-top: 2px;
  }
  .ask {
    font-size: 1.25em;
    letter-spacing: -0.02em;
  }
</style>
