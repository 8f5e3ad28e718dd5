<script lang="ts">
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { t } from '#lib/text/tv.ts';
  import { measureWidth } from '#lib/ui/measure-width.ts';
  import { secondsLeft } from '#rules/clock/format-time.ts';
  import { calledClocksAt } from '#rules/screens/active-notices.ts';
  import FittedText from './FittedText.svelte';

  let { feed }: { feed: PublicFeed } = $props();

  const clocks = $derived(calledClocksAt(feed.view.notices, feed.clock.server_time_ms));
  const size = $derived(clocks.length === 1 ? 30 : clocks.length === 2 ? 20 : 13);
</script>

<section aria-label={t('tv.clock_called')}>
  <h2 class="toned">{t('tv.clock_called')}</h2>
  <div class={['clocks', { several: clocks.length > 1 }]}>
    {#each clocks as { number, left_ms, table } (number)}
      <div {@attach measureWidth}>
        <div class={['toned', { pulsing: left_ms <= 5000 }]}>
          <FittedText text={left_ms > 0 ? String(secondsLeft(left_ms)) : t('tv.time_is_up')} {size} />
        </div>
        <p class="clip-lines">{table}</p>
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    height: 100%;
    font-size: calc(6 * var(--unit));
    font-weight: 650;
    text-align: center;
  }
  h2 {
    font-size: inherit;
  }
  .clocks {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: end;
    gap: calc(2 * var(--unit));
  }
  .several {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    margin-top: var(--unit);
    font-size: calc(4.4 * var(--unit));
  }
</style>
