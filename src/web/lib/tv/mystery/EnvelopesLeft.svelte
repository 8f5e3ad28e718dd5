<script lang="ts">
  import type { Format } from '#lib/format.ts';
  import { t } from '#lib/text/public.ts';
  import { measureWidth } from '#lib/ui/measure-width.ts';
  import { sum } from '#rules/core/sums.ts';
  import type { AmountCount } from '#rules/mystery/amount-counts.ts';

  let { left, format, now_ms }: { left: AmountCount[]; format: Format; now_ms: number } = $props();

  const PER_PAGE = 7;
  const PAGE_MS = 4000;

  const page = $derived(Math.floor(now_ms / PAGE_MS) % Math.ceil(left.length / PER_PAGE));
  const shown = $derived(
    left
      .slice(page * PER_PAGE, (page + 1) * PER_PAGE)
      .map(({ amount, count }) => ({ amount: format.money(amount), times: count > 1 ? `×${count}` : '' })),
  );
  // Figures are tabular, so the row's width is known without measuring it.
  const ems = $derived(sum(shown.map(({ amount, times }) => 0.64 * amount.length + 0.55 * times.length + 1.5)));
</script>

<section aria-label={t('mystery.left')} data-tone="paused" style:--ems={ems} {@attach measureWidth}>
  <h2>{t('mystery.left')}</h2>
  <ul class="figures">
    {#each shown as { amount, times }, index (amount)}
      <li class={{ is_largest: page === 0 && index === 0 }}>
        {amount}{#if times}<span>{times}</span>{/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    grid-column: 1 / -1;
    margin-bottom: calc(0.6 * var(--unit));
    text-align: center;
  }
  h2 {
    color: var(--muted);
    font-size: calc(2.2 * var(--unit));
    font-weight: 650;
    letter-spacing: 0.09em;
    line-height: 1.2;
    text-transform: uppercase;
  }
  ul {
    font-size: min(4.2 * var(--unit), var(--room) / var(--ems));
    font-weight: 750;
    line-height: 1.15;
  }
  li {
    display: inline-block;
    margin: 0.12em 0.15em 0;
    padding: 0.08em 0.45em;
    border-radius: 0.35em;
    background: var(--wash);
  }
  .is_largest {
    color: var(--tone);
  }
  span {
    margin-left: 0.25em;
    color: var(--muted);
    font-size: 0.75em;
    font-weight: 600;
  }
  /* A single line leaves the clock above as much room as any other strip does. */
  @media (orientation: landscape) {
    section {
      --room: calc(var(--width) - 26 * var(--unit));
      display: grid;
      grid-auto-flow: column;
      align-items: center;
      justify-content: center;
      gap: var(--unit);
    }
  }
  @media (orientation: portrait) {
    section {
      --room: calc(1.6 * var(--width));
      margin-top: var(--unit);
    }
  }
</style>
