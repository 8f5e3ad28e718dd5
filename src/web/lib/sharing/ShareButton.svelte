<script lang="ts">
  import Share2 from '@lucide/svelte/icons/share-2';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import ShareSheet from './ShareSheet.svelte';

  let { id, kind = 'solid' }: { id: string; kind?: 'solid' | 'plain' } = $props();

  const sheets = useSheets();
</script>

<Button {kind} wide icon={Share2} onclick={() => sheets.open(ShareSheet, { id })}>{t('sharing.title')}</Button>
