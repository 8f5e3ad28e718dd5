<script lang="ts">
  import { compactNumber } from '#lib/format.ts';
  import { t } from '#lib/text/staff.ts';
  import { linearAxis } from '#lib/ui/charts/axes.ts';
  import { decimalsOf } from '#rules/money/currency.ts';
  import type { Period } from './chart-periods.ts';

  interface Props {
    periods: Period[];
    currency: string;
    /** The summary describes the chart for those who can't see it. */
    summary: string;
    labelOf: (period: Period) => string;
  }

  let { periods, currency, summary, labelOf }: Props = $props();

  const SIDES = ['in', 'out'] as const;
  /** A phone has room for about this many letters along the axis. */
  const AXIS_LETTERS = 30;

  const unit = $derived(10 ** decimalsOf(currency));
  const axis = $derived(
    linearAxis(
      periods.flatMap((period) => [period.in, period.out]),
      (amount) => compactNumber(amount / unit),
      unit,
    ),
  );
  const label_every = $derived(
    Math.ceil(periods.length / Math.floor(AXIS_LETTERS / Math.max(5, ...periods.map((one) => labelOf(one).length)))),
  );

  // Everything is placed in percentages, so the chart fits a sheet of paper as it does the screen.
  const down = (amount: number): number => 100 - 100 * axis.share(amount);
  const across = (slots: number): string => `${(100 * slots) / periods.length}%`;
  const bar_slots = $derived(Math.min(0.4, periods.length / 25));
</script>

<p class="row small muted legend" aria-hidden="true">
  {#each SIDES as side (side)}
    <svg class="key" viewBox="0 0 12 12"><rect class={side} x="1" y="1" width="10" height="10" /></svg>
    {t(`report.${side}`)}
  {/each}
</p>
<div class="plot">
  <svg class="figures" role="img" aria-label={summary}>
    {#each axis.ticks as tick (tick)}
      <line x2="100%" y1="{down(tick)}%" y2="{down(tick)}%" />
      <text x="-8" y="{down(tick)}%" text-anchor="end" dominant-baseline="middle">{axis.write(tick)}</text>
    {/each}
    {#each periods as period, index (period.from)}
      {#each SIDES.filter((side) => period[side] !== 0) as side (side)}
        <rect
          class={side}
          x={across(index + 0.5 - (side === 'in' ? bar_slots : 0))}
          y="{down(Math.max(0, period[side]))}%"
          width={across(bar_slots)}
          height="{Math.abs(down(period[side]) - down(0))}%"
        />
      {/each}
      {#if index % label_every === 0}
        <text x={across(index + 0.5)} y="100%" dy="17" text-anchor="middle">{labelOf(period)}</text>
      {/if}
    {/each}
  </svg>
</div>

<style>
  .legend {
    gap: 6px;
  }
  .key:not(:first-child) {
    margin-left: var(--space-3);
  }
  .key {
    width: 12px;
    height: 12px;
  }
  .plot {
    height: 190px;
    padding: 8px 16px 24px 40px;
  }
  .plot svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  line {
    stroke: var(--line);
  }
  text {
    fill: var(--muted);
    /* The margins are fixed, so the labels grow only a little with the device's text. */
    font-size: min(0.75rem, 13px);
  }
  .in {
    fill: var(--accent);
  }
  /* These bars are hollow, so that they differ by more than colour, on paper too. */
  .out {
    fill: var(--hands);
    fill-opacity: 0.3;
    stroke: var(--hands);
  }
  @media print {
    .plot {
      height: 32mm;
    }
  }
</style>
