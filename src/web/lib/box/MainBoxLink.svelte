<script lang="ts">
  import Button from '#lib/ui/Button.svelte';

  /** `path` is the page to open there. */
  let { address, path = '' }: { address: string | null; path?: string } = $props();
</script>

{#if address}<Button kind="solid" onclick={() => location.assign(address + path)}>Go to the main box</Button>{/if}
