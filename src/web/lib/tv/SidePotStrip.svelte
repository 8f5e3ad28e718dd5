<script lang="ts">
  import type { Format } from '#lib/format.ts';
  import { sidePotFacts } from '#lib/public/side-pot-facts.ts';
  import { measureWidth } from '#lib/ui/measure-width.ts';
  import type { PublicSidePot } from '#rules/views/side-pots/side-pot-views.ts';
  import TextRuler from './TextRuler.svelte';

  let { pot, format }: { pot: PublicSidePot; format: Format } = $props();

  /** The gaps between the parts, and the padding around them, take about this much. */
  const SPACE_EMS = 3.4;

  const { standing, players } = $derived(sidePotFacts(pot));
  const total = $derived(format.money(pot.total));
  let text_ems = $state(1);
</script>

<div role="group" aria-label={pot.name} style:--ems={text_ems + SPACE_EMS} {@attach measureWidth}>
  <TextRuler lines={[pot.name + total + standing + players]} bind:ems={text_ems} />
  <p>
    <span class="muted">{pot.name}</span>
    <strong class="figures">{total}</strong>
    {#if standing}<strong class="toned">{standing}</strong>{/if}
    {#if players}<span>{players}</span>{/if}
  </p>
</div>

<style>
  div {
    margin-bottom: calc(0.4 * var(--unit));
    text-align: center;
  }
  /* Long names shrink the line until it would be hard to read, and then it wraps. */
  p {
    display: inline-block;
    max-width: 100%;
    padding: 0.12em 0.5em;
    border-radius: calc(2 * var(--unit));
    background: var(--wash);
    font-size: clamp(2.6 * var(--unit), var(--width) / var(--ems), 4 * var(--unit));
    font-weight: 600;
    line-height: 1.15;
    vertical-align: top;
  }
  p > * {
    display: inline-block;
    max-width: 97%;
    margin: 0 0.2em;
  }
  @media (orientation: portrait) {
    p {
      font-size: clamp(2.6 * var(--unit), 2 * var(--width) / var(--ems), 4 * var(--unit));
    }
  }
</style>
