<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import Collapsible from './Collapsible.svelte';
  import MenuLine from '../MenuLine.svelte';

  interface Props {
    title: string;
    status: string;
    open: boolean;
    /** This is shown while there are no lines. */
    how_to_start: string;
    lines: readonly (ComponentProps<typeof MenuLine> & { id: string })[];
    /** These are the buttons under the lines. */
    children: Snippet;
  }

  let { title, status, open, how_to_start, lines, children }: Props = $props();
</script>

<section class="card folding">
  <Collapsible {title} {status} {open}>
    {#if lines.length === 0}
      <p class="small muted">{how_to_start}</p>
    {:else}
      <div class="lines">
        {#each lines as { id, ...line } (id)}<MenuLine {...line} />{/each}
      </div>
    {/if}
    <div class="columns">{@render children()}</div>
  </Collapsible>
</section>
