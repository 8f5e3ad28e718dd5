<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The controls show on screen, and are left off the paper. */
    controls: Snippet;
    /** The page keeps room at its foot for a dock among its children. */
    has_dock?: boolean;
    children: Snippet;
  }

  let { controls, has_dock = false, children }: Props = $props();
</script>

<main class={['stack', { has_dock }]}>
  <div class="controls stack">{@render controls()}</div>
  {@render children()}
</main>

<style>
  main {
    --page-width: 820px;
    --bars-height: 0px;
    max-width: var(--page-width);
    margin-inline: auto;
    padding: var(--space-4) var(--space-4) calc(var(--bars-height) + var(--space-4));
  }
  .has_dock {
    --dock-height: 68px;
    --bars-height: calc(var(--dock-height) + env(safe-area-inset-bottom));
  }
  @media print {
    main {
      display: block;
      max-width: none;
      padding: 0;
    }
    .controls {
      display: none;
    }
  }
</style>
