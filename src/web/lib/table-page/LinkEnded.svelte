<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import SearchX from '@lucide/svelte/icons/search-x';
  import { textOf } from '#lib/text/public.ts';
  import { t } from '#lib/text/table.ts';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import { Refusal } from '#rules/core/refusal.ts';
  import type { LinkEnd } from '#rules/tournament/table-links/link-ends.ts';

  let { end }: { end: LinkEnd | Refusal } = $props();
</script>

{#if end instanceof Refusal}
  <EmptyState icon={SearchX} title={textOf(end.message)} detail={t('table.ended.tell_the_floor')} />
{:else}
  <EmptyState icon={Flag} title={t(`table.ended.${end}`)} detail={t(`table.ended.${end}_detail`)} />
{/if}
