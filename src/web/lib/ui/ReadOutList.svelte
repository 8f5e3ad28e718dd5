<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** This names the list for a screen reader, if the title would not. */
    label?: string;
    /** The children are the list's items. */
    children: Snippet;
  }

  let { title, label = title, children }: Props = $props();
</script>

<!-- The TD reads this list to the room, so its type is large. -->
<h3 class="eyebrow">{title}</h3>
<ol class="lines" aria-label={label}>{@render children()}</ol>

<style>
  ol {
    font-size: var(--text-large);
  }
</style>
