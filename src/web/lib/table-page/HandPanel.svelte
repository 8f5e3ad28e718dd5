<!-- Tells the dealer when to deal while play is hand for hand, and takes their word that the hand is over. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import { t } from '#lib/text/table.ts';
  import Button from '#lib/ui/Button.svelte';
  import { settle } from '#lib/ui/toasts/settle.ts';
  import type { TableControls } from '#lib/table-page/state/table-controls.svelte.ts';

  let { controls, number }: { controls: TableControls; number: number } = $props();

  const { feed, reporter } = $derived(controls);
  const is_reported = $derived(reporter.pending('hand').some(({ hand_number }) => hand_number === number));
</script>

<section class="row" aria-label={t('clock.phase.hands')} aria-live="polite" data-tone="hands">
  {#if is_reported || !feed.can('hand')}
    <div class="wait row grow">
      <Hourglass size={24} aria-hidden="true" />
      <div class="grow">
        <h2>{t('table.hand.wait')}</h2>
        <p>{t('table.hand.dont_deal', { hand: number + 1 })}</p>
      </div>
    </div>
  {:else}
    {#key number}
      <h2 class="toned">
        {t(feed.phase === 'break' ? 'table.hand.after_break' : 'table.hand.deal', { hand: number })}
      </h2>
      <div class="finish row grow" {@attach settle}>
        <Button kind="solid" wide onclick={() => reporter.finishHand(number)}>
          {t('table.said.hand', { hand: number })}
        </Button>
      </div>
    {/key}
  {/if}
</section>

<style>
  /* Both states have one height, so that nothing moves between hands. */
  section {
    align-items: stretch;
    min-height: var(--dock-row);
  }
  h2 {
    font-size: 1em;
    font-weight: 750;
    line-height: 1.15;
  }
  section > h2 {
    align-self: center;
    max-width: 45%;
    padding-inline: var(--space-1);
    font-size: min(1.3em, 5.4vw);
  }
  .finish {
    --target: var(--dock-row);
  }
  .wait {
    gap: var(--space-3);
    padding-inline: var(--space-3);
    border: 2px solid var(--tone);
    border-radius: var(--radius);
    background: var(--wash);
    color: var(--tone);
  }
</style>
