<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import ExportSheet from '#lib/ui/sheets/ExportSheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { StaffView } from '#rules/views/tournament/staff-view.ts';
  import RankingsSheet from './RankingsSheet.svelte';

  let { view }: { view: Pick<StaffView, 'id' | 'status'> } = $props();

  const session = useSession();
  const sheets = useSheets();

  function openRankings(id: string, initial_places: 'paid' | 'all'): void {
    sheets.open(RankingsSheet, { id, initial_places, onreopen: (places) => openRankings(id, places) });
  }
</script>

<ExportSheet title={t('tournament.results.export_title')} path={`/tournaments/${view.id}/results/export`}>
  {#if view.status === 'completed' && session.may('floor')}
    <MenuLine
      icon={Globe}
      title={t('rankings.title')}
      detail={t('rankings.what_it_holds')}
      onclick={() => openRankings(view.id, 'paid')}
    />
  {/if}
</ExportSheet>
