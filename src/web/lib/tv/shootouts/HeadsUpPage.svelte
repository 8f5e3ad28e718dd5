<script lang="ts">
  import BracketTree from '#lib/shootouts/bracket/BracketTree.svelte';
  import Entrant from '#lib/shootouts/bracket/Entrant.svelte';
  import type { Section } from '#lib/shootouts/bracket/sections.ts';
  import { sum } from '#rules/core/sums.ts';
  import type { BracketMatch, BracketPlayer } from '#rules/views/shootouts/bracket.ts';

  interface Props {
    sections: Section[];
    round_count: number;
    box: { width: number; height: number };
  }

  let { sections, round_count, box }: Props = $props();

  // These sizes are in ems.
  const MATCH_HEIGHT = 2.8;
  const HEADING_HEIGHT = 1.4;
  const LEAST_COLUMN_WIDTH = 13;
  const SECTION_GAP = 1.5;

  const is_portrait = $derived(box.height > box.width);
  const heights = $derived(sections.map(([first]) => (first?.matches.length ?? 1) * MATCH_HEIGHT + HEADING_HEIGHT));
  const widths = $derived(sections.map(({ length }) => length * LEAST_COLUMN_WIDTH));
  const gaps = $derived((sections.length - 1) * SECTION_GAP);
  const font_px = $derived(
    is_portrait
      ? Math.min(box.height / (sum(heights) + gaps), box.width / Math.max(...widths))
      : Math.min(box.height / Math.max(...heights), box.width / (sum(widths) + gaps)),
  );
</script>

{#snippet entrant(player: BracketPlayer, match: BracketMatch)}<Entrant
    {player}
    is_last_round={match.round === round_count}
  />{/snippet}

<div
  style:font-size="{font_px}px"
  style:gap="{SECTION_GAP}em"
  style:grid-template={is_portrait
    ? `${heights.map((height) => `${height}fr`).join(' ')} / minmax(0, 1fr)`
    : `minmax(0, 1fr) / repeat(${sections.length}, minmax(0, 1fr))`}
>
  {#each sections as section, index (index)}<BracketTree {section} {round_count} {entrant} />{/each}
</div>

<style>
  div {
    --row: 1.25em;
    --lines: 1;
    --heading: min(0.8em, calc(3.6 * var(--unit)));
    display: grid;
    height: 100%;
  }
</style>
