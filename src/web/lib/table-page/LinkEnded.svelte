<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import SearchX from '@lucide/svelte/icons/search-x';
  import { t } from '#lib/text/table.ts';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import type { LinkEnd } from '#rules/tournament/table-links/link-ends.ts';
  import type { DeadEnd } from './table-feed.svelte.ts';

  let { end }: { end: LinkEnd | DeadEnd } = $props();
</script>

<EmptyState
  icon={end === 'table_closed' || end === 'tournament_over' ? Flag : SearchX}
  title={t(`table.ended.${end}`)}
  detail={t(`table.ended.${end}_detail`)}
/>
