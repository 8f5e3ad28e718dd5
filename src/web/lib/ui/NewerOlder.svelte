<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';

  /** The list is newest first, and `shown` is how many items this page of it has. */
  let { size, shown, offset = $bindable() }: { size: number; shown: number; offset: number } = $props();
</script>

{#if offset > 0 || shown === size}
  <div class="row">
    <Button wide disabled={offset === 0} onclick={() => (offset -= size)}>{t('ui.newer')}</Button>
    <Button wide disabled={shown !== size} onclick={() => (offset += size)}>{t('ui.older')}</Button>
  </div>
{/if}
