<script lang="ts">
  import Strip from './Strip.svelte';

  let { text }: { text: string } = $props();
</script>

<div class="toned" style:--letters={text.length}><Strip>{text}</Strip></div>

<style>
  div {
    grid-column: 1 / -1;
    font-size: calc(clamp(3, 280 / var(--letters), 4) * var(--unit));
    font-weight: 700;
  }
</style>
