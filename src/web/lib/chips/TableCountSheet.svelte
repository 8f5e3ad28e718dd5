<script lang="ts">
  import { tick } from 'svelte';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { CountDrafts } from './count-drafts.svelte.ts';
  import TableCounts from './TableCounts.svelte';

  /** With no player named, counting starts at the first seat. */
  let { table_id, player_id }: { table_id: string; player_id?: string } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const drafts = new CountDrafts(tournament);
  const table = $derived(tournament.floor.table(table_id));

  async function finish(): Promise<void> {
    await Promise.all(table?.players.map((player) => drafts.save(player)) ?? []);
    await tick();
    if (!drafts.has_faults) sheets.close();
  }
</script>

<Sheet title={t('counts.at_table', { table: tournament.floor.tableName(table_id) })} is_edited={drafts.has_faults}>
  {#if table}
    <TableCounts {table} {drafts} first_id={player_id ?? table.players[0]?.player_id} ondone={() => void finish()} />
  {/if}
  {#snippet footer()}
    <Button href={pageOf(tournament.view, '/tables/counts')}>{t('counts.all_tables')}</Button>
    <Button kind="solid" wide onclick={finish}>{t('ui.done')}</Button>
  {/snippet}
</Sheet>
