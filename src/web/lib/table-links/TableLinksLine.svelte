<script lang="ts">
  import QrCodeIcon from '@lucide/svelte/icons/qr-code';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { tablesWithoutLink } from './links.ts';
  import TableLinksSheet from './TableLinksSheet.svelte';

  const tournament = useTournament();
  const sheets = useSheets();
  const without = $derived(tournament.view.table_links.length > 0 ? tablesWithoutLink(tournament.view) : []);
</script>

<MenuLine
  icon={QrCodeIcon}
  title={t('table_links.title')}
  detail={without[0] && t('table_links.missing', { count: without.length, table: without[0].name })}
  onclick={() => sheets.open(TableLinksSheet, {})}
/>
