<script lang="ts">
  import TextRuler from '#lib/tv/TextRuler.svelte';
  import { measureWidth } from '#lib/ui/measure-width.ts';
  import FittedText from './FittedText.svelte';

  let { label, value, note, size = 6.6 }: { label: string; value: string; note?: string; size?: number } = $props();

  /** A note fits its three lines if the column is an em wide for every so many of its letters. */
  const LETTERS_PER_EM = 3.6;

  let longest_word_ems = $state(1);
</script>

<div role="group" aria-label={label} {@attach measureWidth}>
  <p class="caption">{label}</p>
  <FittedText text={value} {size} />
  {#if note}
    <TextRuler lines={[note]} is_by_word bind:ems={longest_word_ems} />
    <p
      class="note clip-lines"
      style:--fitting="calc(var(--width) / {Math.max(longest_word_ems, note.length / LETTERS_PER_EM)})"
    >
      {note}
    </p>
  {/if}
</div>

<style>
  .note {
    --lines: 3;
    color: var(--muted);
    font-size: clamp(2 * var(--unit), var(--fitting), 3.2 * var(--unit));
    font-weight: 550;
  }
</style>
