<script lang="ts">
  import { compactNumber } from '#lib/format.ts';
  import { t } from '#lib/text/club.ts';
  import { linearAxis } from '#lib/ui/charts/axes.ts';
  import LineChart from '#lib/ui/charts/LineChart.svelte';
  import type { LeagueTable } from '#rules/leagues/league-table.ts';

  let { table }: { table: LeagueTable } = $props();

  const COLOURS = ['accent', 'break', 'warning', 'hands', 'text', 'muted'].map((name) => `var(--${name})`);
  /** Colour alone would not tell six lines apart, so the second three are dashed. */
  const SOLID_LINES = 3;

  const { chart, charted_nights, nights } = $derived(table);
  const series = $derived(
    chart.map(({ name, scores }, at) => ({
      name,
      colour: COLOURS[at] ?? '',
      is_dashed: at >= SOLID_LINES,
      points: [0, ...scores].map((score, index) => [charted_nights[index - 1] ?? 0, score] as const),
    })),
  );
</script>

{#if nights.length > 1 && series.length > 0}
  <div class="card stack">
    <LineChart
      title={t('standings.chart_title')}
      summary={t('standings.chart_summary', { names: chart.map(({ name }) => name), nights: nights.length })}
      {series}
      height={220}
      x={linearAxis([nights.length], String)}
      y={linearAxis(
        chart.flatMap(({ scores }) => scores),
        compactNumber,
      )}
    />
    <ul class="row small">
      {#each series as { name, colour, is_dashed }, at (at)}<li class={['clip', { is_dashed }]} style:--colour={colour}>
          {name}
        </li>{/each}
    </ul>
  </div>
{/if}

<style>
  ul {
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
  }
  li::before {
    display: inline-block;
    width: 14px;
    height: 4px;
    margin-right: 6px;
    border-radius: 2px;
    background: var(--colour);
    vertical-align: middle;
    content: '';
  }
  .is_dashed::before {
    background: linear-gradient(to right, var(--colour) 35%, transparent 35% 65%, var(--colour) 65%);
  }
</style>
