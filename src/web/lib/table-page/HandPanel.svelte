<!-- Tells the dealer when to deal while play is hand for hand, and takes their word that the hand is over. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import { t } from '#lib/text/table.ts';
  import Button from '#lib/ui/Button.svelte';
  import { settle } from '#lib/ui/toasts/settle.ts';
  import type { TableControls } from './table-controls.svelte.ts';

  let { controls, number }: { controls: TableControls; number: number } = $props();

  const { feed, reporter } = $derived(controls);
  const is_reported = $derived(reporter.pending('hand').some(({ hand_number }) => hand_number === number));
</script>

<section class="stack" aria-label={t('clock.phase.hands')} aria-live="polite" data-tone="hands">
  {#if is_reported || !feed.can('hand')}
    <div class="wait row">
      <Hourglass size={28} aria-hidden="true" />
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
      <div class="finish row" {@attach settle}>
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
    --gap: var(--space-1);
    align-content: stretch;
    min-height: 6.3em;
  }
  h2 {
    font-size: 1.25em;
    font-weight: 750;
    line-height: 1.2;
  }
  section > h2 {
    font-size: 1.5em;
    text-align: center;
  }
  .finish {
    --target: 3.4em;
    --radius: var(--radius-large);
    font-size: 1.25em;
  }
  .wait {
    gap: var(--space-3);
    padding: var(--space-2) var(--space-4);
    border: 2px solid var(--tone);
    border-radius: var(--radius-large);
    background: var(--wash);
    color: var(--tone);
  }
</style>
