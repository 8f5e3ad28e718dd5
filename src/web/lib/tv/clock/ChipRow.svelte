<script lang="ts">
  import { compactNumber, type Format } from '#lib/format.ts';
  import { t } from '#lib/text/tv.ts';
  import PokerChip from '#lib/ui/PokerChip.svelte';
  import { series } from '#rules/core/message.ts';
  import type { ChipSet } from '#rules/structure/chip-set.ts';

  interface Props {
    /** This message lists the chips for a screen reader. */
    message_code: 'tv.chips' | 'tv.chips_coming_off';
    chips: ChipSet;
    format: Format;
  }

  let { message_code, chips, format }: Props = $props();

  const values = $derived(chips.map(({ value }) => format.number(value)));
</script>

<span role="img" aria-label={t(message_code, { values: series(values, 'with_commas') })} style:--count={chips.length}>
  {#each chips as { value, colour } (value)}<PokerChip {colour} text={compactNumber(value)} />{/each}
</span>

<style>
  span {
    --size: min(var(--chip, 12) * var(--unit), 0.86 * var(--width) / var(--count));
    display: inline-grid;
    grid-auto-flow: column;
    gap: calc(var(--size) / 8);
    vertical-align: middle;
  }
</style>
