<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<!-- A strip is one piece of news at the foot of a TV. -->
<div><p>{@render children()}</p></div>

<style>
  div {
    margin-bottom: calc(0.6 * var(--unit));
    text-align: center;
  }
  p {
    display: inline-block;
    max-width: 100%;
    padding: calc(0.5 * var(--unit)) calc(2 * var(--unit));
    border-radius: calc(2 * var(--unit));
    background: var(--wash);
    line-height: 1.12;
    vertical-align: top;
  }
  @media (orientation: portrait) {
    div {
      margin: var(--unit) 0 0;
    }
  }
</style>
