<script lang="ts">
  import { t, textOf } from '#lib/text/club.ts';
  import { linearAxis, type Axis } from '#lib/ui/charts/axes.ts';
  import LineChart from '#lib/ui/charts/LineChart.svelte';
  import { ordinal } from '#rules/core/message.ts';

  let { places }: { places: number[] } = $props();

  /** Makes an axis that starts at 1, since there is no night or place before the first. */
  function axisUpTo(last: number, write: Axis['write']): Axis {
    const ticks = [1, ...linearAxis([last], write).ticks.filter((tick) => tick > 1)];
    return { ticks, write, share: (value) => (value - 1) / (last - 1) };
  }

  const place_axis = $derived(axisUpTo(Math.max(2, ...places), (place) => textOf(ordinal(place))));
</script>

<div class="card">
  <LineChart
    title={t('statistics.places_chart')}
    summary={t('statistics.places_chart_summary', { nights: places.length, best: ordinal(Math.min(...places)) })}
    series={[{ colour: 'var(--accent)', points: places.map((place, index) => [index + 1, place]) }]}
    x={axisUpTo(places.length, String)}
    y={{ ...place_axis, share: (place) => 1 - place_axis.share(place) }}
  />
</div>
