<script lang="ts">
  import type { Axis, ChartLine } from './axes.ts';

  interface Props {
    title: string;
    /** The summary describes the chart for those who can't see it. */
    summary: string;
    series: ChartLine[];
    x: Axis;
    y: Axis;
    /** A stepped line holds each value until the next. */
    stepped?: boolean;
    height?: number;
  }

  let { title, summary, series, x, y, stepped, height = 150 }: Props = $props();

  const MARGIN = { top: 10, right: 14, bottom: 22, left: 46 };

  let width = $state(320);
  const across = (value: number): number => MARGIN.left + x.share(value) * (width - MARGIN.left - MARGIN.right);
  const down = (value: number): number => MARGIN.top + (1 - y.share(value)) * (height - MARGIN.top - MARGIN.bottom);

  function pathOf({ points }: ChartLine): string {
    const join = (at: number, value: number): string => (stepped ? `H${at}V${value}` : `L${at} ${value}`);
    return points
      .map(([at, value], index) => (index === 0 ? `M${across(at)} ${down(value)}h0` : join(across(at), down(value))))
      .join('');
  }
</script>

<figure bind:clientWidth={width}>
  <figcaption class="eyebrow">{title}</figcaption>
  <svg class="figures" {height} role="img" aria-label={summary}>
    {#each y.ticks as tick (tick)}
      <line
        class={{ zero: tick === 0 && y.share(0) > 0 }}
        x1={MARGIN.left}
        x2={width - MARGIN.right}
        y1={down(tick)}
        y2={down(tick)}
      />
      <text x={MARGIN.left - 8} y={down(tick)} text-anchor="end" dominant-baseline="middle">{y.write(tick)}</text>
    {/each}
    {#each x.ticks as tick (tick)}
      <text x={across(tick)} y={height - 4} text-anchor="middle">{x.write(tick)}</text>
    {/each}
    {#each series as one, index (index)}<path
        d={pathOf(one)}
        stroke={one.colour}
        stroke-dasharray={one.is_dashed ? '3 6' : undefined}
      />{/each}
  </svg>
</figure>

<style>
  svg {
    display: block;
    width: 100%;
    margin-top: var(--space-1);
  }
  line {
    stroke: var(--line);
  }
  .zero {
    stroke: var(--muted);
  }
  text {
    fill: var(--muted);
    /* The margins are fixed, so the labels grow only a little with the device's text. */
    font-size: min(0.75rem, 14px);
  }
  path {
    fill: none;
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
