<script lang="ts">
  import type { Format } from '#lib/format.ts';
  import { sidePotFacts } from '#lib/public/side-pot-facts.ts';
  import { measureWidth } from '#lib/ui/measure-width.ts';
  import type { PublicSidePot } from '#rules/views/side-pots/side-pot-views.ts';
  import Strip from './Strip.svelte';
  import TextRuler from './TextRuler.svelte';

  let { pot, format }: { pot: PublicSidePot; format: Format } = $props();

  /** The gaps between the parts, and the padding around them, take about this much of a line. */
  const SPACE_EMS = 2.6;

  const { standing, players } = $derived(sidePotFacts(pot));
  const total = $derived(format.money(pot.total));
  let pot_ems = $state(1);
  let players_ems = $state(0);
</script>

<div role="group" aria-label={pot.name} style:--all-ems={pot_ems + players_ems + SPACE_EMS + 1} {@attach measureWidth}>
  <TextRuler lines={[pot.name + total + standing]} bind:ems={pot_ems} />
  <TextRuler lines={[players]} bind:ems={players_ems} />
  <Strip>
    <span class="part" style:--ems={pot_ems + SPACE_EMS}>
      <span class="muted">{pot.name}</span>
      <strong class="figures">{total}</strong>
      {#if standing}<strong class="toned">{standing}</strong>{/if}
    </span>
    {#if players}<span class="part players" style:--ems={players_ems + SPACE_EMS}><span>{players}</span></span>{/if}
  </Strip>
</div>

<style>
  div {
    grid-column: 1 / -1;
    font-size: calc(2.6 * var(--unit));
    font-weight: 600;
  }
  /* The parts share a line while that is easy to read. After that each has its own, so long names never shrink the hand. */
  .part {
    --lines: 1;
    --shared: min(var(--width) / var(--all-ems), 4 * var(--unit));
    --alone: min(var(--lines) * var(--width) / var(--ems), 3.6 * var(--unit));
    display: inline-block;
    max-width: 100%;
    font-size: max(2.6 * var(--unit), var(--shared), var(--alone));
  }
  .part > * {
    display: inline-block;
    max-width: 97%;
    margin: 0 0.2em;
  }
  .players > * {
    display: inline;
  }
  @media (orientation: portrait) {
    .part {
      --lines: 1.6;
    }
  }
</style>
