<script lang="ts">
  import Button from '#lib/ui/Button.svelte';

  let { address }: { address: string | null } = $props();
</script>

{#if address}<Button kind="solid" onclick={() => location.assign(address)}>Go to the main box</Button>{/if}
