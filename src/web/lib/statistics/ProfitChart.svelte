<script lang="ts">
  import { compactNumber, type Format } from '#lib/format.ts';
  import { t } from '#lib/text/club.ts';
  import { linearAxis } from '#lib/ui/charts/axes.ts';
  import LineChart from '#lib/ui/charts/LineChart.svelte';
  import { decimalsOf } from '#rules/money/currency.ts';

  let { format, running_profit }: { format: Format; running_profit: number[] } = $props();

  const unit = $derived(10 ** decimalsOf(format.currency));
  const nights = $derived(running_profit.length);
  const profit = $derived(running_profit.at(-1) ?? 0);
  const night_axis = $derived(linearAxis([nights], String));
</script>

<div class="card">
  <LineChart
    title={t('statistics.profit_chart', { profit: format.money(profit) })}
    summary={t('statistics.profit_chart_summary', { nights, profit: format.money(profit) })}
    series={[
      {
        colour: profit < 0 ? 'var(--warning)' : 'var(--accent)',
        points: [0, ...running_profit].map((total, played) => [played, total]),
      },
    ]}
    x={{ ...night_axis, ticks: night_axis.ticks.filter((night) => night > 0) }}
    y={linearAxis(running_profit, (total) => compactNumber(total / unit), unit)}
  />
</div>
