<script lang="ts">
  /** The height of each block, in pixels. */
  let { heights }: { heights: number[] } = $props();
</script>

<div class="stack" role="progressbar" aria-label="Loading">
  {#each heights as height, index (index)}<div class="card pulsing" style:height="{height}px"></div>{/each}
</div>
